//! The units or the players of one moment, indexed by field so that an expectation need not look at them all.

use super::FieldValues;
use crate::expectation::Wanted;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    /// The bits of a number, arranged to sort as it does.
    Number(i64),
    Word(String),
}

impl Key {
    fn number(number: f64) -> Self {
        let bits = (number + 0.0).to_bits() as i64;
        Self::Number(if bits < 0 { bits ^ i64::MAX } else { bits })
    }

    fn of(value: &Value) -> Option<Self> {
        value.as_f64().map(Self::number).or_else(|| value.as_str().map(|word| Self::Word(word.to_owned())))
    }
}

pub(crate) struct Lookup {
    pub all: Vec<FieldValues>,
    /// For each field that has been asked about: its values in order, each with a place in `all`.
    sorted: BTreeMap<&'static str, Vec<(Key, usize)>>,
}

impl Lookup {
    pub fn new(all: Vec<FieldValues>) -> Self {
        Self { all, sorted: BTreeMap::new() }
    }

    /// Those that have the rarest of these fields, in order. All that have every one are among them.
    pub fn candidates<'a>(&mut self, fields: impl Iterator<Item = &'a (&'static str, Wanted)>) -> Vec<&FieldValues> {
        let spans = fields.filter_map(|(name, wanted)| {
            let (low, high) = match wanted {
                Wanted::Range(low, high) => (Key::number(*low), Key::number(*high)),
                Wanted::Word(word) => (Key::Word(word.clone()), Key::Word(word.clone())),
                Wanted::Flag(_) | Wanted::Path(_) | Wanted::Set(_) => return None,
            };
            let sorted = self.sorted.entry(name).or_insert_with(|| sort_by_field(&self.all, name));
            Some((*name, sorted.partition_point(|it| it.0 < low)..sorted.partition_point(|it| it.0 <= high)))
        });
        let Some((name, span)) = spans.min_by_key(|(_, span)| span.len()) else { return self.all.iter().collect() };
        let mut places: Vec<usize> = self.sorted[name][span].iter().map(|&(_, place)| place).collect();
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| &self.all[place]).collect()
    }
}

/// A list is entered under each of its items.
fn sort_by_field(all: &[FieldValues], name: &str) -> Vec<(Key, usize)> {
    let mut sorted = Vec::new();
    for (place, values) in all.iter().enumerate() {
        let value = values.get(name);
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        sorted.extend(items.iter().filter_map(Key::of).map(|key| (key, place)));
    }
    sorted.sort_unstable();
    sorted
}
