//! Orcs.

use super::*;

pub const VOICES: &[Speaker] = &[];
