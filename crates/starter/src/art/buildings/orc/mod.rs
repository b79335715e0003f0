//! Orcs.

mod great_hall;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[(r"Buildings\Orc\GreatHall\GreatHall", great_hall::build)];
