//! Buildings. Their +X side faces the camera.

mod altar_of_darkness;
mod altar_of_kings;
mod arcane_sanctum;
mod barracks;
mod blacksmith;
mod crypt;
mod farm;
mod generic;
mod gold_mine;
mod graveyard;
mod great_hall;
mod haunted_mine;
mod lumber_mill;
mod moon_well;
mod necropolis;
mod parts;
mod slaughterhouse;
mod temple_of_the_damned;
mod tower;
mod town_hall;
mod workshop;
mod ziggurat;

use super::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Buildings\Human\Farm\Farm", farm::build),
    (r"Buildings\Human\TownHall\TownHall", town_hall::build),
    (r"Buildings\Human\HumanBarracks\HumanBarracks", barracks::build),
    (r"Buildings\Human\HumanTower\HumanTower", tower::build),
    (r"Buildings\Human\AltarOfKings\AltarOfKings", altar_of_kings::build),
    (r"Buildings\Human\HumanLumberMill\HumanLumberMill", lumber_mill::build),
    (r"Buildings\Human\Blacksmith\Blacksmith", blacksmith::build),
    (r"Buildings\Human\ArcaneSanctum\ArcaneSanctum", arcane_sanctum::build),
    (r"Buildings\Human\Workshop\Workshop", workshop::build),
    (r"Buildings\Undead\Ziggurat\Ziggurat", ziggurat::build),
    (r"Buildings\Undead\Graveyard\Graveyard", graveyard::build),
    (r"Buildings\Undead\Necropolis\Necropolis", necropolis::build),
    (r"Buildings\Undead\HauntedMine\HauntedMine", haunted_mine::build),
    (r"Buildings\Undead\Crypt\Crypt", crypt::build),
    (r"Buildings\Undead\AltarOfDarkness\AltarOfDarkness", altar_of_darkness::build),
    (r"Buildings\Undead\TempleOfTheDamned\TempleOfTheDamned", temple_of_the_damned::build),
    (r"Buildings\Undead\Slaughterhouse\Slaughterhouse", slaughterhouse::build),
    (r"Buildings\Orc\GreatHall\GreatHall", great_hall::build),
    (r"Buildings\NightElf\MoonWell\MoonWell", moon_well::build),
    (r"Buildings\Other\GoldMine\GoldMine", gold_mine::build),
    (r"Gravefire\GenericBuilding", generic::build),
];
