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
    ("Sorceress", voice(236.0, 0.84, 0.02, 0.25), Body::Haunted),
    ("SpellBreaker", voice(134.0, 0.96, 0.03, 0.3), Body::Mail),
    ("Gyrocopter", voice(156.0, 0.94, 0.4, 0.1), Body::Timber),
    ("SteamTank", voice(84.0, 1.12, 0.45, 0.2), Body::Timber),
    ("GryphonRider", voice(102.0, 1.04, 0.38, 0.2), Body::Mail),
    ("BloodElfDragonHawk", voice(150.0, 0.93, 0.03, 0.18), Body::Mail),
    ("HeroArchMage", voice(122.0, 1.02, 0.3, 0.32), Body::Bare),
    ("HeroMountainKing", voice(78.0, 1.16, 0.42, 0.1), Body::Mail),
    ("BloodElfSorceror", voice(112.0, 1.0, 0.06, 0.28), Body::Haunted),
    ("WaterElemental", voice(66.0, 1.4, 0.2, 0.7), Body::Carrion),
    ("Phoenix", voice(560.0, 0.66, 0.3, 0.35), Body::Haunted),
    ("PhoenixEgg", voice(720.0, 0.5, 0.1, 0.3), Body::Shell),
];
