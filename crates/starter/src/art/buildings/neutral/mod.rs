//! What serves any race.

mod fountains;
mod generic;
pub mod gold_mine;
mod inns;
mod roosts;
mod shops;

use crate::art::ModelRecipe;
use crate::art::kit::Paint::*;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Buildings\Other\GoldMine\GoldMine", gold_mine::build),
    (r"Gravefire\GenericBuilding", generic::build),
    (r"Buildings\Other\Tavern\Tavern", inns::tavern),
    (r"Buildings\Other\Mercenary\Mercenary", inns::mercenary_camp),
    (r"Buildings\Other\Merchant\Merchant", shops::merchant),
    (r"Buildings\Other\Marketplace\Marketplace", shops::marketplace),
    (r"Buildings\Other\AmmoDump\AmmoDump", shops::laboratory),
    (r"Buildings\Other\GoblinShipyard\GoblinShipyard", shops::shipyard),
    (r"Buildings\Other\FountainOfLife\FountainOfHealth", fountains::health),
    (r"Buildings\Other\FountainOfMana\FountainOfMana", fountains::mana),
    (r"Buildings\Other\Waygate\Waygate", fountains::way_gate),
    (r"Buildings\Other\DragonBuilding\DragonBuilding", || roosts::build(Rock, Meat, Ember)),
    (r"Buildings\Other\DragonBuildingBlack\DragonBuildingBlack", || roosts::build(Basalt, Soot, Dreadlight)),
    (r"Buildings\Other\DragonBuildingBlue\DragonBuildingBlue", || roosts::build(Snow, Azure, Moonlight)),
    (r"Buildings\Other\DragonBuildingGreen\DragonBuildingGreen", || roosts::build(Granite, Leaf, Witchlight)),
    (r"Buildings\Other\DragonRoost\DragonRoost", || roosts::build(Hide, Rust, Lamplight)),
];
