//! What Gravefire or its data lacks. None of it is the fault of the checked files, so it is summed up apart from the
//! findings, once for all of them.

use gravefire_data::map::some_of;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

/// For each code and cause, what is lacking and how often it is needed.
#[derive(Debug, Default)]
pub struct Gaps(BTreeMap<(&'static str, &'static str), BTreeMap<String, usize>>);

#[derive(Debug, Serialize)]
pub struct GapLine {
    pub code: &'static str,
    pub message: String,
    /// All of them, the most needed first. The message names only some.
    pub items: Vec<String>,
}

impl Gaps {
    /// A gap that has no items, or whose items follow.
    pub(super) fn note(&mut self, code: &'static str, cause: &'static str) {
        self.0.entry((code, cause)).or_default();
    }

    pub(super) fn add(&mut self, code: &'static str, cause: &'static str, item: impl Display) {
        *self.0.entry((code, cause)).or_default().entry(item.to_string()).or_default() += 1;
    }

    pub fn lines(&self) -> impl Iterator<Item = GapLine> {
        self.0.iter().map(|(&(code, cause), uses)| {
            let mut items: Vec<String> = uses.keys().cloned().collect();
            items.sort_by_key(|item| Reverse(uses[item]));
            let message = if items.is_empty() { cause.to_owned() } else { format!("{cause}: {}", some_of(&items)) };
            GapLine { code, message, items }
        })
    }
}
