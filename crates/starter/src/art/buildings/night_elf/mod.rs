//! Night Elves. Their buildings are living trees, or pale stone among trees.

mod ancients;
mod entangled_mine;
pub mod foliage;
mod groves;
mod moon_well;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Buildings\NightElf\TreeOfLife\TreeOfLife", ancients::heart_tree),
    (r"Buildings\NightElf\AncientOfWar\AncientOfWar", ancients::oak),
    (r"Buildings\NightElf\AncientOfLore\AncientOfLore", ancients::willow),
    (r"Buildings\NightElf\AncientOfWind\AncientOfWind", ancients::pine),
    (r"Buildings\NightElf\AncientOfWonder\AncientOfWonder", ancients::toadstool),
    (r"Buildings\NightElf\AncientProtector\AncientProtector", ancients::thorn),
    (r"Buildings\NightElf\EntangledGoldMine\EntangledGoldMine", entangled_mine::build),
    (r"Buildings\NightElf\MoonWell\MoonWell", moon_well::build),
    (r"Buildings\NightElf\AltarOfElders\AltarOfElders", groves::altar),
    (r"Buildings\NightElf\HuntersHall\HuntersHall", groves::lodge),
    (r"Buildings\NightElf\ChimaeraRoost\ChimaeraRoost", groves::roost),
];
