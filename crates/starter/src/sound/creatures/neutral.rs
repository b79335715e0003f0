//! What serves any race.

use super::*;

pub const VOICES: &[Speaker] = &[];
