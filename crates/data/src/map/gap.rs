//! What a map needs and the engine or the game's data lacks.

use super::some_of;
use std::fmt::{self, Display};

/// A warning that is no fault of the map's, so `check` does not hold it against the map.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gap {
    pub cause: &'static str,
    /// The ids or files that are lacking, if it has any.
    pub items: Vec<String>,
}

impl Gap {
    pub(super) fn new(cause: &'static str) -> Self {
        Self { cause, items: Vec::new() }
    }

    /// `None` if there are no items.
    pub(super) fn of<T: Display>(cause: &'static str, items: impl IntoIterator<Item = T>) -> Option<Self> {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        (!items.is_empty()).then_some(Self { cause, items })
    }
}

impl Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cause)?;
        if self.items.is_empty() { Ok(()) } else { write!(f, ": {}", some_of(&self.items)) }
    }
}
