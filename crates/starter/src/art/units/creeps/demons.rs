//! Demons, and the faceless things from under the ground.

use super::{anatomy::*, gear::Gear, row::Row};
use crate::art::{kit::*, props::*, rigs::*};

/// Slender, with a bat's wings and a barbed tail.
pub fn temptress(row: &Row, [skin, wings]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(46, 7, 28, 14, 34);
    let mut unit = body(frame, skin, Soot, 4.0, 0.5);
    tail(&mut unit, skin, [-6, 0, 0], [40, 3, 6]);
    unit.put(Tail, cone(Soot, 3, 5, 12).pitch(-70).at(-36, 0, 4));
    let web = plate(wings, 4, &[[2, 0], [22, 28], [50, 14], [38, 4], [40, -14], [26, -8], [18, -22]]);
    let wing = web + tube(Soot, 3, &[[0, 2, 0, 3], [0, 22, 29, 3], [0, 53, 14, 0]]);
    unit.put(
        Chest,
        wing.yaw(24).pitch(-24).at(-8, 2, 22).mirrored() + loft(Soot, 6, &[[6, 10, 11, 1], [21, 12, 14, 2]]),
    );
    let head = loft(skin, 6, &[[0, 4, 4, 4], [8, 9, 9, 2], [17, 9, 9, 1], [21, 4, 4, 0]]);
    let horns = horn(Bone, 3, 20).roll(-26).at(3, 5, 17).mirrored();
    unit.put(Head, head + horns + ball(Soot, 6, [9, 11, 17]).at(-5, 0, 7) + gaze(Lamplight, 2.2, [9, 4, 12]));
    stoop(&mut unit, 0);
    gear.on_walker(row, unit, frame)
}

/// Tall, with a ring of fire between its horns.
pub fn sorcerer(row: &Row, [skin, fire]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(40, 9, 34, 20, 38);
    let mut unit = body(frame, skin, Soot, 5.6, 0.6);
    tail(&mut unit, skin, [-12, 0, -4], [40, 6, -8]);
    let head = loft(skin, 6, &[[-8, 0, 0, 12], [5, 9, 9, 4], [16, 11, 10, 1], [23, 5, 5, 0]]);
    let horns = tube(Soot, 4, &[[0, 6, 17, 5], [0, 19, 25, 4], [0, 18, 40, 3], [0, 9, 49, 0]]).mirrored();
    unit.put(Head, head + horns + ball(fire, 5, [6, 6, 8]).up(35) + gaze(fire, 2.6, [11, 4, 14]));
    stoop(&mut unit, 4);
    gear.on_walker(row, unit, frame)
}

/// A bull-headed soldier, with a furnace in its breastplate.
pub fn guard(row: &Row, [skin, fire]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(36, 11, 38, 25, 42);
    let mut unit = body(frame, skin, Iron, 7.6, 0.58);
    let breastplate = plate(Iron, 14, &[[0, 4], [18, 20], [15, 34], [-15, 34], [-18, 20]]).at(14, 0, 0);
    unit.put(
        Chest,
        breastplate + star(fire).scaled(0.8).at(20, 0, 23) + spines(Bone, 3, 18, [2, 0, 10]).pitch(-45).at(-14, 0, 22),
    );
    let head = tube(skin, 6, &[[-6, 0, 10, 8], [3, 0, 11, 12], [19, 0, 5, 7]]) + ball(Soot, 5, [4, 7, 5]).at(19, 0, 5);
    let horns = tube(Bone, 4, &[[0, 8, 16, 5], [1, 22, 19, 4], [13, 25, 32, 0]]).mirrored();
    unit.put(Head, head + horns + gaze(fire, 2.8, [11, 7, 15]));
    stoop(&mut unit, 10);
    gear.on_walker(row, unit, frame)
}

/// A lean hound with a bare skull, and fire along its spine.
pub fn hound(row: &Row, [hide, fire]: [Paint; 2]) -> Figure {
    let mut unit = Beast::new([25, 12, 38], [33, 0, 12]);
    unit.legs(hide, Soot, 5.2).put(Body, barrel(hide, 25, [13, 20]) + shag(Soot, [16, 21, 19]).at(22, 0, 11));
    let ribs = shell(Bone, 7, &[[17, -2], [17, 2]]).pitch(90).at(-6, 0, 5).row(2, [10, 0, 1]);
    unit.put(Body, ribs + spines(fire, 5, 20, [11, 0, 3]).at(-3, 0, 21));
    tail(&mut unit, hide, [-32, 0, 8], [40, 5, 20]);
    unit.put(Tail, ball(fire, 4, [8, 6, 6]).at(-39, 0, 20));
    unit.put(
        Neck,
        reptile_head(Bone, hide, fire).at(8, 0, 3) + swept_horns(Soot, 28).at(12, 0, 9) + collar(15).at(4, 0, 1),
    );
    row.beast(unit, Gesture::Thrust, 0.15)
}

/// Its head is an egg with one upright eye, and feelers trail from its back.
pub fn faceless(row: &Row, [skin, light]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(30, 11, 36, 23, 44);
    let mut unit = body(frame, skin, Shroud, 7.0, 0.72);
    let feeler = |(splay, paint)| {
        tube(paint, 4, &[[0, 0, 0, 6], [-15, 0, 13, 5], [-15, 0, 31, 3], [-2, 0, 40, 0]]).roll(splay).at(-9, 0, 24)
    };
    unit.put(Chest, [(-62, Shroud), (-24, skin), (24, skin), (62, Shroud)].into_iter().map(feeler).sum());
    let eye = ball(Soot, 5, [4, 6, 11]).at(10, 0, 12) + ball(light, 4, [5, 4, 9]).at(12, 0, 12);
    unit.put(Head, (ball(Pallor, 7, [13, 12, 17]).up(11) + eye).at(6, 0, 0));
    stoop(&mut unit, 14);
    gear.on_walker(row, unit, frame)
}
