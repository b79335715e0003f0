//! Humans.

use super::*;

pub const ICONS: &[Painting] = buttons! {
    "Footman" => bust("Footman", 30, SKY),
    "Peasant" => bust("Peasant", 28, SKY),
    "Rifleman" => bust("Rifleman", 30, SKY),
    "Knight" => bust("Knight", 40, SKY),
    "HeroPaladin" => bust("HeroPaladin", 36, SKY),
    "Farm" => whole("Farm", SKY),
    "TownHall" => whole("TownHall", SKY),
    "HumanBarracks" => whole("HumanBarracks", SKY),
    "Priest" => bust("Priest", 32, SKY),
    "MortarTeam" => whole("MortarTeam", SKY),
    "Keep" => upgraded("TownHall", 1, NIGHT),
    "Castle" => upgraded("TownHall", 2, SLATE),
    "HumanWatchTower" => whole("HumanTower", SKY),
    "GuardTower" => upgraded("HumanTower", 1, NIGHT),
    "AltarOfKings" => whole("AltarOfKings", SKY),
    "HumanLumberMill" => whole("HumanLumberMill", SKY),
    "Blacksmith" => whole("Blacksmith", SKY),
    "ArcaneSanctum" => whole("ArcaneSanctum", SKY),
    "Workshop" => whole("Workshop", SKY),
};
