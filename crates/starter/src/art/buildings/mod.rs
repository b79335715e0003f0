//! Buildings. Their +X side faces the camera.

mod barracks;
mod farm;
mod generic;
mod gold_mine;
mod graveyard;
mod great_hall;
mod moon_well;
mod necropolis;
mod parts;
mod tower;
mod town_hall;
mod ziggurat;

use super::Design;

pub const DESIGNS: &[Design] = &[
    (r"Buildings\Human\Farm\Farm", farm::build),
    (r"Buildings\Human\TownHall\TownHall", town_hall::build),
    (r"Buildings\Human\HumanBarracks\HumanBarracks", barracks::build),
    (r"Buildings\Human\HumanTower\HumanTower", tower::build),
    (r"Buildings\Undead\Ziggurat\Ziggurat", ziggurat::build),
    (r"Buildings\Undead\Graveyard\Graveyard", graveyard::build),
    (r"Buildings\Undead\Necropolis\Necropolis", necropolis::build),
    (r"Buildings\Orc\GreatHall\GreatHall", great_hall::build),
    (r"Buildings\NightElf\MoonWell\MoonWell", moon_well::build),
    (r"Buildings\Other\GoldMine\GoldMine", gold_mine::build),
    (r"Gravefire\GenericBuilding", generic::build),
];
