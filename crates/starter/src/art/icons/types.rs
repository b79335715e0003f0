//! Units and buildings.

use super::*;

/// They are also shown larger, as the portrait of the selected unit.
const SIDE: u32 = 2 * BUTTON;

pub const TYPES: &[Painting] = buttons! {
    "Footman" => bust("Footman", 30, SKY),
    "Peasant" => bust("Peasant", 28, SKY),
    "Rifleman" => bust("Rifleman", 30, SKY),
    "Knight" => bust("Knight", 40, SKY),
    "HeroPaladin" => bust("HeroPaladin", 36, SKY),
    "Ghoul" => bust("Ghoul", 29, DUSK),
    "Necromancer" => bust("Necromancer", 34, GRAVE),
    "SkeletonWarrior" => bust("Skeleton", 26, DUSK),
    "SkeletonMage" => bust("SkeletonMage", 32, GRAVE),
    "MeatWagon" => whole("MeatWagon", DUSK),
    "Abomination" => whole("Abomination", DUSK),
    "HeroDeathKnight" => bust("HeroDeathKnight", 36, GRAVE),
    "HeroCryptLord" => whole("HeroCryptLord", SAND),
    "SpiritOfVengeance" => bust("SpiritOfVengeance", 52, NIGHT),
    "Sheep" => whole("Sheep", GRAVE),
    "Farm" => whole("Farm", SKY),
    "TownHall" => whole("TownHall", SKY),
    "HumanBarracks" => whole("HumanBarracks", SKY),
    "Ziggurat" => whole("Ziggurat", DUSK),
    "Graveyard" => whole("Graveyard", DUSK),
    "Necropolis" => whole("Necropolis", DUSK),
    "GreatHall" => whole("GreatHall", SAND),
    "MoonWell" => whole("MoonWell", NIGHT),
    "GoldMine" => whole("GoldMine", SKY),
    "Priest" => bust("Priest", 32, SKY),
    "MortarTeam" => whole("MortarTeam", SKY),
    "Acolyte" => bust("Acolyte", 27, DUSK),
    "CryptFiend" => whole("CryptFiend", GRAVE),
    "Gnoll" => bust("Gnoll", 30, GRAVE),
    "ForestTroll" => bust("ForestTroll", 33, SAND),
    "Ogre" => bust("Ogre", 36, GRAVE),
    "OwlBear" => bust("Owlbear", 40, NIGHT),
    "Keep" => upgraded("TownHall", 1, NIGHT),
    "Castle" => upgraded("TownHall", 2, SLATE),
    "HumanWatchTower" => whole("HumanTower", SKY),
    "GuardTower" => upgraded("HumanTower", 1, NIGHT),
    "AltarOfKings" => whole("AltarOfKings", SKY),
    "HumanLumberMill" => whole("HumanLumberMill", SKY),
    "Blacksmith" => whole("Blacksmith", SKY),
    "ArcaneSanctum" => whole("ArcaneSanctum", SKY),
    "Workshop" => whole("Workshop", SKY),
    "HallOfTheDead" => upgraded("Necropolis", 1, GRAVE),
    "BlackCitadel" => upgraded("Necropolis", 2, SAND),
    "ZigguratUpgrade" => upgraded("Ziggurat", 1, GORE),
    "HauntedMine" => whole("HauntedMine", DUSK),
    "Crypt" => whole("Crypt", DUSK),
    "AltarOfDarkness" => whole("AltarOfDarkness", GRAVE),
    "TempleOfTheDamned" => whole("TempleOfTheDamned", GRAVE),
    "Slaughterhouse" => whole("Slaughterhouse", DUSK),
};

fn bust(name: &str, reach: u16, backdrop: u32) -> RgbaImage {
    let figure = model(name);
    let face = figure.place(Head, figure.standing()) + Vec3::new(6.0, 0.0, f32::from(reach) * 0.4);
    let shape = figure.posed(figure.standing(), |_| true).moved(-face).yaw(-22).pitch(8);
    portrait(&shape, SIDE, reach.into(), backdrop, livery(backdrop))
}

fn whole(name: &str, backdrop: u32) -> RgbaImage {
    upgraded(name, 0, backdrop)
}

fn upgraded(name: &str, times: usize, backdrop: u32) -> RgbaImage {
    let model = model(name);
    let figure = model.looks().nth(times).expect("the model has that upgrade");
    let shape = figure.posed(figure.standing(), |_| true).yaw(-32).pitch(22);
    let (low, high) = shape.bounds();
    let size = high - low;
    portrait(&shape.moved(-(low + high) / 2.0), SIDE, size.y.max(size.z) * 0.5, backdrop, livery(backdrop))
}
