//! Humans.

mod footman;
mod mortar_team;
mod paladin;
mod peasant;
mod priest;
mod rifleman;

use super::riders;
use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Units\Human\Footman\Footman", footman::build),
    (r"Units\Human\Peasant\Peasant", peasant::build),
    (r"Units\Human\Rifleman\Rifleman", rifleman::build),
    (r"Units\Human\Knight\Knight", riders::knight),
    (r"Units\Human\Priest\Priest", priest::build),
    (r"Units\Human\MortarTeam\MortarTeam", mortar_team::build),
    (r"Units\Human\HeroPaladin\HeroPaladin", paladin::build),
];
