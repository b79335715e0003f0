//! Orcs.

use super::*;

pub const VOICES: &[Speaker] = &[
    ("Peon", voice(118.0, 1.08, 0.4, 0.12), Body::Bare),
    ("Grunt", voice(80.0, 1.22, 0.55, 0.12), Body::Mail),
    ("Shaman", voice(94.0, 1.14, 0.45, 0.3), Body::Bare),
    ("HeroBladeMaster", voice(100.0, 1.12, 0.5, 0.2), Body::Mail),
    ("HeadHunter", voice(146.0, 1.02, 0.45, 0.2), Body::Bare),
    ("WitchDoctor", voice(178.0, 0.95, 0.55, 0.3), Body::Bones),
    ("HeroShadowHunter", voice(112.0, 1.1, 0.4, 0.35), Body::Haunted),
    ("Tauren", voice(62.0, 1.45, 0.25, 0.2), Body::Bare),
    ("SpiritWalker", voice(74.0, 1.35, 0.15, 0.4), Body::Haunted),
    ("HeroTaurenChieftain", voice(54.0, 1.55, 0.3, 0.18), Body::Mail),
    ("WolfRider", voice(90.0, 1.16, 0.65, 0.15), Body::Rider),
    ("HeroFarSeer", voice(78.0, 1.2, 0.4, 0.35), Body::Rider),
    ("KotoBeast", voice(48.0, 1.7, 0.5, 0.2), Body::Timber),
    ("WyvernRider", voice(108.0, 1.1, 0.5, 0.25), Body::Bare),
    ("TrollBatrider", voice(204.0, 0.9, 0.6, 0.25), Body::Bare),
    ("Catapult", voice(30.0, 1.1, 0.6, 0.0), Body::Timber),
    ("SpiritWolf", voice(240.0, 1.05, 0.3, 0.35), Body::Haunted),
    ("SerpentWard", voice(200.0, 0.5, 0.2, 0.95), Body::Bare),
    ("SentryWard", voice(330.0, 0.8, 0.05, 0.6), Body::Bones),
    ("HealingWard", voice(392.0, 0.8, 0.02, 0.4), Body::Haunted),
    ("StasisTotem", voice(140.0, 0.7, 0.7, 0.5), Body::Shell),
];
