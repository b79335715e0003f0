//! The Undead.

mod abomination;
mod acolyte;
mod beetles;
mod burrow;
mod crypt_fiend;
mod dreadlord;
mod frost_wyrm;
mod gargoyle;
mod ghosts;
mod ghoul;
mod lich;
mod meat_wagon;
mod necromancer;
mod obsidian_statue;
mod skeletons;
mod summons;

use super::riders;
use crate::art::ModelRecipe;
pub(super) use beetles::{animate as animate_crawler, crawler};
pub(super) use skeletons::bare_bones;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Units\Undead\Acolyte\Acolyte", acolyte::build),
    (r"Units\Undead\CryptFiend\CryptFiend", crypt_fiend::build),
    (r"Units\Undead\Ghoul\Ghoul", ghoul::build),
    (r"Units\Undead\Necromancer\Necromancer", necromancer::build),
    (r"Units\Undead\Skeleton\Skeleton", skeletons::warrior),
    (r"Units\Undead\SkeletonMage\SkeletonMage", skeletons::mage),
    (r"Units\Undead\MeatWagon\MeatWagon", meat_wagon::build),
    (r"Units\Undead\Abomination\Abomination", abomination::build),
    (r"Units\Undead\HeroDeathKnight\HeroDeathKnight", riders::death_knight),
    (r"Units\Undead\HeroCryptLord\HeroCryptLord", beetles::lord),
    (r"Units\Undead\Scarab\Scarab", beetles::scarab),
    (r"Units\Undead\Banshee\Banshee", ghosts::banshee),
    (r"Units\Undead\Shade\Shade", ghosts::shade),
    (r"Units\Undead\Gargoyle\Gargoyle", gargoyle::build),
    (r"Units\Undead\ObsidianStatue\ObsidianStatue", obsidian_statue::build),
    (r"Units\Undead\FrostWyrm\FrostWyrm", frost_wyrm::build),
    (r"Units\Undead\HeroLich\HeroLich", lich::build),
    (r"Units\Undead\HeroDreadLord\HeroDreadLord", dreadlord::build),
    (r"Units\Undead\Locust\Locust", summons::locust),
    (r"Units\Undead\PlagueCloud\PlagueCloud", summons::plague_cloud),
    (r"Units\Demon\Infernal\Infernal", summons::infernal),
];
