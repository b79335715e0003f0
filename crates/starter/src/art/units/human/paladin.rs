//! A holy champion in gilded plate, with a sun behind his head and a great maul.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 44.0, hips: 11.0, torso: 40.0, shoulders: 26.0, arm: 40.0 });
    unit.legs(Steel, Gold, 8.5).arms(Steel, Gold, 7.5);
    unit.put(
        Body,
        loft(Linen, 6, &[[-18, 19, 23, 0], [4, 14, 17, 0]]) + loft(Gold, 6, &[[1, 16, 19, 0], [9, 16, 19, 0]]),
    );
    unit.put(Body, plate(Team, 6, &[[-8, 2], [8, 2], [10, -24], [0, -31], [-10, -24]]).pitch(-12).at(14, 0, 0));
    unit.put(Chest, loft(Steel, 8, &[[3, 13, 16, 0], [22, 20, 23, 2], [34, 16, 22, 1], [41, 8, 9, 1]]));
    unit.put(Chest, plate(Gold, 8, &[[0, 10], [10, 23], [0, 33], [-10, 23]]).at(19, 0, 0));
    unit.pair(Arm, pauldron(Gold, 17) + pauldron(Team, 14).at(0, 2, 5));
    unit.put(Cape, cape(Team, 32, 70, 0));
    let beard = loft(Linen, 5, &[[-12, 0, 0, 15], [0, 9, 10, 8], [7, 11, 13, 3]]);
    let hair =
        loft(Linen, 6, &[[4, 10, 14, -5], [19, 13, 14, -1], [26, 7, 8, 0]]) + shell(Gold, 6, &[[15, 17], [14, 21]]);
    let rays = cone(Lamplight, 3, 3.5, 11).pitch(90).at(19, 0, 0).around(9);
    let sun = (shell(Gold, 9, &[[16, 0], [20, -2], [20, 2], [16, 0]]) + rays).pitch(62).at(-13, 0, 22);
    unit.put(Head, face() + beard + hair + sun);
    let head = lathe(Steel, 6, &[[9, -19], [13, -15], [10, -6], [10, 6], [13, 15], [9, 19]]).faceted()
        + shell(Gold, 6, &[[12, -5], [12, 5]]);
    unit.put(Hand(Right), haft(Timber, 20, 50) + head.pitch(90).yaw(20).up(52) + cone(Lamplight, 4, 5, 12).up(62));
    unit.stance = unit.stance.clone().turn(Arm(Left), 8, 24, 0).pitch(Forearm(Left), -45).turn(Hand(Right), 42, -16, 0);
    unit.walks(250, 0.8).attacks(Gesture::Chop, 0.433, 0.567).casts(0.5, 1.67);
    unit.dies(1.5, AfterDeath::Dissipates(0xffe090))
}
