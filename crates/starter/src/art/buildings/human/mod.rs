//! Humans.

mod altar_of_kings;
mod arcane_sanctum;
mod arcane_vault;
mod aviary;
mod barracks;
mod blacksmith;
mod farm;
mod lumber_mill;
mod tower;
mod town_hall;
mod workshop;

use crate::art::ModelRecipe;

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
    (r"Buildings\Human\GryphonAviary\GryphonAviary", aviary::build),
    (r"Buildings\Human\ArcaneVault\ArcaneVault", arcane_vault::build),
];
