//! Night Elves.

mod moon_well;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[(r"Buildings\NightElf\MoonWell\MoonWell", moon_well::build)];
