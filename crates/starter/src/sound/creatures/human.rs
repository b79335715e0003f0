//! Humans.

use super::*;

pub const VOICES: &[Speaker] = &[
    ("Peasant", voice(142.0, 0.95, 0.05, 0.1), Body::Bare),
    ("Footman", voice(116.0, 1.0, 0.1, 0.1), Body::Mail),
    ("Rifleman", voice(98.0, 1.05, 0.25, 0.12), Body::Bare),
    ("Knight", voice(104.0, 1.08, 0.06, 0.08), Body::Rider),
    ("Priest", voice(172.0, 0.9, 0.02, 0.22), Body::Bare),
    ("MortarTeam", voice(128.0, 1.02, 0.32, 0.15), Body::Timber),
    ("HeroPaladin", voice(90.0, 1.14, 0.05, 0.06), Body::Mail),
];
