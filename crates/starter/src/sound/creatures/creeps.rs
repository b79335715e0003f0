//! Creeps and critters.

use super::*;

pub const VOICES: &[Speaker] = &[
    ("Gnoll", voice(230.0, 0.78, 0.5, 0.2), Body::Bare),
    ("ForestTroll", voice(134.0, 1.1, 0.5, 0.25), Body::Bare),
    ("Ogre", voice(68.0, 1.38, 0.35, 0.12), Body::Bare),
    ("Owlbear", voice(176.0, 1.6, 0.55, 0.2), Body::Bare),
    ("Sheep", voice(310.0, 0.82, 0.3, 0.08), Body::Bare),
];
