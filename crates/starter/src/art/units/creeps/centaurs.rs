//! A trunk over four legs: centaurs, their larger cousins, and a bandit on a horse.

use super::{anatomy::*, gear::Gear, row::Row};
use crate::art::{kit::*, props::*, rigs::*};

const FRAME: Frame = frame(0, 0, 31, 18, 34);

fn horse(coat: Paint, hair: Paint) -> Beast {
    let mut unit = Beast::new([24, 10, 44], [30, 0, 10]);
    unit.legs(coat, Soot, 4.8).put(Body, barrel(coat, 24, [17, 17]));
    unit.put(Body, tube(Team, 7, &[[-17, 0, 7, 18], [6, 0, 7, 18]]));
    unit.joint(Tail, Body, [-34, 0, 12]).put(Tail, tube(hair, 4, &[[0, 0, 0, 3], [-13, 0, -2, 7], [-19, 0, -30, 0]]));
    unit
}

fn with_trunk(unit: &mut Beast, frame: Frame, waist: [i32; 3], skin: Paint, girth: f32) {
    frame.upper_body(unit, waist);
    frame.arms(unit, skin, skin, girth);
    unit.put(Chest, trunk(skin, frame, 0.7));
}

pub fn centaur(row: &Row, [coat, hair]: [Paint; 2], gear: Gear) -> Figure {
    let mut unit = horse(coat, hair);
    with_trunk(&mut unit, FRAME, [24, 0, 18], Skin, 5.2);
    let mane = fin(hair, 15, &[[9, 21], [2, 31], [-12, 27], [-21, 8], [-19, -14], [-6, 4]]);
    let beard = cone(hair, 4, 7, 17).pitch(160).at(8, 0, 6);
    unit.put(Head, face() + mane + beard + ears(coat, [10, 15], [19, 25]));
    unit.put(Chest, shag(hair, [15, 16, 6]));
    gear.on_beast(row, unit, FRAME, 0.15)
}

/// A giant on the body of a musk ox.
pub fn ox_giant(row: &Row, [coat, skin]: [Paint; 2], gear: Gear) -> Figure {
    let (mut unit, frame) = (Beast::new([27, 17, 42], [34, 0, 10]), frame(0, 0, 40, 27, 46));
    stout_legs(&mut unit, coat, Bone, 8.6)
        .put(Body, shag(coat, [50, 30, 27]).at(-4, 0, 8) + marking(22, 17).at(-16, 0, 33));
    with_trunk(&mut unit, frame, [25, 0, 24], skin, 8.4);
    unit.put(Chest, shag(coat, [19, 29, 12]).at(-5, 0, 35));
    let horns = tube(Bone, 4, &[[2, 0, 22, 7], [2, 16, 20, 6], [6, 25, 7, 4], [15, 33, 18, 0]]).mirrored();
    let head = ball(skin, 6, [13, 13, 13]).at(3, 0, 10) + shag(coat, [9, 12, 12]).at(11, 0, -3);
    unit.put(Head, (head + horns + gaze(Lamplight, 2.6, [14, 5, 13])).at(4, 0, 2));
    gear.on_beast(row, unit, frame, 0.5)
}

/// A wingless dragon with hands.
pub fn dragonkin(row: &Row, [scales, frill]: [Paint; 2], gear: Gear) -> Figure {
    let mut unit = Beast::new([21, 14, 30], [28, 0, 10]);
    stout_legs(&mut unit, scales, Bone, 6.0)
        .put(Body, barrel(scales, 21, [16, 18]) + spines(frill, 3, 14, [11, 0, 0]).at(-12, 0, 19));
    tail(&mut unit, scales, [-28, 0, 5], [52, 12, -12]);
    with_trunk(&mut unit, FRAME, [21, 0, 18], scales, 5.6);
    unit.put(Chest, ball(Plaster, 6, [8, 11, 16]).at(10, 0, 13) + loft(Team, 7, &[[-6, 19, 20, -1], [4, 14, 16, 0]]));
    let ruff = plate(frill, 4, &[[6, 2], [23, 4], [17, 12], [22, 23], [6, 17]]).yaw(25).mirrored();
    unit.put(Head, reptile_head(scales, Plaster, Lamplight).scaled(0.85).up(11) + ruff + swept_horns(Bone, 20).up(16));
    gear.on_beast(row, unit, FRAME, 0.5)
}

pub fn bandit_lord(row: &Row, gear: Gear) -> Figure {
    let mut unit = horse(Ash, Soot);
    let neck = tube(Ash, 6, &[[-4, 0, -4, 14], [8, 0, 16, 10], [13, 0, 28, 8]]);
    let head =
        tube(Ash, 6, &[[8, 0, 31, 7], [18, 0, 28, 9], [38, 0, 17, 5]]) + ears(Ash, [4, 36], [8, 48]).at(11, 0, 0);
    let blaze = beam(Linen, [20, 0, 35], [36, 0, 23], 4) + gaze(Ember, 2.4, [22, 7, 30]);
    unit.put(Neck, neck + head + blaze + fin(Soot, 9, &[[-14, 8], [-8, 28], [8, 41], [6, 20]]));
    unit.put(Body, tube(Leather, 5, &[[-5, 7, 26, 7], [9, 19, 14, 6], [5, 22, -6, 5], [16, 23, -10, 3]]).mirrored());
    with_trunk(&mut unit, FRAME, [-6, 0, 25], Iron, 5.6);
    unit.put(Head, super::outlaws::masked_face() + shag(Soot, [12, 13, 7]).at(-1, 0, 21));
    gear.on_beast(row, unit, FRAME, 0.15)
}
