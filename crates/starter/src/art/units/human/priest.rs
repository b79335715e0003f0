//! A healer in white, with a tall mitre and a ringed staff.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 38.0, hips: 6.0, torso: 28.0, shoulders: 16.0, arm: 31.0 });
    unit.arms(Linen, Skin, 4.2);
    unit.pair(Forearm, lathe(Linen, 5, &[[9, -10], [5, 2]]));
    unit.put(Body, loft(Linen, 8, &[[-31, 20, 20, -2], [-12, 15, 16, -1], [6, 11, 12, 0]]));
    unit.put(
        Body,
        loft(Team, 8, &[[-37, 23, 23, -2], [-28, 20, 20, -2]]) + loft(Gold, 6, &[[2, 13, 14, 0], [7, 13, 14, 0]]),
    );
    unit.put(Body, plate(Team, 5, &[[-4, 4], [4, 4], [6, -26], [-6, -26]]).pitch(-12).at(12, 0, 0));
    unit.put(Chest, loft(Linen, 6, &[[0, 11, 12, 0], [22, 13, 16, 0]]));
    unit.put(
        Chest,
        loft(Team, 8, &[[16, 16, 23, 0], [25, 13, 19, 0], [30, 7, 8, 0]]) + star(Gold).scaled(0.7).at(15, 0, 17),
    );
    unit.put(Cape, cape(Linen, 17, 44, 0));
    let mitre =
        loft(Linen, 6, &[[0, 13, 13, 0], [13, 11, 16, 0], [31, 0, 0, 0]]) + shell(Gold, 6, &[[14, -1], [14, 4]]);
    unit.put(Head, face() + (mitre + star(Team).scaled(0.7).at(10, 0, 12)).pitch(-12).at(1, 0, 19));
    let ring = shell(Gold, 8, &[[10, 0], [14, -2], [14, 2], [10, 0]]).pitch(70) + ball(Moonlight, 4, [7, 7, 8]);
    unit.put(Hand(Right), haft(Wood, 42, 46) + ring.up(58));
    unit.stance = unit.stance.clone().turn(Hand(Right), 4, -12, 0);
    let light = Emitter::additive(Sprite::Star, [0xffffff, 0xffe090, 0xc08020]).rate(26, 0.5).thrown(46, 70, -30);
    unit.emitter(
        light.radii([7, 12, 3]).on(Hand(Right), [0, 0, 58]).during("Spell", 0.1, 0.8).during("Attack", 0.3, 0.55),
    );
    unit.walks(185, 0.8).attacks(Gesture::Hurl, 0.59, 0.58).casts(0.5, 0.67);
    unit.dies(2.0, AfterDeath::Rots)
}
