//! A shaggy, horned brute with a club. It stands in for any unit type that has no model.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 30.0, hips: 11.0, torso: 38.0, shoulders: 25.0, arm: 42.0 });
    unit.legs(Leather, Ash, 7.0).arms(Leather, Hide, 7.5);
    unit.put(Body, loft(Team, 6, &[[-12, 18, 21, 0], [7, 16, 18, 1]]));
    unit.put(Chest, loft(Hide, 6, &[[2, 15, 17, 1], [18, 19, 22, 2], [32, 14, 22, 0]]));
    unit.put(
        Chest,
        ball(Leather, 8, [21, 28, 17]).rough(3, 1).at(-6, 0, 30)
            + ball(Team, 5, [7, 7, 20]).rough(2, 2).pitch(35).at(-17, 0, 38),
    );
    let head = ball(Leather, 6, [14, 14, 13]).up(8)
        + loft(Hide, 5, &[[-3, 9, 9, 11], [7, 8, 8, 12]])
        + eyes(Lamplight, 2.6).at(11.5, 0, 12);
    let horns = horn(Bone, 5, 26).roll(-58).at(0, 9, 14) + cone(Bone, 3, 2.5, 10).at(18, 6, 2);
    unit.put(Head, (head + horns.mirrored()).pitch(-14).at(10, 0, 0));
    let club =
        lathe(Wood, 5, &[[3, -10], [4, 14], [10, 42], [6, 52]]) + cone(Bone, 3, 3, 10).pitch(80).at(7, 0, 40).around(4);
    unit.put(Hand(Right), club);
    unit.stance = unit.stance.clone().pitch(Chest, 14).turn(Arm(Left), -10, 18, 0).pitch(Forearm(Left), -30);
    unit.walks(220, 0.78).attacks(Gesture::Chop, 0.4, 0.5).casts(0.4, 0.5);
    unit.dies(2.0, AfterDeath::Rots)
}
