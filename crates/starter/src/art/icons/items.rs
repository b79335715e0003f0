//! What a hero carries.

use super::emblems::Emblem;
use super::orders::gauntlet;
use super::*;
use crate::art::props::*;

pub const ITEMS: &[Painting] = buttons! {
    "RodOfNecromancy" => glyph(rod(), DUSK),
    "PotionGreenSmall" => glyph(potion(Witchlight), SLATE),
    "PotionBlueSmall" => glyph(potion(Moonlight), SLATE),
    "ClawsOfAttack" => glyph(claws(), GORE),
    "RingGreen" => glyph(band(18, 9).pitch(72).up(-6) + gem(Witchlight, 11).at(10, 0, 16), SLATE),
    "Circlet" => glyph(circlet(), NIGHT),
    "BootsOfSpeed" => glyph(winged_boot(), SKY),
};

/// The emblems that items are made of, in any element.
pub const GOODS: &[Emblem] = &[
    ("Amulet", |it| {
        let cord = tube(Gold, 4, &[[0, 0, -2, 2], [0, 17, 14, 2], [0, 15, 27, 2], [0, 0, 30, 2]]).mirrored();
        cord + disc(Gold, 10, 19).pitch(90).up(-10) + gem(it.paint, 13).at(4, 0, -10)
    }),
    ("Band", |it| band(18, 9).pitch(72).up(-4) + gem(it.paint, 11).at(10, 0, 18)),
    ("Cloak", |it| {
        let cloth = loft(it.paint, 8, &[[-28, 12, 26, 0], [6, 9, 17, 0], [13, 6, 9, 0]]).faceted();
        let opening = decal(Soot, &[[0, 9], [8, -28], [-8, -28]]).at(14, 0, 0);
        cloth + opening + hood(it.paint, Soot).scaled(0.7).up(10) + gem(Gold, 5).at(16, 0, 8)
    }),
    ("Drum", |it| {
        let shell = lathe(it.paint, 10, &[[19, -16], [24, -3], [22, 10]]) + lathe(Linen, 10, &[[24, 9], [24, 13]]);
        let stick = haft(Wood, 2, 26) + ball(Bone, 6, [5; 3]);
        shell.pitch(24).up(-8) + stick.roll(-52).at(28, 7, 10).mirrored()
    }),
    ("Flask", |it| {
        let body = lathe(it.paint, 10, &[[22, -28], [25, -21], [8, 8]]) + lathe(Ice, 8, &[[8, 8], [7, 19], [10, 21]]);
        body + band(9, 5).up(6) + lathe(Gold, 6, &[[6, 21], [8, 29]]) + star(Linen).scaled(0.8).at(24, 0, -13)
    }),
    ("Gem", |it| {
        let crystal = lathe(it.paint, 6, &[[0, -28], [17, -10], [17, 12], [0, 29]]).faceted();
        crystal.yaw(14).roll(-18) + star(Linen).scaled(0.7).at(20, -11, 13)
    }),
    ("Glove", |it| gauntlet(Leather).scaled(0.95) + it.motif().scaled(0.9).at(14, 0, -6)),
    ("Helm", |it| {
        let dome = lathe(Steel, 8, &[[19, -26], [20, 0], [14, 12], [0, 18]]);
        let slit = decal(Soot, &[[-14, -2], [14, -2], [14, -8], [-14, -8]])
            + decal(Soot, &[[-3, -8], [3, -8], [3, -26], [-3, -26]]);
        dome + slit.at(22, 0, 0) + horn(it.paint, 6, 24).yaw(-90).roll(-50).at(0, 14, 6).mirrored()
    }),
    ("Mask", |it| {
        let face = plate(Bone, 12, &[[0, -29], [15, -16], [22, 8], [17, 24], [-17, 24], [-22, 8], [-15, -16]]);
        let eye = decal(Soot, &[[4, 2], [16, 10], [14, 0]]).at(8, 0, 0);
        let stripe = decal(it.paint, &[[7, -3], [13, -3], [7, -19]]).at(8, 0, 0);
        face + (eye + stripe).mirrored() + it.motif().scaled(0.7).at(10, 0, 17)
    }),
    ("Pack", |it| {
        let bag = loft(Leather, 8, &[[-26, 13, 21, 0], [-16, 15, 25, 0], [14, 12, 21, 0]]);
        let flap = plate(Hide, 5, &[[-21, 15], [21, 15], [17, -6], [0, -12], [-17, -6]]).at(16, 0, 0);
        bag + flap + gem(Gold, 5).at(20, 0, -7) + lathe(it.paint, 8, &[[7, -26], [7, 26]]).roll(90).up(21)
    }),
    ("Rune", |it| {
        let tablet = plate(Stone, 10, &[[-20, -27], [20, -27], [24, 8], [13, 27], [-13, 27], [-24, 8]]);
        tablet + disc(Soot, 10, 18).pitch(90).at(6, 0, 2) + it.motif().scaled(1.15).at(14, 0, 2)
    }),
    ("Tower", |it| {
        let merlons = block(Stone, 8, 9, 8).at(15, 0, 10).around(6);
        let tower = lathe(Masonry, 8, &[[17, -29], [14, 2], [20, 5], [20, 10]]).faceted() + merlons;
        tower + cone(it.paint, 8, 14, 20).up(11) + block(Soot, 2, 9, 13).at(18, 0, -29)
    }),
    ("Wand", |it| {
        let rod = haft(Wood, 38, 8).stretched(1.6, 1.6, 1) + band(5, 6).up(2);
        (rod + it.motif().scaled(1.25).up(21)).roll(-38).at(0, -2, -1)
    }),
];

fn gem(paint: Paint, radius: i32) -> Shape {
    ball(paint, 5, [radius; 3]).faceted()
}

pub fn band(radius: i32, height: i32) -> Shape {
    shell(Gold, 12, &[[radius, 0], [radius + 2, height / 2], [radius, height], [radius - 5, height / 2], [radius, 0]])
}

fn rod() -> Shape {
    let head = skull(Witchlight).scaled(1.15) + horn(Gold, 3, 14).yaw(-90).roll(-55).at(0, 9, 6).mirrored();
    (haft(Timber, 36, 6).stretched(1.7, 1.7, 1) + band(5, 6).up(-6) + head.up(14)).roll(-38)
}

pub fn potion(draught: Paint) -> Shape {
    let neck = lathe(Ice, 8, &[[13, 4], [6, 11], [6, 18], [9, 20]]) + lathe(Wood, 6, &[[5, 20], [6, 27]]);
    (ball(draught, 10, [19, 19, 18]).up(-9) + neck + ball(Linen, 4, [3, 3, 5]).at(17, -8, -4)).roll(-14)
}

fn claws() -> Shape {
    let blades = plate(Steel, 5, &[[-4, 0], [4, 0], [7, 22], [2, 38], [-1, 22]]).row(3, [0, 12, 0]);
    (blades + block(Gold, 12, 38, 8).up(-6) + lathe(Leather, 6, &[[12, -22], [16, -6]])).up(-6).roll(-35)
}

fn circlet() -> Shape {
    let points = cone(Gold, 3, 5, 14).at(24, 0, 7).around(7);
    (band(26, 9) + points + gem(Ember, 7).at(27, 0, 7)).pitch(24).up(-6)
}

pub fn winged_boot() -> Shape {
    let boot = loft(Leather, 6, &[[-24, 22, 10, 8], [-15, 20, 10, 6], [-7, 10, 9, -2], [16, 12, 11, -3]]);
    let cuff = loft(Gold, 6, &[[13, 15, 13, -3], [22, 16, 14, -3]]);
    let feather = |lean: i32| plate(Linen, 3, &[[0, 0], [5, 16], [0, 30], [-5, 16]]).roll(lean);
    (boot + cuff).yaw(70) + [20, 48, 76].into_iter().map(feather).sum::<Shape>().at(20, -3, -6)
}
