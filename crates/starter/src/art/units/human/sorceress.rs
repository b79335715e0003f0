//! An enchantress who floats in a bell of a gown, with a two-horned headdress and a wand.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 48.0, hips: 5.0, torso: 25.0, shoulders: 13.0, arm: 29.0 });
    unit.arms(Lilac, Skin, 3.4).pair(Arm, ball(Team, 5, [7, 7, 7]));
    let gown = lathe(Lilac, 8, &[[26, -28], [23, -12], [8, 5]]) + lathe(Team, 8, &[[29, -36], [26, -26]]);
    unit.put(Body, gown + hoop(Gold, 12).up(3)).put(Chest, trunk(Lilac, 25, 8, 13));
    let horn = cone(Linen, 5, 8, 28).roll(-42).at(-2, 5, 19) + ball(Gold, 4, [3, 3, 3]).at(-2, 24, 40);
    let veil = plate(Team, 4, &[[-21, 37], [0, 24], [21, 37], [14, -6], [-14, -6]]).pitch(18).at(-16, 0, 0);
    unit.put(Head, (face() + hair(Straw, 10) + horn.mirrored() + veil).scaled(0.88));
    unit.put(Hand(Right), haft(Linen, 5, 26).stretched(0.6, 0.6, 1) + star(Roselight).pitch(-50).up(32));
    unit.stance = unit.stance.clone().turn(Hand(Right), 24, -20, 0).turn(Arm(Left), 0, 40, 0);
    unit.drifts(200).attacks(Gesture::Hurl, 0.75, 0.78).casts(0.45, 1.08);
    unit.dies(1.87, AfterDeath::Rots)
}
