//! Bandits, hedge wizards and exiles.

use super::{anatomy::*, gear::Gear, row::Row};
use crate::art::{kit::*, props::*, rigs::*};

const MAN: Frame = frame(36, 9, 32, 19, 33);

fn clothed(coat: Paint) -> Biped {
    let mut unit = body(MAN, coat, Leather, 5.8, 0.68);
    unit.put(Chest, loft(Timber, 7, &[[0, 14, 16, 1], [5, 15, 17, 1]]) + block(Gold, 3, 6, 6).at(15, 0, 0));
    stoop(&mut unit, 3);
    unit
}

/// A face behind a scarf.
pub fn masked_face() -> Shape {
    face() + loft(Team, 6, &[[-5, 7, 9, 6], [2, 13, 13, 2], [10, 14, 13, 2]])
}

/// Masked, under a broad hat with a feather.
pub fn bandit(row: &Row, [coat, hat]: [Paint; 2], gear: Gear) -> Figure {
    let mut unit = clothed(coat);
    let feather = fin(Meat, 4, &[[0, 2], [-8, 15], [-24, 18], [-12, 5]]).roll(-25).at(0, 9, 0);
    let hat = lathe(hat, 7, &[[19, 0], [11, 3], [9, 11]]) + feather;
    unit.put(Head, masked_face() + hat.pitch(-14).at(-1, 0, 19));
    gear.on_walker(row, unit, MAN)
}

pub fn wizard(row: &Row, [cloth, beard]: [Paint; 2], gear: Gear) -> Figure {
    let mut unit = clothed(cloth);
    let hat = loft(cloth, 7, &[[0, 20, 20, 0], [4, 11, 11, 0], [22, 6, 6, -3], [33, 0, 0, -14]]);
    let hat = hat + shell(Gold, 7, &[[13, 3], [10, 9]]);
    let beard = loft(beard, 5, &[[-18, 0, 0, 17], [0, 6, 9, 11], [7, 6, 10, 8]]);
    unit.put(Head, face() + beard + hat.pitch(-18).at(-1, 0, 20));
    gear.on_walker(row, unit, MAN)
}

/// A hunched orc, who wears the skull of a beast.
pub fn warlock(row: &Row, gear: Gear) -> Figure {
    let frame = frame(32, 10, 34, 22, 36);
    let mut unit = body(frame, Fern, Fern, 6.4, 0.7);
    let head = loft(Fern, 6, &[[-2, 11, 12, 5], [8, 13, 13, 3], [20, 8, 9, 0]]);
    let tusks = cone(Bone, 3, 2.6, 11).at(15, 6, 1).mirrored();
    let helm = beast_skull().at(-8, 0, 15) + swept_horns(Soot, 26).up(24);
    unit.put(Head, head + tusks + helm + ears(Fern, [11, 9], [22, 14]) + gaze(Ember, 2.6, [13, 5, 11]));
    stoop(&mut unit, 18);
    gear.on_walker(row, unit, frame)
}

/// A wanderer of the wastes, in a hat of straw and a cape of reeds.
pub fn exile(row: &Row, [skin, reeds]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(40, 9, 35, 20, 40);
    let mut unit = body(frame, skin, Linen, 5.4, 0.6);
    unit.put(Chest, loft(reeds, 9, &[[12, 19, 25, -4], [35, 10, 15, -1]]).rough(2, 5));
    let mask = plate(Bone, 7, &[[0, -6], [9, 6], [9, 18], [-9, 18], [-9, 6]]).at(10, 0, 0);
    let hat = lathe(Straw, 8, &[[24, 0], [0, 13]]).faceted() + cone(Team, 8, 9, 7).up(8);
    let head = ball(skin, 6, [11, 11, 13]).up(10) + mask + gaze(Moonlight, 2.4, [12, 4, 11]);
    unit.put(Head, head + hat.pitch(-20).at(-2, 0, 20));
    stoop(&mut unit, 14);
    gear.on_walker(row, unit, frame)
}

/// A spell gone wrong: one huge arm, a hump full of crystals, and a small second head.
pub fn mutant(row: &Row, [skin, crystal]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(26, 9, 28, 17, 34);
    let mut unit = body(frame, skin, skin, 4.6, 0.75);
    unit.put(Arm(Right), shag(Meat, [11, 11, 14]).up(-4)).put(Forearm(Right), shag(skin, [11, 11, 15]).up(-10));
    let crystals = cone(crystal, 4, 4, 24).pitch(28).around(3).pitch(-35).at(-12, -4, 30);
    let twin = face().scaled(0.5).roll(-30).at(3, 14, 27);
    unit.put(Chest, shag(skin, [14, 15, 13]).at(-8, -4, 25) + crystals + twin);
    let eye = ball(Linen, 5, [5, 5, 5]).at(9, -4, 12) + ball(Soot, 4, [3, 3, 3]).at(13, -4, 13);
    let head = ball(skin, 6, [11, 11, 11]).up(8) + eye + ball(Soot, 4, [2, 2, 2]).at(9, 5, 10);
    unit.put(Head, (head + beam(Blood, [9, -5, 4], [9, 5, 2], 3)).roll(14).at(5, 0, 0));
    stoop(&mut unit, 20);
    gear.on_walker(row, unit, frame)
}

/// A skeleton in a hood, or in a horned helmet over a tusked jaw.
pub fn skeleton(row: &Row, helmeted: bool, gear: Gear) -> Figure {
    let mut unit = crate::art::units::undead::bare_bones();
    let horns = horn(Bone, 4, 22).roll(-62).at(0, 10, 24) + cone(Bone, 3, 2.6, 13).at(14, 6, 2);
    let helmet = lathe(Rust, 6, &[[15, 21], [12, 29], [0, 35]]) + horns.mirrored();
    let hood = loft(Moss, 6, &[[2, 11, 14, -6], [20, 14, 16, -3], [32, 9, 9, -4], [36, 0, 0, -20]]);
    unit.put(Head, if helmeted { helmet } else { hood });
    unit.rises();
    gear.on_walker(row, unit, frame(36, 8, 29, 16, 32))
}
