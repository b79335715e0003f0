//! The public API. It wraps the engine's own types, which are free to change from one release to the next.

mod action;
mod command;
mod event;
mod game;
mod scenario;
mod statistics;
mod view;

pub use action::Action;
pub use command::{Command, Target};
pub use event::Event;
pub use game::{Game, Map, Outcome, Player};
pub use scenario::Scenario;
pub use statistics::Statistics;
pub use view::{Unit, View};

use std::fmt;

/// Why a file could not be used, a match could not start, or a command was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    refusal: Option<&'static str>,
}

impl Error {
    fn new(cause: impl fmt::Display) -> Self {
        Self { message: cause.to_string(), refusal: None }
    }

    /// For a refused command, the key of its reason, such as `Nogold`.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
