//! Fish that have come ashore.

use super::{anatomy::*, gear::*, row::Row};
use crate::art::{kit::*, rigs::*};

const FRAME: Frame = frame(24, 9, 20, 15, 29);

fn teeth(count: u16, length: i32) -> Shape {
    cone(Bone, 3, 2.2, length).row(count, [0, 5, 0])
}

/// An angler fish on frog's legs, with a lamp over its mouth.
fn angler_body([scales, fins, lamp]: [Paint; 3]) -> Biped {
    let mut unit = body(FRAME, scales, fins, 3.8, 0.8);
    let head = ball(scales, 7, [20, 17, 14]).at(3, 0, 9) + ball(Plaster, 6, [18, 16, 7]).at(9, 0, -1);
    let mouth = ball(Blood, 6, [15, 14, 3]).at(10, 0, 4) + teeth(4, 9).at(23, 0, 1);
    let eye = ball(Linen, 5, [5, 5, 5]).at(13, 10, 16) + ball(Soot, 4, [3, 3, 3]).at(16, 11, 18);
    let lure = tube(fins, 3, &[[6, 0, 20, 2], [14, 0, 36, 2], [27, 0, 34, 1]]) + ball(lamp, 5, [5, 5, 5]).at(29, 0, 31);
    let gill = plate(fins, 3, &[[13, 6], [27, 0], [24, 9], [29, 18], [13, 14]]).yaw(25);
    let back = fin(fins, 4, &[[-2, 20], [-9, 32], [-14, 23], [-25, 26], [-21, 14], [-30, 9], [-13, 2]]);
    unit.put(Head, head + mouth + (eye + gill).mirrored() + lure + back);
    stoop(&mut unit, 12);
    unit
}

pub fn angler(row: &Row, colours: [Paint; 3], gear: Gear) -> Figure {
    gear.on_walker(row, angler_body(colours), FRAME)
}

/// It eats corpses.
pub fn flesheater(row: &Row) -> Figure {
    let mut unit = angler_body([Meat, Bone, Ember]);
    unit.eats();
    Gear(Weapon::Claws, Garb::Bare).on_walker(row, unit, FRAME)
}

/// A hammerhead shark, with a tall fin and a tail.
pub fn sharkfolk(row: &Row, [skin, fins]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(26, 10, 32, 19, 34);
    let mut unit = body(frame, skin, fins, 5.6, 0.75);
    tail(&mut unit, skin, [-8, 0, 2], [38, 10, -6]);
    unit.put(Tail, fin(fins, 5, &[[-28, -5], [-46, 14], [-40, -5], [-45, -18]]));
    let belly = ball(Linen, 6, [8, 12, 15]).at(10, 0, 13);
    unit.put(Chest, belly + fin(fins, 7, &[[-8, 6], [-22, 18], [-36, 42], [-6, 32]]));
    let head = tube(skin, 6, &[[-6, 0, 0, 11], [6, 0, 9, 12], [22, 0, 11, 6]]);
    let hammer = ball(skin, 6, [8, 23, 5]).at(21, 0, 12) + gaze(Lamplight, 3.6, [22, 20, 13]);
    let jaw = ball(Meat, 5, [9, 9, 4]).at(14, 0, 2) + teeth(3, 6).at(21, 0, 1);
    unit.put(Head, head + hammer + jaw);
    stoop(&mut unit, 18);
    gear.on_walker(row, unit, frame)
}
