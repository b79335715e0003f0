//! The Undead.

mod altar_of_darkness;
mod boneyard;
mod crypt;
mod graveyard;
mod haunted_mine;
mod necropolis;
mod sacrificial_pit;
mod slaughterhouse;
mod temple_of_the_damned;
mod tomb_of_relics;
mod ziggurat;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Buildings\Undead\Ziggurat\Ziggurat", ziggurat::build),
    (r"Buildings\Undead\Graveyard\Graveyard", graveyard::build),
    (r"Buildings\Undead\Necropolis\Necropolis", necropolis::build),
    (r"Buildings\Undead\HauntedMine\HauntedMine", haunted_mine::build),
    (r"Buildings\Undead\Crypt\Crypt", crypt::build),
    (r"Buildings\Undead\AltarOfDarkness\AltarOfDarkness", altar_of_darkness::build),
    (r"Buildings\Undead\TempleOfTheDamned\TempleOfTheDamned", temple_of_the_damned::build),
    (r"Buildings\Undead\Slaughterhouse\Slaughterhouse", slaughterhouse::build),
    (r"Buildings\Undead\BoneYard\BoneYard", boneyard::build),
    (r"Buildings\Undead\SacrificialPit\SacrificialPit", sacrificial_pit::build),
    (r"Buildings\Undead\TombOfRelics\TombOfRelics", tomb_of_relics::build),
];
