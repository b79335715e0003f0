//! Orcs. They build with logs, hides and bones, on beaten earth.

mod camp;
mod defences;
mod great_hall;
mod sacred;
mod yards;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Buildings\Orc\GreatHall\GreatHall", great_hall::build),
    (r"Buildings\Orc\TrollBurrow\TrollBurrow", defences::burrow),
    (r"Buildings\Orc\WatchTower\WatchTower", defences::tower),
    (r"Buildings\Orc\OrcBarracks\OrcBarracks", yards::barracks),
    (r"Buildings\Orc\WarMill\WarMill", yards::forge),
    (r"Buildings\Orc\Beastiary\Beastiary", yards::pens),
    (r"Buildings\Orc\VoodooLounge\VoodooLounge", yards::shop),
    (r"Buildings\Orc\AltarOfStorms\AltarOfStorms", sacred::altar),
    (r"Buildings\Orc\SpiritLodge\SpiritLodge", sacred::lodge),
    (r"Buildings\Orc\TaurenTotem\TaurenTotem", sacred::totem),
];
