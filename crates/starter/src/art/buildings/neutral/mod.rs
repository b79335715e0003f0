//! What serves any race.

mod generic;
pub mod gold_mine;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] =
    &[(r"Buildings\Other\GoldMine\GoldMine", gold_mine::build), (r"Gravefire\GenericBuilding", generic::build)];
