//! Integer game time.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Sub};

/// The length of one simulation tick.
pub const STEP: Millis = Millis(50);

/// A moment since the match began, or a length of time. Arithmetic saturates, so a huge value in a table means "never".
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Millis(pub u64);

impl Millis {
    pub const ZERO: Self = Self(0);
    pub const NEVER: Self = Self(u64::MAX);

    /// Rounds to the nearest millisecond. Negative lengths become zero.
    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * 1000.0).round() as u64)
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    pub fn seconds_f32(self) -> f32 {
        self.seconds() as f32
    }
}

impl Add for Millis {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Millis {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Millis {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// The same in nanoseconds, for scripts' timers.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nanos(pub u64);

impl Nanos {
    /// Negative lengths become zero.
    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * 1e9).round() as u64)
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1e9
    }
}

impl From<Millis> for Nanos {
    fn from(time: Millis) -> Self {
        Self(time.0.saturating_mul(1_000_000))
    }
}

impl Add for Nanos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Nanos {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extreme_lengths_saturate() {
        assert_eq!(Millis::from_seconds(3.04), Millis(3040));
        assert_eq!(Millis::from_seconds(-1.0), Millis::ZERO);
        assert_eq!(Millis::from_seconds(1e30) + STEP, Millis::NEVER);
        assert_eq!(Millis::ZERO - STEP, Millis::ZERO);
    }
}
