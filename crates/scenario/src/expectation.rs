//! What a scenario says must be so, and how it is judged.

use crate::report::{FieldValues, Lookup};
use gravefire_base::{Millis, PlayerId};
use gravefire_formats::GamePath;
use gravefire_formats::text::without_markup;
use gravefire_protocol::{Refusal, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;

/// How many units a failed expectation shows.
const MAX_SHOWN: usize = 6;

pub(crate) struct Expectation {
    pub time: Millis,
    pub line: u32,
    pub count: u64,
    /// Whose view its units are taken from.
    pub viewer: Viewer,
    pub subject: Subject,
}

pub(crate) enum Subject {
    Units(Vec<(&'static str, Wanted)>),
    Players(Vec<(&'static str, Wanted)>),
    Refusals(String),
    /// The lines that a script has shown with this in them.
    Texts(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Wanted {
    /// Against a field that is not true or false: whether it has anything in it.
    Flag(bool),
    Range(f64, f64),
    Word(String),
    Path(String),
    Set(BTreeSet<String>),
}

pub(crate) struct Verdict {
    pub holds: bool,
    pub found: u64,
    /// For a failure, what is there instead.
    pub details: Vec<String>,
}

impl Wanted {
    pub fn matches(&self, found: &Value) -> bool {
        match (self, found) {
            (Self::Flag(wanted), Value::Bool(found)) => wanted == found,
            (Self::Flag(wanted), found) => *wanted != (found.is_null() || found.as_array().is_some_and(Vec::is_empty)),
            (Self::Range(low, high), found) => found.as_f64().is_some_and(|found| (*low..=*high).contains(&found)),
            (Self::Word(wanted), Value::Array(found)) => found.iter().any(|item| item == wanted),
            (Self::Word(wanted), found) => found == wanted,
            (Self::Path(wanted), found) => {
                found.as_str().is_some_and(|found| GamePath::model(found) == GamePath::model(wanted))
            }
            (Self::Set(wanted), found) => found.as_array().is_some_and(|found| {
                found
                    .iter()
                    .filter_map(Value::as_str)
                    .collect::<BTreeSet<_>>()
                    .into_iter()
                    .eq(wanted.iter().map(String::as_str))
            }),
        }
    }
}

impl Expectation {
    /// `units` are the units or the players, whichever it is about.
    pub fn judge(&self, units: &mut Lookup, refusals: &[(Millis, Refusal)], texts: &[(PlayerId, String)]) -> Verdict {
        let (found, details) = match &self.subject {
            Subject::Texts(part) => {
                let seen = texts.iter().filter(|(player, _)| self.viewer.player().is_none_or(|own| own == *player));
                let found = seen.clone().filter(|(_, text)| text.contains(part) || without_markup(text).contains(part));
                let latest =
                    seen.rev().take(MAX_SHOWN).map(|(player, text)| format!("player {} was shown: {text}", player.0));
                (found.count(), latest.collect())
            }
            Subject::Refusals(key) => {
                let found = refusals.iter().filter(|(_, refusal)| refusal.key().eq_ignore_ascii_case(key)).count();
                let shown = if found as u64 == self.count { &[] } else { refusals };
                (
                    found,
                    shown.iter().map(|(time, refusal)| format!("{} at {} s", refusal.key(), time.seconds())).collect(),
                )
            }
            Subject::Units(fields) | Subject::Players(fields) => {
                let mut matching = units.candidates(fields.iter());
                matching.retain(|unit| misses(unit, fields) == 0);
                let found = matching.len();
                let shown = match (found as u64).cmp(&self.count) {
                    Ordering::Less => nearest_units(units, fields),
                    Ordering::Equal => Vec::new(),
                    Ordering::Greater => matching,
                };
                (found, shown.into_iter().map(|unit| describe(unit, fields)).collect())
            }
        };
        let holds = found as u64 == self.count;
        let mut details: Vec<String> = if holds { Vec::new() } else { details };
        if details.len() > MAX_SHOWN {
            let more = details.drain(MAX_SHOWN..).count();
            details.push(format!("and {more} more"));
        }
        Verdict { holds, found: found as u64, details }
    }
}

/// A field that says which unit is meant. To miss it counts for more than to miss all the others.
fn identifies(field: &str) -> bool {
    matches!(field, "id" | "name" | "type" | "number")
}

fn misses(unit: &FieldValues, fields: &[(&str, Wanted)]) -> usize {
    let missed = fields.iter().filter(|(name, wanted)| !wanted.matches(unit.get(name)));
    missed.map(|(name, _)| if identifies(name) { fields.len() } else { 1 }).sum()
}

/// The units that were most likely meant, and do not match.
fn nearest_units<'a>(units: &'a mut Lookup, fields: &[(&'static str, Wanted)]) -> Vec<&'a FieldValues> {
    let identifying = || fields.iter().filter(|(name, _)| identifies(name));
    let is_near = |unit: &&FieldValues| (1..fields.len()).contains(&misses(unit, fields));
    let is_identified = units.candidates(identifying()).iter().any(is_near);
    let mut near = if is_identified { units.candidates(identifying()) } else { units.all.iter().collect() };
    let fewest = near.iter().map(|unit| misses(unit, fields)).filter(|&misses| misses > 0).min();
    near.retain(|unit| Some(misses(unit, fields)) == fewest);
    near
}

fn describe(unit: &FieldValues, fields: &[(&str, Wanted)]) -> String {
    let shown = ["type", "stage"]
        .into_iter()
        .filter(|always| !unit.get(always).is_null() && fields.iter().all(|(name, _)| name != always));
    let values = shown.chain(fields.iter().map(|&(name, _)| name)).filter(|&name| name != "name");
    let values: Vec<String> =
        values.map(|name| format!("{name} = {}", unit.get(name).to_string().replace(r"\\", r"\"))).collect();
    format!("{}: {}", unit.label(), values.join(", "))
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Range(low, high) if low == high => write!(f, "{low}"),
            Self::Range(low, high) => write!(f, "[{low}, {high}]"),
            Self::Word(word) => write!(f, "\"{word}\""),
            Self::Path(path) => write!(f, "\"{path}\""),
            Self::Set(words) => write!(f, "{:?}", Vec::from_iter(words)),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.count == 1 { "" } else { "s" };
        match &self.subject {
            Subject::Refusals(key) => write!(f, "{} refusal{plural} with {key}", self.count),
            Subject::Texts(part) => {
                write!(f, "{} message{plural} with \"{part}\"", self.count)?;
                self.viewer.player().into_iter().try_for_each(|player| write!(f, " seen by player {}", player.0))
            }
            Subject::Units(fields) | Subject::Players(fields) => {
                let noun = if matches!(self.subject, Subject::Units(_)) { "unit" } else { "player" };
                write!(f, "{} {noun}{plural}", self.count)?;
                self.viewer.player().into_iter().try_for_each(|player| write!(f, " seen by player {}", player.0))?;
                let joints = std::iter::once(" with").chain(std::iter::repeat(","));
                fields.iter().zip(joints).try_for_each(|((name, wanted), joint)| write!(f, "{joint} {name} = {wanted}"))
            }
        }
    }
}
