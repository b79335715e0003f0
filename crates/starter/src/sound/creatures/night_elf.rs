//! Night Elves.

use super::*;

pub const VOICES: &[Speaker] = &[
    ("SpiritOfVengeance", voice(196.0, 1.0, 0.03, 0.6), Body::Haunted),
    ("Vengeance", voice(290.0, 0.8, 0.03, 0.7), Body::Haunted),
];
