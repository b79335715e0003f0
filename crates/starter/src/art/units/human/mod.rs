//! Humans.

mod archmage;
mod blood_mage;
mod engines;
mod flyers;
mod footman;
mod militia;
mod mortar_team;
mod mountain_king;
mod paladin;
mod peasant;
mod priest;
mod rifleman;
mod sorceress;
mod spell_breaker;
mod water_elemental;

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
    (r"Units\Human\Militia\Militia", militia::build),
    (r"Units\Human\Sorceress\Sorceress", sorceress::build),
    (r"Units\Human\BloodElfSpellThief\BloodElfSpellThief", spell_breaker::build),
    (r"Units\Human\Gyrocopter\Gyrocopter", engines::gyrocopter),
    (r"Units\Human\WarWagon\WarWagon", engines::war_wagon),
    (r"Units\Human\GryphonRider\GryphonRider", flyers::gryphon),
    (r"Units\Human\BloodElfDragonHawk\BloodElfDragonHawk", flyers::dragonhawk),
    (r"Units\Human\HeroArchMage\HeroArchMage", archmage::build),
    (r"Units\Human\HeroMountainKing\HeroMountainKing", mountain_king::build),
    (r"Units\Human\HeroBloodElf\HeroBloodElf", blood_mage::build),
    (r"Units\Human\WaterElemental\WaterElemental", water_elemental::build),
    (r"Units\Human\Phoenix\Phoenix", flyers::phoenix),
];
