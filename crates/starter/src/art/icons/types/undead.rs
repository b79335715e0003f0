//! The Undead.

use super::*;
use crate::art::props::skull;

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
    "Banshee" => bust("Banshee", 28, DUSK),
    "Shade" => bust("Shade", 32, DUSK),
    "Gargoyle" => swooping("Gargoyle", 0, 42, GRAVE),
    "StoneForm" => upgraded("Gargoyle", 1, DUSK),
    "ObsidianStatue" => whole("ObsidianStatue", SAND),
    "Destroyer" => swooping("ObsidianStatue", 1, 60, SAND),
    "FrostWyrm" => swooping("FrostWyrm", 0, 78, DUSK),
    "LichVersion2" => bust("HeroLich", 38, DUSK),
    "HeroDreadLord" => bust("HeroDreadLord", 38, GRAVE),
    "Infernal" => whole("Infernal", GORE),
    "LocustSwarm" => swooping("Locust", 0, 17, DUSK),
    "Boneyard" => whole("BoneYard", DUSK),
    "SacrificialPit" => whole("SacrificialPit", GRAVE),
    "TombOfRelics" => whole("TombOfRelics", DUSK),
    "FrostTower" => upgraded("Ziggurat", 2, DUSK),
    "PlagueCloud" => glyph(miasma(), DUSK),
};

/// The model is made of particles, which an icon cannot show.
fn miasma() -> Shape {
    ball(Olive, 7, [13, 13, 13]).at(16, 0, 0).around(6).pitch(90) + skull(Witchlight).scaled(1.3).at(14, 0, 0)
}
