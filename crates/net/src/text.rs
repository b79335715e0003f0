//! Words from the other end.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Deref;

const MAX_LETTERS: usize = 400;

/// One line of bounded length that cannot steer a terminal or reorder what is shown beside it. There is no way to
/// make or receive any other.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Text(String);

impl Text {
    pub const NAME_LETTERS: usize = 24;
    pub const CHAT_LETTERS: usize = 200;

    pub fn cut_to(&self, letters: usize) -> Self {
        self.0.chars().take(letters).collect::<String>().into()
    }
}

/// Marks that have no width, or that set the direction of writing.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        let plain = |letter: char| if letter.is_control() || letter.is_whitespace() { ' ' } else { letter };
        let line: String = text.chars().filter(|&letter| !is_invisible(letter)).map(plain).take(MAX_LETTERS).collect();
        Self(line.trim().to_owned())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
