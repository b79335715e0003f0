//! A hunched scavenger, all jaw and claws, in the rags of its shroud.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 36.0, hips: 9.0, torso: 34.0, shoulders: 20.0, arm: 44.0 });
    unit.legs(Rot, Rot, 5.0).arms(Rot, Rot, 5.0);
    unit.put(Body, loft(Team, 5, &[[-11, 12, 16, 0], [5, 8, 11, 0]]));
    unit.put(Chest, loft(Rot, 6, &[[-2, 7, 9, 0], [10, 9, 11, 0], [22, 15, 20, -1], [32, 11, 16, -1], [38, 5, 6, 2]]));
    let rags = [
        [0, 37],
        [21, 31],
        [24, 14],
        [14, 19],
        [12, 2],
        [5, 11],
        [0, -4],
        [-5, 11],
        [-12, 2],
        [-14, 19],
        [-24, 14],
        [-21, 31],
    ];
    unit.put(Chest, plate(Team, 18, &rags).pitch(-8).at(-9, 0, 0));
    unit.put(Chest, horn(Bone, 4, 17).yaw(180).pitch(-62).at(-14, 0, 20).row(3, [-1, 0, 10]));
    let brow = loft(Rot, 6, &[[3, 14, 11, 7], [11, 14, 13, 5], [18, 9, 9, 2], [20, 0, 0, 0]]);
    let jaw = loft(Rot, 6, &[[-7, 8, 7, 7], [0, 14, 11, 8]]) + disc(Meat, 6, 9).at(9, 0, 0.3);
    let tusks = cone(Bone, 3, 2.6, 10).at(18, 5, 0) + cone(Bone, 3, 2.2, 7).at(12, 9, 0);
    let socket = plate(Soot, 4, &[[-5, -3], [3, -3], [6, 4]]);
    let eye = socket + ball(Lamplight, 4, [2.5, 2.5, 2.0]).at(1, 1, -0.5);
    let ear = plate(Rot, 4, &[[10, 8], [27, 20], [10, 16]]).yaw(25);
    unit.put(
        Head,
        brow + (jaw + tusks.mirrored()).pitch(24) + ear.mirrored() + eye.pitch(-42).yaw(24).at(14, 5.5, 14).mirrored(),
    );
    let claw = |splay| horn(Bone, 2.8, 23).roll(180 + splay).yaw(180);
    unit.pair(Hand, [-26, 0, 26].into_iter().map(claw).sum());
    let hunch = rest().shift(Body, -8, 0, -6).pitch(Chest, 48).pitch(Head, -52);
    unit.stance = [Left, Right].into_iter().fold(hunch, |pose, side| {
        let arm = pose.turn(Arm(side), -38, 28, 0).pitch(Forearm(side), -62).pitch(Hand(side), -72);
        arm.turn(Thigh(side, 0), -38, 0, 24).pitch(Shin(side, 0), 58)
    });
    unit.walks(220, 0.62).attacks(Gesture::Rake, 0.39, 0.44).casts(0.25, 0.51).eats();
    unit.work_loop("Attack Lumber", Gesture::Rake, 1.1);
    unit.carries(PartGroup::Lumber, log_bundle().pitch(-60).at(-24, 0, 22), 220, 0.62);
    unit.dies(1.67, AfterDeath::Rots)
}
