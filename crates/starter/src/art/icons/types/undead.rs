//! The Undead.

use super::*;

pub const ICONS: &[Painting] = buttons! {
    "Ghoul" => bust("Ghoul", 29, DUSK),
    "Necromancer" => bust("Necromancer", 34, GRAVE),
    "SkeletonWarrior" => bust("Skeleton", 26, DUSK),
    "SkeletonMage" => bust("SkeletonMage", 32, GRAVE),
    "MeatWagon" => whole("MeatWagon", DUSK),
    "Abomination" => whole("Abomination", DUSK),
    "HeroDeathKnight" => bust("HeroDeathKnight", 36, GRAVE),
    "HeroCryptLord" => whole("HeroCryptLord", SAND),
    "Ziggurat" => whole("Ziggurat", DUSK),
    "Graveyard" => whole("Graveyard", DUSK),
    "Necropolis" => whole("Necropolis", DUSK),
    "Acolyte" => bust("Acolyte", 27, DUSK),
    "CryptFiend" => whole("CryptFiend", GRAVE),
    "HallOfTheDead" => upgraded("Necropolis", 1, GRAVE),
    "BlackCitadel" => upgraded("Necropolis", 2, SAND),
    "ZigguratUpgrade" => upgraded("Ziggurat", 1, GORE),
    "HauntedMine" => whole("HauntedMine", DUSK),
    "Crypt" => whole("Crypt", DUSK),
    "AltarOfDarkness" => whole("AltarOfDarkness", GRAVE),
    "TempleOfTheDamned" => whole("TempleOfTheDamned", GRAVE),
    "Slaughterhouse" => whole("Slaughterhouse", DUSK),
};
