//! Night Elves.

mod spirits;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Units\NightElf\SpiritOfVengeance\SpiritOfVengeance", spirits::avatar),
    (r"Units\NightElf\Vengeance\Vengeance", spirits::lesser),
];
