//! TOML values that know their key and their line.

use super::Result;
use crate::ScenarioError;
use gravefire_base::{Millis, PlayerId, Vec2, did_you_mean};
use gravefire_data::{Origin, Terrain};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A day of game time.
const MAX_SECONDS: f64 = 86_400.0;

pub(super) struct Source<'a> {
    origin: Origin,
    text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(name: &str, text: &'a str) -> Self {
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { origin: Origin::new(name, None), text, line_starts }
    }

    pub fn parse(&self) -> Result<Spanned<DeValue<'a>>> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            let line = self.text.lines().nth(self.line(at) as usize - 1).unwrap_or_default();
            let hint = match () {
                () if line.contains('\u{fffd}') => "; the line has letters that cannot be read, so see --code-page",
                () if line.contains(['\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}']) => "; the line has curly quotes",
                () if line.contains('\u{a0}') => "; the line has a no-break space",
                () if line.contains('\\') => "; put a path with backslashes in 'single quotes'",
                () => "",
            };
            self.error(at, format!("not valid TOML: {}{hint}", error.message()))
        })?;
        Ok(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
    }

    fn line(&self, at: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= at) as u32
    }

    fn error(&self, at: usize, cause: String) -> ScenarioError {
        ScenarioError::AtLine { file: self.origin.file.to_string(), line: self.line(at), cause }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    source: &'a Source<'a>,
    pub key: &'a str,
    at: usize,
    pub value: &'a DeValue<'a>,
}

impl<'a> Node<'a> {
    pub fn root(source: &'a Source<'a>, document: &'a Spanned<DeValue<'a>>) -> Self {
        Self { source, key: "the file", at: 0, value: document.get_ref() }
    }

    pub fn line(self) -> u32 {
        self.source.line(self.at)
    }

    pub fn origin(self) -> Origin {
        self.source.origin.at_line(self.line())
    }

    pub fn error(self, cause: impl Into<String>) -> ScenarioError {
        self.source.error(self.at, cause.into())
    }

    /// An error for a word that is not among the `known` ones of its kind.
    pub fn unknown<S: AsRef<str>>(self, kind: &str, word: &str, known: impl IntoIterator<Item = S>) -> ScenarioError {
        self.error(format!("unknown {kind} `{word}`{}", did_you_mean(word, known)))
    }

    pub fn wants(self, wanted: &str) -> ScenarioError {
        self.error(format!("`{}` must be {wanted}", self.key))
    }

    pub fn text(self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.wants("text in quotes"))
    }

    pub fn flag(self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.wants("true or false"))
    }

    pub fn number(self) -> Result<f64> {
        let number = match self.value {
            DeValue::Integer(integer) => {
                i128::from_str_radix(integer.as_str(), integer.radix()).ok().map(|whole| whole as f64)
            }
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => return Err(self.wants("a number")),
        };
        number.filter(|number: &f64| number.is_finite()).ok_or_else(|| self.wants("a finite number"))
    }

    pub fn number_in(self, low: f64, high: f64) -> Result<f64> {
        let number = self.number()?;
        let wanted =
            || if high == f64::MAX { format!("at least {low}") } else { format!("from {low} to the limit of {high}") };
        if (low..=high).contains(&number) { Ok(number) } else { Err(self.wants(&wanted())) }
    }

    pub fn whole(self) -> Result<u64> {
        let whole = match self.value {
            DeValue::Integer(integer) => u64::from_str_radix(integer.as_str(), integer.radix()).ok(),
            _ => {
                self.number().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as u64)
            }
        };
        whole.ok_or_else(|| self.wants("a whole number, 0 or more"))
    }

    /// Of gold or lumber.
    pub fn amount(self) -> Result<u32> {
        self.number_in(0.0, u32::MAX.into()).and(self.whole()).map(|amount| amount as u32)
    }

    /// A moment of the run.
    pub fn time(self) -> Result<Millis> {
        self.number_in(0.0, MAX_SECONDS).map(Millis::from_seconds)
    }

    pub fn player(self) -> Result<PlayerId> {
        let player = self.whole().ok().filter(|&number| number < PlayerId::COUNT as u64);
        player
            .map(|number| PlayerId(number as u8))
            .ok_or_else(|| self.wants(&format!("a number from 0 to {}", PlayerId::COUNT - 1)))
    }

    pub fn point(self, terrain: &Terrain) -> Result<Vec2> {
        let [x, y] = self.items()[..] else { return Err(self.wants("two numbers, as in [100, -50]")) };
        let (x, y, near, far) = (x.number()?, y.number()?, terrain.origin, terrain.far_corner());
        Some(Vec2::new(x as f32, y as f32)).filter(|&point| terrain.contains(point)).ok_or_else(|| {
            let bounds = format!("[{}, {}] to [{}, {}]", near.x, near.y, far.x, far.y);
            self.error(format!("`{}` is off the map, which runs from {bounds}", self.key))
        })
    }

    /// The items of a list. Any other value counts as a list of one.
    pub fn items(self) -> Vec<Self> {
        match self.value {
            DeValue::Array(items) => {
                items.iter().map(|item| Self { at: item.span().start, value: item.get_ref(), ..self }).collect()
            }
            _ => vec![self],
        }
    }

    /// A table's values, in file order.
    pub fn entries(self) -> Result<Vec<Self>> {
        let table = self.value.as_table().ok_or_else(|| self.wants("a table of keys and values"))?;
        Ok(table
            .iter()
            .map(|(key, value)| Self { key: key.get_ref(), at: key.span().start, value: value.get_ref(), ..self })
            .collect())
    }

    /// A table that may have only these keys.
    pub fn table(self, keys: &[&str]) -> Result<Table<'a>> {
        let entries = self.entries()?;
        match entries.iter().find(|entry| !keys.contains(&entry.key)) {
            Some(entry) => Err(entry.unknown("key", entry.key, keys)),
            None => Ok(Table { node: self, entries }),
        }
    }
}

pub(super) struct Table<'a> {
    node: Node<'a>,
    pub entries: Vec<Node<'a>>,
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.entries.iter().copied().find(|entry| entry.key == key)
    }

    pub fn required(&self, key: &str) -> Result<Node<'a>> {
        self.get(key).ok_or_else(|| self.node.error(format!("`{key}` is missing")))
    }

    pub fn optional<T>(&self, key: &str, read: impl FnOnce(Node<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn list(&self, key: &str) -> Vec<Node<'a>> {
        self.get(key).map(Node::items).unwrap_or_default()
    }

    /// The one entry that has one of these keys.
    pub fn one_of(&self, keys: &[&str]) -> Result<Node<'a>> {
        self.at_most_one_of(keys)?.ok_or_else(|| self.node.error(format!("one of `{}` is needed", keys.join("`, `"))))
    }

    pub fn at_most_one_of(&self, keys: &[&str]) -> Result<Option<Node<'a>>> {
        let mut found = self.entries.iter().filter(|entry| keys.contains(&entry.key));
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                Err(second.error(format!("`{}` and `{}` cannot go together", first.key, second.key)))
            }
            (first, _) => Ok(first.copied()),
        }
    }
}
