//! Orcs.

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[];
