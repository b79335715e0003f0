//! What serves any race.

use super::*;

pub const ICONS: &[Painting] = buttons! {
    "GoldMine" => whole("GoldMine", SKY),
    "HeroAlchemist" => bust("HeroGoblinAlchemist", 42, DUSK),
    "HeroTinker" => bust("HeroTinker", 42, SAND),
    "HeroAvatarOfFlame" => bust("HeroFlameLord", 44, GORE),
    "NagaSeaWitch" => bust("HeroNagaSeaWitch", 36, NIGHT),
    "BansheeRanger" => bust("BansheeRanger", 34, DUSK),
    "PandarenBrewmaster" => bust("PandarenBrewmaster", 42, SAND),
    "PitLord" => bust("HeroPitLord", 48, GRAVE),
    "BeastMaster" => bust("Beastmaster", 46, GRAVE),
    "GoblinSapper" => whole("GoblinSapper", SAND),
    "GoblinZeppelin" => whole("GoblinZeppelin", SKY),
    "JunkGolem" => whole("IronGolem", SKY),
    "Transport" => whole("HumanTransportShip", SKY),
    "ClockWerkGoblin" => whole("HeroTinkerRobot", SAND),
    "PocketFactory" => whole("HeroTinkerFactory", SAND),
    "LavaSpawn" => whole("LavaSpawn", GORE),
    "Tornado" => glyph(whirlwind(), SLATE),
    "FireBrewmaster" => bust("FirePandarenBrewmaster", 42, GORE),
    "StormBrewmaster" => bust("StormPandarenBrewmaster", 42, NIGHT),
    "EarthBrewmaster" => bust("EarthPandarenBrewmaster", 42, GRAVE),
    "DoomGuard" => bust("DoomGuard", 36, DUSK),
    "GrizzlyBear" => whole("GrizzlyBear", GRAVE),
    "QuillBeast" => whole("QuillBeast", GRAVE),
    "WarEagle" => swooping("WarEagle", 0, 36, SKY),
    "Tavern" => whole("Tavern", SKY),
    "MercenaryCamp" => whole("Mercenary", SKY),
    "Merchant" => whole("Merchant", SKY),
    "BlackMarket" => whole("Marketplace", SKY),
    "AmmoDump" => whole("AmmoDump", SKY),
    "GoblinShipyard" => whole("GoblinShipyard", SKY),
    "FountainOfLife" => whole("FountainOfHealth", SLATE),
    "FountainOfMana" => whole("FountainOfMana", SLATE),
    "Waygate" => whole("Waygate", NIGHT),
    "DragonRoost" => whole("DragonBuilding", SKY),
    "BlackDragonRoost" => whole("DragonBuildingBlack", SAND),
    "BlueDragonRoost" => whole("DragonBuildingBlue", NIGHT),
    "GreenDragonRoost" => whole("DragonBuildingGreen", SKY),
    "BronzeDragonRoost" => whole("DragonRoost", SLATE),
};

/// The model is made of light, which an icon cannot show.
fn whirlwind() -> Shape {
    let coil =
        |step: i32| lathe(Snow, 8, &[[2 + step * 4, 0], [7 + step * 4, 6]]).at(0, step % 3 * 3 - 3, step * 9 - 27);
    (0..6).map(coil).sum::<Shape>().pitch(14)
}
