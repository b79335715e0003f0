//! Sets of terrain corners, for fog and blight.

use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A bit for each corner of the terrain, by its place in `Terrain::corners`. Copies share their bits.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corners(Arc<Vec<u64>>);

impl Corners {
    /// Corner `n` is bit `n % 64` of word `n / 64`.
    pub fn from_words(mut words: Vec<u64>) -> Self {
        // Equal sets must compare equal.
        words.truncate(words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
        Self(Arc::new(words))
    }

    /// Up to the last that is not zero.
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn word(&self, place: usize) -> u64 {
        self.0.get(place).copied().unwrap_or(0)
    }

    #[inline]
    pub fn contains(&self, corner: usize) -> bool {
        self.word(corner / 64) >> (corner % 64) & 1 == 1
    }

    /// Combines two sets word by word.
    pub fn merge(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let places = 0..self.0.len().max(other.0.len());
        Self::from_words(places.map(|place| combine(self.word(place), other.word(place))).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        set_bits(self.0.iter().copied())
    }
}

/// The places of the bits that are set, where bit `n` is bit `n % 64` of word `n / 64`.
#[inline]
pub fn set_bits(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(place, mut word)| {
        std::iter::from_fn(move || {
            let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(place * 64 + bit)
        })
    })
}

impl FromIterator<usize> for Corners {
    fn from_iter<T: IntoIterator<Item = usize>>(corners: T) -> Self {
        let mut words = Vec::new();
        for corner in corners {
            words.resize(words.len().max(corner / 64 + 1), 0);
            words[corner / 64] |= 1 << (corner % 64);
        }
        Self::from_words(words)
    }
}
