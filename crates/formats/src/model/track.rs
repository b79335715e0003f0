//! Values that change along the timeline.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Interpolation {
    /// Each key holds until the next.
    Step,
    #[default]
    Linear,
    Hermite,
    Bezier,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Key<T> {
    pub time: i32,
    pub value: T,
    /// Only Hermite and Bezier tracks use the tangents.
    pub in_tangent: T,
    pub out_tangent: T,
}

/// Keys in time order. In a sequence that holds none of its keys, a track has its default value.
#[derive(Debug, Clone, PartialEq)]
pub struct Track<T> {
    pub interpolation: Interpolation,
    /// The loop of [`super::Model::global_sequences`] that the keys belong to, in place of the shared timeline.
    pub global_sequence: Option<usize>,
    pub keys: Vec<Key<T>>,
}

impl<T> Default for Track<T> {
    fn default() -> Self {
        Self { interpolation: Interpolation::default(), global_sequence: None, keys: Vec::new() }
    }
}

impl<T: Copy> Track<T> {
    pub fn linear(keys: impl IntoIterator<Item = (i32, T)>) -> Self {
        let key = |(time, value)| Key { time, value, in_tangent: value, out_tangent: value };
        Self { keys: keys.into_iter().map(key).collect(), ..Self::default() }
    }

    pub fn step(keys: impl IntoIterator<Item = (i32, T)>) -> Self {
        Self { interpolation: Interpolation::Step, ..Self::linear(keys) }
    }
}

/// A fixed value, which a track overrides in the sequences where it has keys.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Animated<T> {
    pub value: T,
    pub track: Track<T>,
}

impl<T> From<T> for Animated<T> {
    fn from(value: T) -> Self {
        Self { value, track: Track::default() }
    }
}
