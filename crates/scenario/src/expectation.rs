//! What a scenario says must be so, and how it is judged.

use crate::report::FieldValues;
use gravefire_base::{Millis, PlayerId};
use gravefire_formats::GamePath;
use gravefire_formats::text::without_markup;
use gravefire_protocol::{Refusal, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::Value;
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
    pub fn judge(
        &self,
        units: &[FieldValues],
        refusals: &[(Millis, Refusal)],
        texts: &[(PlayerId, String)],
    ) -> Verdict {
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
                (
                    found,
                    refusals
                        .iter()
                        .map(|(time, refusal)| format!("{} at {} s", refusal.key(), time.seconds()))
                        .collect(),
                )
            }
            Subject::Units(fields) | Subject::Players(fields) => {
                let found = units
                    .iter()
                    .filter(|unit| fields.iter().all(|(name, wanted)| wanted.matches(unit.get(name))))
                    .count();
                (
                    found,
                    if found as u64 == self.count {
                        Vec::new()
                    } else {
                        nearest_units(units, fields, found as u64 > self.count)
                    },
                )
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

/// With too many, the units that match. With too few, those that were most likely meant and do not.
fn nearest_units(units: &[FieldValues], fields: &[(&str, Wanted)], too_many: bool) -> Vec<String> {
    let weight = |name: &str| if matches!(name, "id" | "name" | "type" | "number") { fields.len() } else { 1 };
    let misses = |unit: &FieldValues| -> usize {
        fields.iter().filter(|(name, wanted)| !wanted.matches(unit.get(name))).map(|(name, _)| weight(name)).sum()
    };
    let fewest = if too_many { Some(0) } else { units.iter().map(misses).filter(|&misses| misses > 0).min() };
    let describe = |unit: &FieldValues| {
        let shown = ["type", "stage"]
            .into_iter()
            .filter(|always| !unit.get(always).is_null() && fields.iter().all(|(name, _)| name != always));
        let values = shown.chain(fields.iter().map(|&(name, _)| name)).filter(|&name| name != "name");
        let values: Vec<String> =
            values.map(|name| format!("{name} = {}", unit.get(name).to_string().replace(r"\\", r"\"))).collect();
        format!("{}: {}", unit.label(), values.join(", "))
    };
    units.iter().filter(|unit| Some(misses(unit)) == fewest).map(describe).collect()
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
