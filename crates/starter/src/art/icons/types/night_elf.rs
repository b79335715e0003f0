//! Night Elves.

use super::*;

pub const ICONS: &[Painting] = buttons! {
    "SpiritOfVengeance" => bust("SpiritOfVengeance", 52, NIGHT),
    "MoonWell" => whole("MoonWell", NIGHT),
    "TreeOfLife" => whole("TreeOfLife", NIGHT),
    "TreeOfAges" => upgraded("TreeOfLife", 1, SKY),
    "TreeOfEternity" => upgraded("TreeOfLife", 2, SLATE),
    "AncientOfTheEarth" => whole("AncientOfWar", NIGHT),
    "AncientOfLore" => whole("AncientOfLore", NIGHT),
    "AncientOfTheMoon" => whole("AncientOfWind", NIGHT),
    "AncientOfWonders" => whole("AncientOfWonder", NIGHT),
    "Treant" => whole("AncientProtector", NIGHT),
    "EntangledGoldMine" => whole("EntangledGoldMine", NIGHT),
    "AltarOfElders" => whole("AltarOfElders", NIGHT),
    "HuntersHall" => whole("HuntersHall", NIGHT),
    "ChimaeraRoost" => whole("ChimaeraRoost", NIGHT),
    "Wisp" => whole("Wisp", NIGHT),
    "Archer" => bust("Archer", 28, NIGHT),
    "HeroDemonHunter" => bust("HeroDemonHunter", 36, NIGHT),
    "Metamorphosis" => close_up("HeroDemonHunter", 1, Head, [0, 0, 12], 52, SLATE),
    "HeroWarden" => bust("HeroWarden", 38, NIGHT),
    "Huntress" => close_up("Huntress", 0, Head, [14, 0, -12], 50, SKY),
    "PriestessOfTheMoon" => bust("HeroMoonPriestess", 42, NIGHT),
    "KeeperOfTheGrove" => close_up("HeroKeeperOfTheGrove", 0, Head, [6, 0, 8], 36, NIGHT),
    "DruidOfTheTalon" => bust("DruidOfTheTalon", 32, NIGHT),
    "RavenForm" => close_up("DruidOfTheTalon", 1, Neck, [10, 0, 2], 30, SKY),
    "DruidOfTheClaw" => bust("DruidOfTheClaw", 36, NIGHT),
    "BearForm" => upgraded("DruidOfTheClaw", 1, SKY),
    "Dryad" => bust("Dryad", 30, NIGHT),
    "Ent" => whole("Ent", NIGHT),
    "MountainGiant" => whole("MountainGiant", NIGHT),
    "GlaiveThrower" => whole("Ballista", NIGHT),
    "Hippogriff" => close_up("Hippogryph", 0, Neck, [20, 0, 16], 38, NIGHT),
    "HippogriffRider" => close_up("RiddenHippogryph", 0, Neck, [0, 0, 32], 56, NIGHT),
    "Chimaera" => close_up("Chimaera", 0, Neck, [26, 0, 14], 50, NIGHT),
    "FaerieDragon" => close_up("FaerieDragon", 0, Neck, [6, 0, 10], 34, NIGHT),
    "Scout" => close_up("OwlScout", 0, Neck, [4, 0, 2], 23, NIGHT),
};

/// What lies within `reach` of a spot near a joint, in one of a model's looks. Wings would leave a whole body too small.
pub(super) fn close_up(
    name: &str,
    look: usize,
    joint: Joint,
    offset: [i32; 3],
    reach: u16,
    backdrop: u32,
) -> RgbaImage {
    let model = model(name);
    let figure = model.looks().nth(look).expect("the model has that look");
    let middle = figure.place(joint, figure.standing()) + point(offset);
    let shape = figure.posed(figure.standing(), |_| true).moved(-middle).yaw(-30).pitch(18);
    portrait(&shape, SIDE, reach.into(), backdrop, livery(backdrop))
}
