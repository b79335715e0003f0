//! A scavenger that runs on all fours, long and low, with a crest of spines and a rag of its shroud.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 36.0, hips: 10.0, torso: 42.0, shoulders: 21.0, arm: 52.0 });
    unit.legs(Pallor, Pallor, 5.5).arms(Pallor, Pallor, 5.5);
    unit.put(Body, loft(Team, 5, &[[-11, 12, 16, 0], [7, 9, 12, 0]]));
    let trunk = [[-2, 7, 9, 0], [12, 9, 11, 0], [28, 15, 20, -1], [40, 11, 16, -1], [46, 5, 6, 2]];
    unit.put(Chest, loft(Pallor, 6, &trunk) + loft(Team, 6, &[[13, 11, 14, 0], [23, 15, 19, -1]]));
    let spine = |z, length| horn(Soot, 5, length).yaw(180).pitch(-78).at(-10, 0, z);
    unit.put(Chest, spine(4, 18) + spine(16, 27) + spine(28, 33) + spine(39, 24));
    let brow = loft(Pallor, 6, &[[3, 14, 11, 7], [11, 14, 13, 5], [18, 9, 9, 2], [20, 0, 0, 0]]);
    let jaw = loft(Pallor, 6, &[[-7, 8, 7, 7], [0, 14, 11, 8]]) + disc(Meat, 6, 9).at(9, 0, 0.3);
    let tusks = cone(Bone, 3, 2.6, 10).at(18, 5, 0) + cone(Bone, 3, 2.2, 7).at(12, 9, 0);
    let socket = plate(Soot, 4, &[[-5, -3], [3, -3], [6, 4]]);
    let eye = socket + ball(Lamplight, 4, [2.5, 2.5, 2.0]).at(1, 1, -0.5);
    let ear = plate(Pallor, 4, &[[10, 8], [27, 20], [10, 16]]).yaw(25);
    unit.put(
        Head,
        brow + (jaw + tusks.mirrored()).pitch(24) + ear.mirrored() + eye.pitch(-42).yaw(24).at(14, 5.5, 14).mirrored(),
    );
    let claw = |splay| horn(Bone, 2.8, 23).roll(180 + splay).yaw(180);
    unit.pair(Hand, [-26, 0, 26].into_iter().map(claw).sum());
    let hunch = rest().shift(Body, -18, 0, -6).pitch(Chest, 70).pitch(Head, -72);
    unit.stance = [Left, Right].into_iter().fold(hunch, |pose, side| {
        let arm = pose.turn(Arm(side), -62, 42, 0).pitch(Forearm(side), -66).pitch(Hand(side), -72);
        arm.turn(Thigh(side, 0), -38, 0, 24).pitch(Shin(side, 0), 58)
    });
    unit.walks(220, 0.62).attacks(Gesture::Rake, 0.39, 0.44).casts(0.25, 0.51).eats();
    unit.work_loop("Attack Lumber", Gesture::Rake, 1.1);
    unit.carries(PartGroup::Lumber, log_bundle().pitch(-60).at(-24, 0, 22), 220, 0.62);
    unit.dies(1.67, AfterDeath::Rots)
}
