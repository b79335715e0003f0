//! What serves any race.

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[];
