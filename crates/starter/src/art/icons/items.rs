//! What a hero carries.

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
