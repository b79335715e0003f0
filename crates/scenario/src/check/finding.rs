//! One thing that a check has to say.

use serde::Serialize;
use std::fmt::{self, Display};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It fails the check.
    Error,
    /// It works, but probably not as meant.
    Warning,
    Note,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub severity: Severity,
    /// The kind of finding, for scripts to go by.
    pub code: &'static str,
    pub message: String,
}

impl Finding {
    pub fn error(code: &'static str, message: impl Display) -> Self {
        Self { severity: Severity::Error, code, message: message.to_string() }
    }

    pub fn warning(code: &'static str, message: impl Display) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    pub fn note(code: &'static str, message: impl Display) -> Self {
        Self { severity: Severity::Note, ..Self::error(code, message) }
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = ["error", "warning", "note"][self.severity as usize];
        write!(f, "{severity} [{}]: {}", self.code, gravefire_formats::text::printable(&self.message))
    }
}
