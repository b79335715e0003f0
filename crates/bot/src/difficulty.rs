//! How well the computer plays. Every level has the same sight, income and prices as a person.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Slow, with few workers and a small army. It attacks late and does not retreat.
    Easy,
    #[default]
    Normal,
    /// Quick, with a full economy. It picks its targets and saves its wounded.
    Hard,
}

impl Difficulty {
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// `easy`, `normal` or `hard`.
    pub fn word(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

impl std::fmt::Display for Difficulty {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.pad(self.word())
    }
}
