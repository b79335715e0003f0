//! What serves any race.

use super::*;

pub const VOICES: &[Speaker] = &[
    ("HeroGoblinAlchemist", voice(196.0, 0.84, 0.4, 0.2), Body::Carrion),
    ("HeroTinker", voice(224.0, 0.8, 0.3, 0.12), Body::Mail),
    ("HeroFireLord", voice(62.0, 1.42, 0.6, 0.55), Body::Haunted),
    ("SeaWitch", voice(204.0, 0.9, 0.2, 0.55), Body::Carrion),
    ("DarkRanger", voice(182.0, 0.9, 0.1, 0.4), Body::Haunted),
    ("PandarenBrewmaster", voice(100.0, 1.2, 0.3, 0.15), Body::Bare),
    ("FirePandarenBrewmaster", voice(118.0, 1.12, 0.55, 0.3), Body::Bare),
    ("StormPandarenBrewmaster", voice(108.0, 1.14, 0.15, 0.6), Body::Haunted),
    ("EarthPandarenBrewmaster", voice(70.0, 1.34, 0.4, 0.12), Body::Timber),
    ("HeroPitLord", voice(48.0, 1.6, 0.6, 0.2), Body::Mail),
    ("Beastmaster", voice(86.0, 1.18, 0.35, 0.15), Body::Bare),
    ("GoblinSapper", voice(286.0, 0.72, 0.35, 0.15), Body::Bare),
    ("GoblinZeppelin", voice(244.0, 0.78, 0.25, 0.2), Body::Timber),
    ("IronGolem", voice(208.0, 0.82, 0.5, 0.1), Body::Mail),
    ("TornadoElemental", voice(80.0, 1.5, 0.1, 1.0), Body::Haunted),
    ("Boat", voice(30.0, 1.1, 0.5, 0.0), Body::Timber),
    ("ClockwerkGoblin", voice(400.0, 0.6, 0.05, 0.02), Body::Shell),
    ("PocketFactory", voice(40.0, 0.8, 0.3, 0.2), Body::Mail),
    ("LavaSpawn", voice(88.0, 1.1, 0.7, 0.5), Body::Carrion),
    ("DoomGuard", voice(64.0, 1.36, 0.5, 0.25), Body::Mail),
    ("GrizzlyBear", voice(76.0, 1.55, 0.8, 0.3), Body::Bare),
    ("QuillBeast", voice(250.0, 0.76, 0.7, 0.3), Body::Bones),
    ("WarEagle", voice(680.0, 0.56, 0.45, 0.25), Body::Bare),
];
