//! Cavalry: a lancer on a white charger, and a crowned revenant on a dead horse.

use crate::art::{kit::*, props::*, rigs::*};

fn mounted(coat: Paint, mane: Paint, armour: Paint, eye: Paint) -> Beast {
    let mut unit = Beast::new([30, 10, 54], [36, 0, 10]);
    unit.legs(coat, mane, 5.4);
    let caparison = loft(Team, 8, &[[-10, 56, 30, -2], [14, 52, 26, -2], [26, 42, 12, -3]]);
    let hem = loft(armour, 8, &[[-15, 58, 31, -2], [-9, 58, 31, -2]]);
    let tail = tube(mane, 4, &[[-44, 0, 20, 3], [-60, 0, 20, 8], [-70, 0, 0, 7], [-68, 0, -22, 0]]);
    let greave = tube(armour, 5, &[[-4, 8, 32, 8], [12, 24, 18, 7], [8, 31, -2, 6], [20, 32, -7, 3]]);
    let saddle = loft(Leather, 6, &[[22, 24, 19, -6], [30, 20, 14, -7]]);
    let rosette = star(armour).scaled(1.2).pitch(-35).yaw(118).at(-32, 21, 14);
    unit.put(Body, caparison + saddle + rosette.mirrored() + hem + tail + greave.mirrored());
    let neck = tube(coat, 6, &[[-4, 0, -4, 16], [10, 0, 20, 12], [18, 0, 36, 10]]);
    let crest = plate(mane, 13, &[[-18, 12], [-13, 32], [0, 45], [16, 52], [10, 30]]).yaw(-90);
    let head = tube(coat, 6, &[[-6, 0, 0, 8], [8, 0, 0, 11], [26, 0, -2, 7], [34, 0, -2, 7]]);
    let chamfron = plate(armour, 9, &[[0, -2], [8, 9], [4, 29], [-4, 29], [-8, 9]]).pitch(100).up(11);
    let ear_and_eye = cone(coat, 3, 4, 14).pitch(-25).at(0, 6, 6) + ball(eye, 4, [3, 3, 3]).at(12, 9, 3);
    unit.put(Neck, neck + crest + (head + chamfron + ear_and_eye.mirrored()).pitch(24).at(18, 0, 40));
    Frame::SOLDIER.upper_body(&mut unit, [-6, 0, 28]);
    Frame::SOLDIER.arms(&mut unit, Iron, armour, 6.0);
    unit.put(Chest, loft(armour, 6, &[[0, 12, 14, 0], [20, 16, 19, 2], [29, 13, 17, 1], [33, 8, 8, 1]]));
    unit.stance = Frame::guard().turn(Hand(Left), -14, 0, 55);
    unit
}

pub fn knight() -> Figure {
    let mut unit = mounted(Linen, Leather, Steel, Soot);
    let slit = decal(Soot, &[[-6, 12], [6, 12], [6, 16], [-6, 16]]).at(11.6, 0, 0);
    let helm = lathe(Steel, 6, &[[12, 0], [13, 20], [5, 28]]) + slit + beam(Gold, [12, 0, 2], [12, 0, 22], 2.4);
    let plume = tube(Team, 5, &[[0, 0, 26, 2], [-4, 0, 37, 7], [-17, 0, 38, 7], [-29, 0, 24, 0]]);
    unit.put(Head, helm + plume).pair(Arm, pauldron(Gold, 13));
    let lance = lathe(Wood, 5, &[[2, -24], [3, 6], [9, 7], [4, 18], [3, 88]]) + cone(Steel, 4, 6, 22).up(86);
    let pennant = blade(Team, &[[-1, 84], [-30, 82], [-20, 75], [-30, 67], [-1, 66]]).yaw(40);
    unit.put(Hand(Right), lance + pennant).put(Hand(Left), kite_shield().scaled(0.85));
    unit.stance = unit.stance.clone().turn(Hand(Right), 6, -8, 0);
    unit.walks(380, 0.62, 0.12).attacks(Gesture::Thrust, 0.66, 0.44).casts(0.3, 0.51);
    unit.dies(5.1, AfterDeath::Rots)
}

pub fn death_knight() -> Figure {
    let mut unit = mounted(Rot, Soot, Iron, Witchlight);
    unit.put(Neck, horn(Bone, 4, 26).roll(-50).pitch(-30).at(20, 6, 46).mirrored());
    let crown = shell(Gold, 6, &[[13, 20], [14, 25]]) + cone(Gold, 3, 4, 14).pitch(12).at(11, 0, 23).around(6);
    unit.put(Head, (skull(Witchlight).scaled(1.2).up(14) + crown).pitch(-14).at(3, 0, 0));
    unit.pair(Arm, pauldron(Shroud, 15) + horn(Bone, 4, 20).yaw(90).roll(-20).at(0, 6, 7));
    unit.put(Cape, cape(Shroud, 26, 44, 12).pitch(26)).put(Hand(Right), sword(Witchlight, Iron, 76));
    unit.walks(380, 0.66, 0.12).attacks(Gesture::Chop, 0.56, 0.41).casts(0.452, 1.008);
    unit.dies(3.0, AfterDeath::Dissipates(0x90ff70)).scaled(1.08)
}
