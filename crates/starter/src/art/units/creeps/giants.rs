//! Apes of the wilds, and giants of the sea.

use super::{anatomy::*, gear::Gear, row::Row};
use crate::art::{kit::*, props::*, rigs::*};

const APE: Frame = frame(28, 13, 46, 29, 56);

fn ape(fur: Paint, mane: Paint, paws: Paint) -> Biped {
    let mut unit = body(APE, fur, paws, 9.0, 0.66);
    unit.put(Chest, shag(mane, [23, 31, 17]).at(-6, 0, 37) + ball(paws, 6, [9, 16, 15]).at(14, 0, 22));
    unit.pair(Forearm, shag(mane, [12, 12, 13]).up(-8));
    stoop(&mut unit, 22);
    unit
}

fn ape_head(fur: Paint, skin: Paint, eye: Paint) -> Shape {
    let head =
        loft(fur, 6, &[[-4, 13, 14, 0], [12, 14, 14, 0], [26, 5, 5, -4]]) + ball(skin, 6, [8, 11, 11]).at(9, 0, 8);
    let mouth = ball(skin, 5, [8, 9, 6]).at(15, 0, 1) + cone(Bone, 3, 2.4, 9).at(20, 5, 0).mirrored();
    (head + mouth + beam(fur, [15, -9, 15], [15, 9, 15], 4) + gaze(eye, 2.6, [16, 5, 11])).at(10, 0, 2)
}

pub fn sasquatch(row: &Row, [fur, mane]: [Paint; 2], gear: Gear) -> Figure {
    let mut unit = ape(fur, mane, Hide);
    unit.put(Head, ape_head(mane, Hide, Soot));
    gear.on_walker(row, unit, APE)
}

/// An ape so old that ferns grow on it.
pub fn jungle_ape(row: &Row, gear: Gear) -> Figure {
    let mut unit = ape(Ash, Needle, Basalt);
    let frond = plate(Leaf, 3, &[[0, 0], [7, 18], [0, 34], [-7, 18]]).pitch(55).around(6);
    unit.put(Chest, (frond + ball(Rose, 5, [6, 6, 5]).up(5)).pitch(-45).at(-19, 0, 45));
    unit.put(Head, ape_head(Ash, Meat, Lamplight));
    gear.on_walker(row, unit, APE)
}

/// White, with the skull of a stag for a face.
pub fn wendigo(row: &Row, gear: Gear) -> Figure {
    let mut unit = ape(Marble, Snow, Basalt);
    let face = beast_skull().scaled(1.25).pitch(18).at(4, 0, 4) + gaze(Moonlight, 3, [22, 6, 12]);
    unit.put(Head, ball(Basalt, 6, [13, 13, 13]).at(3, 0, 7) + face + antlers(Timber).scaled(1.3).at(10, 0, 14));
    gear.on_walker(row, unit, APE)
}

/// Bearded with weed, with coral and a shell on its shoulders.
pub fn sea_giant(row: &Row, [skin, coral]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(46, 15, 52, 32, 56);
    let mut unit = body(frame, skin, skin, 10.5, 0.68);
    let conch = lathe(Plaster, 6, &[[17, -5], [18, 4], [10, 9], [11, 14], [5, 18], [0, 30]]).roll(-35);
    unit.put(Arm(Right), conch.flipped()).put(Arm(Left), shag(Rock, [15, 14, 10]).up(4) + antlers(coral).yaw(60).up(8));
    let barnacles = lathe(Bone, 5, &[[6, 0], [3, 6]]).pitch(-70).at(-20, 0, 34).row(3, [0, 13, 5]);
    unit.put(Chest, barnacles);
    let head = loft(skin, 6, &[[-2, 11, 11, 3], [14, 14, 13, 2], [26, 7, 7, 0]])
        + cone(skin, 4, 4, 8).pitch(100).at(13, 0, 12);
    let weed = tube(Moss, 3, &[[11, 0, 8, 5], [20, 0, -6, 6], [22, 0, -26, 0]]).row(3, [0, 7, 0]);
    let crest = fin(coral, 6, &[[10, 22], [8, 38], [0, 30], [-8, 38], [-11, 27], [-20, 27], [-10, 10]]);
    unit.put(Head, (head + weed + crest + gaze(Moonlight, 3, [13, 6, 17])).at(4, 0, 0));
    stoop(&mut unit, 8);
    gear.on_walker(row, unit, frame)
}
