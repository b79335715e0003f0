//! Night Elves.

use super::*;

pub const VOICES: &[Speaker] = &[
    ("Wisp", voice(620.0, 0.55, 0.0, 0.45), Body::Haunted),
    ("Archer", voice(236.0, 0.84, 0.02, 0.18), Body::Bare),
    ("Huntress", voice(208.0, 0.87, 0.06, 0.15), Body::Mail),
    ("Dryad", voice(300.0, 0.78, 0.02, 0.15), Body::Bare),
    ("DruidoftheTalon", voice(126.0, 0.98, 0.12, 0.4), Body::Bare),
    ("DruidoftheTalonMorphed", voice(440.0, 0.66, 0.85, 0.3), Body::Bare),
    ("DruidoftheClaw", voice(88.0, 1.16, 0.2, 0.12), Body::Bare),
    ("DruidoftheClawMorphed", voice(66.0, 1.5, 0.7, 0.25), Body::Bare),
    ("HeroDemonHunter", voice(102.0, 1.04, 0.25, 0.35), Body::Bare),
    ("HeroDemonHunterMorphed", voice(60.0, 1.4, 0.55, 0.3), Body::Haunted),
    ("HeroWarden", voice(184.0, 0.9, 0.08, 0.3), Body::Mail),
    ("HeroMoonPriestess", voice(220.0, 0.88, 0.01, 0.22), Body::Haunted),
    ("HeroKeeperoftheGrove", voice(84.0, 1.2, 0.08, 0.2), Body::Rider),
    ("Ent", voice(56.0, 1.1, 0.4, 0.1), Body::Timber),
    ("MountainGiant", voice(42.0, 1.8, 0.45, 0.15), Body::Timber),
    ("Ballista", voice(42.0, 0.8, 0.35, 0.0), Body::Timber),
    ("Hippogryph", voice(520.0, 0.7, 0.5, 0.2), Body::Bare),
    ("RiddenHippogryph", voice(250.0, 0.83, 0.04, 0.25), Body::Bare),
    ("Chimaera", voice(76.0, 1.55, 0.75, 0.35), Body::Bare),
    ("FaerieDragon", voice(560.0, 0.58, 0.15, 0.2), Body::Bare),
    ("Owl", voice(370.0, 1.15, 0.02, 0.3), Body::Bare),
    ("SpiritOfVengeance", voice(196.0, 1.0, 0.03, 0.6), Body::Haunted),
    ("Vengeance", voice(290.0, 0.8, 0.03, 0.7), Body::Haunted),
];
