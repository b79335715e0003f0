//! Trolls and ogres.

use super::{anatomy::*, gear::Gear, row::Row};
use crate::art::{kit::*, props::*};

/// Lanky, with tusks and a crest.
pub fn troll(row: &Row, [skin, hair]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(44, 8, 33, 19, 42);
    let mut unit = body(frame, skin, skin, 5.6, 0.5);
    unit.pair(Forearm, shell(Linen, 5, &[[7, -16], [7, -8]])).put(Chest, shag(Hide, [14, 19, 7]).at(-2, 0, 29));
    let head = loft(skin, 6, &[[-3, 6, 6, 6], [7, 11, 10, 3], [18, 10, 10, 1], [22, 4, 4, 0]]);
    let tusks = horn(Bone, 2.6, 17).pitch(36).roll(-24).at(10, 5, 1).mirrored();
    let crest = fin(hair, 9, &[[10, 18], [12, 36], [3, 30], [-3, 42], [-9, 29], [-22, 32], [-12, 10]]);
    let nose = cone(skin, 4, 4, 13).pitch(105).at(11, 0, 11);
    unit.put(Head, head + nose + tusks + ears(skin, [8, 12], [28, 19]) + crest + gaze(Lamplight, 2.6, [10, 5, 15]));
    stoop(&mut unit, 16);
    gear.on_walker(row, unit, frame)
}

/// A pot-bellied giant with a topknot.
pub fn ogre(row: &Row, skin: Paint, gear: Gear) -> Figure {
    let frame = frame(30, 14, 46, 29, 46);
    let mut unit = body(frame, skin, skin, 9.5, 0.92);
    unit.pair(Forearm, shell(Iron, 6, &[[11, -16], [12, -7]]));
    unit.put(Body, loft(Leather, 7, &[[2, 26, 30, 1], [9, 26, 30, 2]]) + skull(Soot).scaled(0.7).at(27, 0, 4));
    unit.put(Chest, shell(Leather, 8, &[[33, -4], [33, 4]]).stretched(0.8, 1.05, 1).roll(38).at(1, 0, 24));
    let head = loft(skin, 6, &[[-2, 12, 13, 4], [8, 14, 14, 3], [18, 10, 11, 1], [23, 4, 4, 0]]);
    let mouth = beam(Blood, [15, -7, 5], [15, 7, 5], 3) + cone(Bone, 3, 2.6, 10).at(16, 6, 3).mirrored();
    let brow = beam(Timber, [12, -8, 17], [12, 8, 17], 3) + eyes(Soot, 2.2).at(13.4, 0, 13);
    let topknot = tube(Soot, 4, &[[0, 0, 20, 4], [-3, 0, 31, 5], [-16, 0, 30, 0]]);
    unit.put(Head, (head + mouth + brow + topknot).at(6, 0, 0));
    stoop(&mut unit, 4);
    gear.on_walker(row, unit, frame)
}
