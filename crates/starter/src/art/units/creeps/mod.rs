//! Creeps and critters.

mod creep;
mod forest_creeps;
mod sheep;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Units\Creeps\Gnoll\Gnoll", forest_creeps::gnoll),
    (r"Units\Creeps\ForestTroll\ForestTroll", forest_creeps::troll),
    (r"Units\Creeps\Ogre\Ogre", forest_creeps::ogre),
    (r"Units\Creeps\Owlbear\Owlbear", forest_creeps::owlbear),
    (r"Units\Critters\Sheep\Sheep", sheep::build),
    (r"Gravefire\GenericCreep", creep::build),
];
