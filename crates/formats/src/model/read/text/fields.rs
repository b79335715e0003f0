//! The fields of an MDL block, written as MDX has them.

use super::syntax::{Statement, Token, numbers};
use crate::model::encoder::Encoder;

/// The entry that cannot be read, and why.
pub type FieldError<'a> = (Statement<'a>, String);

const INTERPOLATIONS: [&str; 4] = ["DontInterp", "Linear", "Hermite", "Bezier"];

/// What each key of a track holds.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyType {
    Index,
    Floats(usize),
}

/// Writes the fields of one block. The first fault is kept, so that a record reads as a plain list of its fields.
pub struct Fields<'a, 'o> {
    pub out: &'o mut Encoder,
    pub block: Statement<'a>,
    pub error: &'o mut Option<FieldError<'a>>,
}

/// -1 and 4294967295 both mean "none".
pub fn integer(number: f64) -> u32 {
    number as i64 as u32
}

impl<'a> Fields<'a, '_> {
    /// The same output, for another block.
    pub fn of(&mut self, block: Statement<'a>) -> Fields<'a, '_> {
        Fields { out: self.out, block, error: self.error }
    }

    /// Writes a record that starts with its own size.
    pub fn record(&mut self, body: impl FnOnce(&mut Fields<'a, '_>)) {
        self.out.record(|out| body(&mut Fields { out, block: self.block, error: self.error }));
    }

    pub fn chunk(
        &mut self,
        tag: &[u8; 4],
        blocks: impl Iterator<Item = Statement<'a>>,
        mut write: impl FnMut(&mut Fields<'a, '_>),
    ) {
        let blocks: Vec<Statement> = blocks.take(MAX_RECORDS).collect();
        self.out.chunk(tag, &blocks, |out, &block| write(&mut Fields { out, block, error: self.error }));
    }

    pub fn put(&mut self, value: u32) -> &mut Self {
        self.out.put(value);
        self
    }

    fn fixed(&self, word: &str) -> Option<f64> {
        self.block.all(word).find_map(Statement::number)
    }

    pub fn float(&mut self, word: &str, default: f32) -> &mut Self {
        self.out.put(self.fixed(word).map_or(default, |number| number as f32));
        self
    }

    /// Several numbers that are 0 unless given.
    pub fn floats(&mut self, words: &[&str]) -> &mut Self {
        words.iter().for_each(|word| _ = self.float(word, 0.0));
        self
    }

    pub fn integer(&mut self, word: &str, default: u32) -> &mut Self {
        self.put(self.fixed(word).map_or(default, integer))
    }

    /// The `N` numbers in the braces after a word.
    pub fn array<const N: usize>(&mut self, entry: Statement<'a>, default: [f64; N]) -> [f64; N] {
        if entry.block.is_empty() || entry.choice(&INTERPOLATIONS).is_some() {
            return default;
        }
        entry.numbers().collect::<Vec<_>>().try_into().unwrap_or_else(|found: Vec<f64>| {
            self.error.get_or_insert((entry, format!("has {} numbers, and needs {N}", found.len())));
            default
        })
    }

    pub fn vector(&mut self, word: &str) -> &mut Self {
        let vector = self.array(self.block.get(word), [0.0; 3]);
        self.out.put(vector.map(|number| number as f32));
        self
    }

    /// MDL gives colours blue first, and MDX gives fixed ones red first.
    pub fn color(&mut self, entry: Statement<'a>) -> &mut Self {
        let [blue, green, red] = self.array(entry, [1.0; 3]);
        self.out.put([red, green, blue].map(|number| number as f32));
        self
    }

    pub fn extent(&mut self) -> &mut Self {
        self.float("BoundsRadius", 0.0).vector("MinimumExtent").vector("MaximumExtent")
    }

    pub fn text(&mut self, entry: Statement<'a>, size: usize) -> &mut Self {
        // It has been decoded once, and will be again.
        self.out.text(&crate::text::marked(entry.text()), size);
        self
    }

    /// The numbers of a block, which come in groups of `size`.
    pub fn groups(&mut self, entry: Statement<'a>, size: usize) -> Vec<f64> {
        self.whole(entry, entry.numbers().collect(), size)
    }

    fn whole(&mut self, entry: Statement<'a>, mut numbers: Vec<f64>, size: usize) -> Vec<f64> {
        if !numbers.len().is_multiple_of(size) {
            self.error
                .get_or_insert((entry, format!("has {} numbers, which do not make groups of {size}", numbers.len())));
            numbers.clear();
        }
        numbers
    }

    /// A tag, a count, and vectors of `size` floats.
    pub fn vectors(&mut self, tag: &[u8; 4], entry: Statement<'a>, size: usize) -> &mut Self {
        let numbers = self.groups(entry, size);
        self.out.put(*tag).put(numbers.len() / size);
        numbers.into_iter().for_each(|number| _ = self.out.put(number as f32));
        self
    }

    /// Writes the word's track, if it has one.
    pub fn track(&mut self, tag: &[u8; 4], word: &str, keys: KeyType) -> &mut Self {
        self.first_track(tag, self.block.all(word), keys)
    }

    /// Writes the first of the entries that is a track.
    pub fn first_track(
        &mut self,
        tag: &[u8; 4],
        mut entries: impl Iterator<Item = Statement<'a>>,
        keys: KeyType,
    ) -> &mut Self {
        let found = entries.find_map(|entry| Some((entry, entry.choice(&INTERPOLATIONS)?)));
        let Some((entry, interpolation)) = found else { return self };
        let width = if let KeyType::Floats(width) = keys { width } else { 1 };
        let size = 1 + width * if interpolation >= 2 { 3 } else { 1 };
        let (global_sequence, numbers) = timeline(entry);
        let numbers = self.whole(entry, numbers, size);
        self.out.put(*tag).put(numbers.len() / size).put(interpolation).put(global_sequence);
        for (place, number) in numbers.into_iter().enumerate() {
            if place % size == 0 || keys == KeyType::Index {
                self.out.put(integer(number))
            } else {
                self.out.put(number as f32)
            };
        }
        self
    }

    pub fn scalar_tracks(&mut self, tracks: &[(&[u8; 4], &str)]) -> &mut Self {
        tracks.iter().for_each(|(tag, word)| _ = self.track(tag, word, KeyType::Floats(1)));
        self
    }

    pub fn transform_tracks(&mut self, [translation, rotation, scaling]: [&[u8; 4]; 3]) -> &mut Self {
        self.track(translation, "Translation", KeyType::Floats(3)).track(rotation, "Rotation", KeyType::Floats(4));
        self.track(scaling, "Scaling", KeyType::Floats(3))
    }
}

/// More than any limit on a model's records, so that passing one is still reported.
const MAX_RECORDS: usize = 5000;

/// A track's global sequence, and all its other numbers.
pub fn timeline(track: Statement) -> (u32, Vec<f64>) {
    let is_global = |token: &Token| matches!(token, Token::Word(word) if word.eq_ignore_ascii_case("GlobalSeqId"));
    let (before, after) = track.block.split_at(track.block.iter().position(is_global).unwrap_or(track.block.len()));
    let mut after = numbers(after);
    (after.next().map_or(u32::MAX, integer), numbers(before).chain(after).collect())
}
