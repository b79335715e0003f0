//! How well the computer plays. Every level has the same sight, income and prices as a person.

use crate::seconds;
use gravefire_base::{Millis, did_you_mean};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Slow, with few workers, one hero and a small army. It attacks late, and at first not for long.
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

    pub(crate) fn tuning(self) -> &'static Tuning {
        [&EASY, &NORMAL, &HARD][self as usize]
    }
}

impl std::str::FromStr for Difficulty {
    type Err = String;

    /// Its word, in any letter case.
    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().copied().find(|level| level.word().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| {
            format!("there is no difficulty `{text}`{}", did_you_mean(text, Self::ALL.iter().map(|level| level.word())))
        })
    }
}

impl std::fmt::Display for Difficulty {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.pad(self.word())
    }
}

/// All that sets the levels apart, beside the lines of a playbook that name one.
pub(crate) struct Tuning {
    /// The time between its looks at the view.
    pub reaction: Millis,
    /// The time between its visits to its town.
    pub attention: Millis,
    pub miners: usize,
    /// The share of its playbook's lumberjacks that it keeps.
    pub lumber_effort: f32,
    /// It trains no fighter past this much food.
    pub food_limit: u32,
    /// It leaves the enemy's town alone for this long, give or take a fifth.
    pub truce: Millis,
    /// The least time between the end of one attack and the next.
    pub rest: Millis,
    /// The food of the smallest army that it attacks with.
    pub raiding_party: u32,
    /// It goes home when its first attack has lasted this long, its second twice as long, and so on.
    pub stamina: Option<Millis>,
    /// It retreats from an enemy this many times its strength.
    pub nerve: f32,
    /// It takes on a creep camp when it is this many times as strong.
    pub caution: f32,
    /// When it first sends a scout, and the time between scouts.
    pub scouting: (Millis, Millis),
    /// The share of life below which a hero steps out of a fight, and the same for any other fighter.
    pub saves_below: (f32, f32),
    /// Whether its shooters pick the weakest target in range.
    pub aims: bool,
}

const EASY: Tuning = Tuning {
    reaction: seconds(1),
    attention: seconds(5),
    miners: 4,
    lumber_effort: 0.6,
    food_limit: 32,
    truce: seconds(840),
    rest: seconds(240),
    raiding_party: 16,
    stamina: Some(seconds(90)),
    nerve: f32::INFINITY,
    caution: 2.2,
    scouting: (Millis::NEVER, Millis::NEVER),
    saves_below: (0.0, 0.0),
    aims: false,
};

const NORMAL: Tuning = Tuning {
    reaction: Millis(500),
    attention: seconds(2),
    miners: 5,
    lumber_effort: 1.0,
    food_limit: 70,
    truce: seconds(540),
    rest: seconds(75),
    raiding_party: 32,
    stamina: None,
    nerve: 1.6,
    caution: 1.7,
    scouting: (seconds(150), Millis::NEVER),
    saves_below: (0.25, 0.0),
    aims: false,
};

const HARD: Tuning = Tuning {
    attention: Millis(500),
    food_limit: 100,
    truce: seconds(420),
    rest: seconds(30),
    nerve: 1.3,
    caution: 1.4,
    scouting: (seconds(120), seconds(180)),
    saves_below: (0.3, 0.2),
    aims: true,
    ..NORMAL
};
