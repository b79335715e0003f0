//! Night Elves, and the creatures of their wood. They wear silver and leaves.

pub mod bodies;
mod cavalry;
mod druids;
mod engines;
mod flyers;
mod infantry;
mod spirits;
mod woodland;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Units\NightElf\Wisp\Wisp", spirits::wisp),
    (r"Units\NightElf\SpiritOfVengeance\SpiritOfVengeance", spirits::avatar),
    (r"Units\NightElf\Vengeance\Vengeance", spirits::lesser),
    (r"Units\NightElf\Archer\Archer", infantry::archer),
    (r"Units\NightElf\HeroDemonHunter\HeroDemonHunter", infantry::duellist),
    (r"Units\NightElf\HeroWarden\HeroWarden", infantry::assassin),
    (r"Units\NightElf\Huntress\Huntress", cavalry::lynx_rider),
    (r"Units\NightElf\HeroMoonPriestess\HeroMoonPriestess", cavalry::priestess),
    (r"Units\NightElf\HeroKeeperOfTheGrove\HeroKeeperOfTheGrove", cavalry::forester),
    (r"Units\NightElf\DruidOfTheTalon\DruidOfTheTalon", druids::raven_druid),
    (r"Units\NightElf\DruidOfTheClaw\DruidOfTheClaw", druids::bear_druid),
    (r"Units\NightElf\Dryad\Dryad", woodland::nymph),
    (r"Units\NightElf\Ent\Ent", woodland::sapling),
    (r"Units\NightElf\MountainGiant\MountainGiant", woodland::giant),
    (r"Units\NightElf\Ballista\Ballista", engines::ballista),
    (r"Units\NightElf\Hippogryph\Hippogryph", flyers::hippogriff),
    (r"Units\NightElf\RiddenHippogryph\RiddenHippogryph", flyers::hippogriff_rider),
    (r"Units\NightElf\Chimaera\Chimaera", flyers::chimera),
    (r"Units\NightElf\FaerieDragon\FaerieDragon", flyers::moth_dragon),
    (r"Units\NightElf\OwlScout\OwlScout", flyers::owl),
];
