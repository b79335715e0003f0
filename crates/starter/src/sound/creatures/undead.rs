//! The Undead.

use super::*;

pub const VOICES: &[Speaker] = &[
    ("Acolyte", voice(124.0, 1.0, 0.15, 0.55), Body::Haunted),
    ("Ghoul", voice(150.0, 0.8, 0.85, 0.45), Body::Bare),
    ("CryptFiend", voice(72.0, 0.75, 0.6, 0.6), Body::Shell),
    ("Necromancer", voice(92.0, 1.06, 0.45, 0.35), Body::Haunted),
    // An axle's creak is a voice so low that its pulses are heard one by one.
    ("MeatWagon", voice(34.0, 0.9, 0.5, 0.0), Body::Timber),
    ("Abomination", voice(58.0, 1.5, 0.6, 0.15), Body::Carrion),
    ("Skeleton", voice(110.0, 0.7, 0.5, 0.92), Body::Bones),
    ("HeroDeathKnight", voice(74.0, 1.22, 0.25, 0.25), Body::Rider),
    ("HeroCryptLord", voice(52.0, 1.35, 0.5, 0.4), Body::Shell),
    ("Scarab", voice(64.0, 0.4, 0.7, 0.4), Body::Shell),
    ("Banshee", voice(340.0, 0.82, 0.08, 0.5), Body::Haunted),
    ("Shade", voice(140.0, 0.9, 0.1, 0.95), Body::Haunted),
    ("Locust", voice(190.0, 0.35, 0.9, 0.2), Body::Shell),
    ("Gargoyle", voice(260.0, 0.74, 0.9, 0.4), Body::Bare),
    ("ObsidianStatue", voice(56.0, 1.3, 0.1, 0.35), Body::Haunted),
    ("ObsidianDestroyer", voice(68.0, 1.36, 0.65, 0.4), Body::Haunted),
    ("FrostWyrm", voice(50.0, 1.7, 0.7, 0.6), Body::Bones),
    ("HeroLich", voice(96.0, 1.1, 0.4, 0.75), Body::Bones),
    ("HeroDreadLord", voice(82.0, 1.18, 0.15, 0.35), Body::Haunted),
    ("Infernal", voice(42.0, 1.75, 0.85, 0.35), Body::Timber),
    ("PlagueCloud", voice(90.0, 1.0, 0.3, 0.95), Body::Carrion),
];
