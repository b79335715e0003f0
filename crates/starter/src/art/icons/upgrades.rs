//! Research. Each level has a finer metal, and as many studs as its number.

use super::*;
use crate::art::props::*;

pub const UPGRADES: &[Painting] = buttons! {
    "SteelMelee" => ranked(broadsword(metal(1)), 1, NIGHT),
    "ThoriumMelee" => ranked(broadsword(metal(2)), 2, NIGHT),
    "ArcaniteMelee" => ranked(broadsword(metal(3)), 3, NIGHT),
    "HumanArmorUpOne" => ranked(cuirass(metal(1), Team), 1, NIGHT),
    "HumanArmorUpTwo" => ranked(cuirass(metal(2), Team), 2, NIGHT),
    "HumanArmorUpThree" => ranked(cuirass(metal(3), Team), 3, NIGHT),
    "LeatherUpgradeOne" => ranked(cuirass(Wood, metal(1)), 1, SKY),
    "LeatherUpgradeTwo" => ranked(cuirass(Wood, metal(2)), 2, SKY),
    "LeatherUpgradeThree" => ranked(cuirass(Wood, metal(3)), 3, SKY),
    "HumanMissileUpOne" => ranked(powder(metal(1)), 1, SKY),
    "HumanMissileUpTwo" => ranked(powder(metal(2)), 2, SKY),
    "HumanMissileUpThree" => ranked(powder(metal(3)), 3, SKY),
    "StoneArchitecture" => ranked(battlement(metal(1)), 1, SKY),
    "ArcaniteArchitecture" => ranked(battlement(metal(2)), 2, SKY),
    "ImbuedMasonry" => ranked(battlement(metal(3)), 3, SKY),
    "HumanLumberUpgrade1" => ranked(felling(metal(1)), 1, GRAVE),
    "HumanLumberUpgrade2" => ranked(felling(metal(2)), 2, GRAVE),
    "PriestAdept" => ranked(tome(Linen, star(Gold).scaled(1.3)), 1, SKY),
    "PriestMaster" => ranked(tome(Linen, star(Gold).scaled(1.3)), 2, SKY),
    "UnholyStrength" => ranked(butchery(metal(1)), 1, GORE),
    "ImprovedUnholyStrength" => ranked(butchery(metal(2)), 2, GORE),
    "AdvancedUnholyStrength" => ranked(butchery(metal(3)), 3, GORE),
    "UnholyArmor" => ranked(cuirass(Shroud, metal(1)) + skull(Witchlight).scaled(0.8).at(16, 0, 4), 1, GRAVE),
    "ImprovedUnholyArmor" => ranked(cuirass(Shroud, metal(2)) + skull(Witchlight).scaled(0.8).at(16, 0, 4), 2, GRAVE),
    "AdvancedUnholyArmor" => ranked(cuirass(Shroud, metal(3)) + skull(Witchlight).scaled(0.8).at(16, 0, 4), 3, GRAVE),
    "CreatureAttack" => ranked(fangs(metal(1)), 1, DUSK),
    "ImprovedCreatureAttack" => ranked(fangs(metal(2)), 2, DUSK),
    "AdvancedCreatureAttack" => ranked(fangs(metal(3)), 3, DUSK),
    "CreatureCarapace" => ranked(carapace(metal(1)), 1, GRAVE),
    "ImprovedCreatureCarapace" => ranked(carapace(metal(2)), 2, GRAVE),
    "AdvancedCreatureCarapace" => ranked(carapace(metal(3)), 3, GRAVE),
    "NecromancerAdept" => ranked(tome(Shroud, skull(Witchlight)), 1, GRAVE),
    "NecromancerMaster" => ranked(tome(Shroud, skull(Witchlight)), 2, GRAVE),
    "AnimalWarTraining" => glyph(horseshoe(), SKY),
    "DwarvenLongRifle" => glyph(long_gun(), SKY),
    "GhoulFrenzy" => glyph(horn(Bone, 5, 52).yaw(90).up(-26).row(3, [0, 15, 0]).roll(200).at(0, 3, 0), GORE),
    "SkeletalLongevity" => glyph(hourglass(), DUSK),
};

fn metal(level: usize) -> Paint {
    [Steel, Gold, Moonlight][level - 1]
}

fn ranked(shape: Shape, level: u16, backdrop: u32) -> RgbaImage {
    glyph(shape.up(3) + studs(level), backdrop)
}

pub fn studs(level: u16) -> Shape {
    let stud = ball(Lamplight, 4, [5, 6, 6]).faceted().pitch(45).yaw(45) + disc(Soot, 8, 7).pitch(90).at(-5, 0, 0);
    stud.row(level, [0, 13, 0]).at(99, 0, -23)
}

fn broadsword(metal: Paint) -> Shape {
    sword(metal, Leather, 58).yaw(-55).stretched(1, 1.5, 1.05).up(-24).roll(-45)
}

fn cuirass(body: Paint, trim: Paint) -> Shape {
    let chest = loft(body, 8, &[[-20, 10, 17, 0], [-12, 9, 14, 0], [8, 13, 20, 1], [20, 8, 16, 0]]).faceted();
    let belt = loft(trim, 8, &[[-15, 11, 16, 0], [-9, 11, 16, 0]]);
    (chest + belt + pauldron(trim, 11).at(0, 17, 14).mirrored() + disc(Soot, 8, 8).up(20.5)).pitch(12)
}

fn powder(hoops: Paint) -> Shape {
    let keg = lathe(Wood, 8, &[[14, -18], [19, 0], [14, 20]]).faceted()
        + shell(hoops, 8, &[[18, -2], [18, 3]]).row(2, [0, 0, 20]);
    keg.pitch(18).at(0, -8, 2) + bomb().scaled(1.3).roll(-20).at(26, 13, -6)
}

fn battlement(crest: Paint) -> Shape {
    wall(Masonry).stretched(1, 0.85, 1.3).up(14) + star(crest).scaled(1.3).at(30, 0, -2)
}

fn felling(metal: Paint) -> Shape {
    log(10, 50).yaw(-35).up(-11) + axe(metal).yaw(90).scaled(1.25).up(-24).roll(-50).at(30, -8, 6)
}

fn tome(cover: Paint, badge: Shape) -> Shape {
    let book = block(cover, 12, 38, 44) + block(Straw, 8, 40, 40).at(0, 1, 2) + block(Team, 13, 7, 45).at(0, -17, 0);
    (book.up(-20) + badge.at(7, 2, 2)).yaw(-22)
}

fn butchery(metal: Paint) -> Shape {
    let edge = blade(metal, &[[-4, 6], [17, 8], [21, 40], [-4, 38]]);
    (haft(Bone, 12, 8).stretched(1.6, 1.6, 1) + edge).yaw(90).scaled(1.05).at(0, -6, -16).roll(-35)
}

fn fangs(metal: Paint) -> Shape {
    let fang = tube(metal, 5, &[[0, 10, 16, 7], [6, 21, 2, 6], [8, 19, -10, 4], [8, 7, -20, 0]]);
    fang.mirrored() + ball(Soot, 8, [10, 17, 11]).up(16) + eyes(Witchlight, 3.2).scaled(1.3).at(11, 0, 17)
}

fn carapace(ridge: Paint) -> Shape {
    let band = |row: i32| ball(Chitin, 8, [12, 26 - row * 4, 11]).faceted().at(-row * 3, 0, 14 - row * 11);
    let spike = |row: i32| cone(ridge, 4, 5, 16).roll(-62).at(4, 20 - row * 4, 16 - row * 11).mirrored();
    (0..4).map(|row| band(row) + spike(row)).sum::<Shape>().scaled(0.9)
}

fn horseshoe() -> Shape {
    let path = [[0, 0, -21, 6], [0, 15, -15, 6], [0, 21, 1, 6], [0, 17, 16, 5], [0, 12, 24, 5]];
    let nail = |[_, y, z, _]: [i32; 4]| ball(Soot, 4, [2, 2, 2]).at(5, y, z);
    (tube(Steel, 4, &path) + path[1..4].iter().copied().map(nail).sum()).mirrored()
}

fn long_gun() -> Shape {
    let barrel = lathe(Steel, 6, &[[4, -10], [3, 28]]) + lathe(Gold, 6, &[[4, 26], [8, 36]]);
    (barrel + plate(Wood, 9, &[[-4, -37], [12, -35], [5, -16], [7, 10], [0, 10], [-3, -14]])).roll(-48)
}

fn hourglass() -> Shape {
    let glass = lathe(Witchlight, 8, &[[14, -21], [12, -10], [2, 0], [12, 10], [14, 21]]).faceted();
    let frame = lathe(Bone, 8, &[[22, -3], [22, 3]]).row(2, [0, 0, 46]) + haft(Bone, 22, 22).at(0, 18, 0).mirrored();
    (glass + frame).pitch(10).roll(-10)
}
