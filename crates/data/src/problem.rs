//! Where a value came from, and what is wrong with it.

use gravefire_formats::text::printable;
use std::fmt;
use std::sync::Arc;

/// The place that set a value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin {
    /// The game path of a table, or the path of a scenario.
    pub file: Arc<str>,
    /// The install, folder, archive or map that holds the file.
    pub layer: Option<Arc<str>>,
    pub line: Option<u32>,
}

impl Origin {
    pub fn new(file: &str, layer: Option<&str>) -> Self {
        Self { file: file.into(), layer: layer.map(Arc::from), line: None }
    }

    pub fn at_line(&self, line: u32) -> Self {
        Self { line: Some(line), ..self.clone() }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(layer) = &self.layer {
            write!(f, "{layer}: ")?;
        }
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// A field of an object that cannot be used as it stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub origin: Arc<Origin>,
    /// Such as `unit hfoo`.
    pub object: String,
    pub field: String,
    pub cause: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&format!("{}: {}, field {}: {}", self.origin, self.object, self.field, self.cause)))
    }
}

impl std::error::Error for Problem {}
