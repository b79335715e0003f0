//! The Undead.

mod abomination;
mod acolyte;
mod beetles;
mod crypt_fiend;
mod ghoul;
mod meat_wagon;
mod necromancer;
mod skeletons;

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
];
