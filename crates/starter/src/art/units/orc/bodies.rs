//! The heads, trunks and gear that several of the clans' people share.

use crate::art::{kit::*, props::*, rigs::*};

pub const ORC_SKIN: Paint = Sallow;
pub const TROLL_SKIN: Paint = Teal;

/// Sits on the origin, about 22 tall: all jaw and brow.
pub fn orc_head() -> Shape {
    let head = loft(ORC_SKIN, 6, &[[-3, 10, 11, 5], [5, 13, 14, 3], [16, 11, 11, 1], [22, 5, 5, 0]]);
    let side = cone(Bone, 3, 3, 12).pitch(16).roll(-14).at(14, 6, 2)
        + plate(ORC_SKIN, 4, &[[10, 8], [22, 17], [9, 15]])
        + beam(Soot, [12, 1, 15], [11, 9, 18], 2.6);
    head + side.mirrored() + beam(Blood, [15, -6, 4], [15, 6, 4], 2.4) + eyes(Ember, 2.2).at(12.6, 0, 12.5)
}

/// Sits on the origin: a long nose, long ears, and tusks that sweep outward.
pub fn troll_head() -> Shape {
    let head = loft(TROLL_SKIN, 6, &[[-4, 5, 5, 7], [6, 11, 10, 3], [17, 10, 10, 1], [22, 4, 4, 0]]);
    let side =
        horn(Bone, 2.6, 18).pitch(50).roll(-50).at(10, 5, 1) + plate(TROLL_SKIN, 4, &[[8, 8], [28, 12], [8, 16]]);
    head + side.mirrored() + cone(TROLL_SKIN, 4, 4, 13).pitch(105).at(11, 0, 11) + eyes(Lamplight, 2.4).at(11.6, 0, 15)
}

/// A bare trunk that widens from the waist to the frame's shoulders.
pub fn torso(skin: Paint, frame: Frame) -> Shape {
    let slices = [[0.0, 0.52, 0.62, 0.0], [0.58, 0.76, 0.96, 0.08], [0.88, 0.62, 0.92, 0.0], [1.08, 0.3, 0.4, 0.0]];
    let across = frame.shoulders;
    loft(skin, 6, &slices.map(|[z, depth, width, x]| [z * frame.torso, depth * across, width * across, x * across]))
}

/// Bare to the waist, in a kilt of the team's colour.
pub fn kilted(frame: Frame, skin: Paint, [hand, foot]: [Paint; 2], girth: f32) -> Biped {
    let mut unit = Biped::new(frame);
    unit.legs(skin, foot, girth).arms(skin, hand, girth);
    let round = |z: f32, size: f32| [z, frame.shoulders * size * 0.86, frame.shoulders * size, 0.0];
    let kilt = loft(Team, 6, &[round(-0.42 * frame.leg, 0.92), round(4.0, 0.68)]);
    unit.put(Body, kilt + loft(Timber, 6, &[round(1.0, 0.76), round(8.0, 0.74)])).put(Chest, torso(skin, frame));
    unit
}

/// A left shoulder guard with a spike on it.
pub fn spiked_guard(paint: Paint, radius: i32) -> Shape {
    pauldron(paint, radius) + cone(Bone, 4, radius / 4, radius).roll(-32).at(0, radius / 3, radius / 2)
}

/// A short cloak round the shoulders of a frame.
pub fn mantle(paint: Paint, frame: Frame) -> Shape {
    let Frame { torso, shoulders, .. } = frame;
    let hem = [torso * 0.62, shoulders * 0.9, shoulders * 1.36, -2.0];
    loft(paint, 7, &[hem, [torso + 3.0, shoulders * 0.5, shoulders * 0.7, -2.0]]).rough(1.2, 3)
}

/// `count` feathers that fan out from the origin, facing forward.
pub fn plumes(paints: [Paint; 2], count: i32, length: i32) -> Shape {
    let feather = |index: i32| {
        let outline = [[0, 0], [length / 6, length * 2 / 3], [0, length], [-length / 6, length * 2 / 3]];
        plate(paints[index as usize % 2], 4, &outline).roll((2 * index + 1 - count) * 13)
    };
    (0..count).map(feather).sum()
}

pub fn javelin() -> Shape {
    let point = blade(Steel, &[[0, 44], [7, 54], [0, 76], [-7, 54]]).yaw(-50);
    haft(Wood, 34, 46) + point + lathe(Team, 4, &[[6, 32], [3, 45]])
}

/// A broad, hooked axe.
pub fn war_axe() -> Shape {
    let head = blade(Steel, &[[2, 40], [14, 52], [27, 44], [30, 28], [22, 12], [15, 26], [2, 29]]);
    (haft(Timber, 12, 46) + head + blade(Iron, &[[3, 41], [-16, 36], [3, 28]])).yaw(-40)
}
