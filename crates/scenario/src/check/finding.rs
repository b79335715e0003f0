//! One thing that a check has to say.

use gravefire_data::tables::{Mistake, MistakeKind};
use gravefire_data::{ObjectKind, Origin, Problem};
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

/// `code`, `kind`, `object`, `field` and `value` together tell a finding from the others of its file, and do not
/// change when its message is reworded. Baselines depend on that.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub severity: Severity,
    /// The kind of finding, for scripts to go by.
    pub code: &'static str,
    pub message: String,
    /// For an object of the tables, such as `unit`.
    pub kind: Option<&'static str>,
    /// An id, `Misc`, a file, or a part of a model such as `geoset 2`.
    pub object: Option<String>,
    /// In lower case, as `lookup` shows it.
    pub field: Option<String>,
    /// The id, path or name that is at fault.
    pub value: Option<String>,
    /// The member of the map or of the data that set the field, and the line there.
    pub file: Option<String>,
    pub line: Option<u32>,
}

impl Finding {
    pub fn error(code: &'static str, message: impl Display) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: message.to_string(),
            kind: None,
            object: None,
            field: None,
            value: None,
            file: None,
            line: None,
        }
    }

    pub fn warning(code: &'static str, message: impl Display) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    pub fn note(code: &'static str, message: impl Display) -> Self {
        Self { severity: Severity::Note, ..Self::error(code, message) }
    }

    /// `new` gives the severity. The message leaves out the layer, which is the file that is being checked.
    pub(super) fn of_problem(new: fn(&'static str, Problem) -> Self, code: &'static str, problem: &Problem) -> Self {
        let origin = Origin { layer: None, ..(*problem.origin).clone() };
        let (word, id) = problem.object.split_once(' ').unwrap_or(("", &problem.object));
        let kind = ObjectKind::ALL.into_iter().map(ObjectKind::word).find(|&kind| kind == word);
        let finding = Self { kind, ..new(code, Problem { origin: origin.into(), ..problem.clone() }) };
        finding.with_object(id).with_field(&problem.field).with_origin(&problem.origin)
    }

    pub(super) fn of_mistake(Mistake { kind, problem }: &Mistake) -> Self {
        let finding = match kind {
            MistakeKind::MisspeltKey => Self::of_problem(Self::warning, "unknown-constant", problem),
            MistakeKind::RepeatedKey => Self::of_problem(Self::warning, "repeated-constant", problem),
            MistakeKind::MissingHeader => Self::of_problem(Self::error, "missing-header", problem),
            MistakeKind::MissingEquals => Self::of_problem(Self::error, "missing-equals", problem),
            MistakeKind::DecimalComma => Self::of_problem(Self::error, "decimal-comma", problem),
        };
        Self {
            message: format!("{}: {}", Origin { layer: None, ..(*problem.origin).clone() }, problem.cause),
            ..finding
        }
    }

    pub(super) fn with_object(self, object: impl Display) -> Self {
        Self { object: Some(object.to_string()), ..self }
    }

    pub(super) fn with_field(self, field: &str) -> Self {
        Self { field: Some(field.to_ascii_lowercase()), ..self }
    }

    pub(super) fn with_value(self, value: impl Display) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    pub(super) fn with_origin(self, origin: &Origin) -> Self {
        Self { file: Some(origin.file.to_string()), line: origin.line, ..self }
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = ["error", "warning", "note"][self.severity as usize];
        write!(f, "{severity} [{}]: {}", self.code, gravefire_formats::text::printable(&self.message))
    }
}
