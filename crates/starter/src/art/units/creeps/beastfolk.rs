//! Tribes of animals that walk upright.

use super::{anatomy::*, gear::Gear, row::Row};
use crate::art::{kit::*, props::*, rigs::*};

/// A spotted dog-man.
pub fn gnoll(row: &Row, [fur, mane]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(28, 8, 29, 18, 32);
    let mut unit = body(frame, fur, Timber, 5.0, 0.62);
    tail(&mut unit, mane, [-9, 0, 2], [26, 5, 8]);
    let spots = ball(Timber, 4, [5, 4, 5]).at(-7, 12, 15).row(2, [5, 3, 10]).mirrored();
    unit.put(Chest, spots + fin(mane, 10, &[[-12, 6], [-25, 20], [-18, 26], [-20, 38], [-8, 36], [0, 44], [0, 24]]));
    let snout = tube(fur, 5, &[[6, 0, 8, 8], [25, 0, 6, 5]]) + ball(Soot, 4, [5, 5, 4]).at(26, 0, 8);
    let ear = plate(Timber, 6, &[[4, 14], [14, 12], [17, 32]]) + cone(Bone, 3, 2, 7).roll(180).at(20, 4, 3);
    let head = ball(fur, 6, [12, 12, 11]).up(9) + snout + ear.mirrored() + gaze(Ember, 2.8, [9, 5, 15]);
    unit.put(Head, head.at(4, 0, 0));
    stoop(&mut unit, 20);
    gear.on_walker(row, unit, frame)
}

/// A mole in a miner's helmet, with a sack of ore.
pub fn kobold(row: &Row, fur: Paint, gear: Gear) -> Figure {
    let frame = frame(19, 8, 25, 16, 27);
    let mut unit = body(frame, fur, Skin, 5.0, 0.9);
    tail(&mut unit, Skin, [-12, 0, 0], [24, 3, 2]);
    unit.put(Chest, ball(Hide, 6, [11, 13, 13]).at(-17, 0, 15) + shag(Gold, [7, 8, 5]).at(-18, 0, 27));
    let snout = tube(fur, 6, &[[-8, 0, 8, 8], [2, 0, 8, 13], [22, 0, 6, 4]]) + ball(Rose, 5, [5, 6, 5]).at(24, 0, 7);
    let teeth = block(Linen, 2, 5, 7).at(19, 0, -3);
    let helmet = lathe(Rust, 7, &[[15, 15], [11, 18], [9, 24], [0, 27]]).pitch(-12);
    let lamp = ball(Lamplight, 5, [4, 5, 5]).at(7, 0, 24);
    unit.put(Head, (snout + teeth + helmet + lamp + gaze(Soot, 2.6, [13, 6, 12])).at(3, 0, 0));
    stoop(&mut unit, 14);
    gear.on_walker(row, unit, frame)
}

/// The head of a pig, which looks forward from the origin.
pub fn boar_head(hide: Paint, eye: Paint, tusk: i32) -> Shape {
    let skull = tube(hide, 6, &[[-8, 0, 1, 8], [2, 0, 1, 13], [20, 0, -2, 7]]);
    let snout =
        (lathe(Rose, 6, &[[7, 0], [7, 3]]) + disc(Blood, 4, 2).at(0, 3, 3.2).mirrored()).pitch(88).at(19, 0, -2);
    let tusks = horn(Bone, 2.6, tusk).yaw(180).roll(-26).pitch(22).at(14, 6, -6).mirrored();
    skull + snout + tusks + ears(hide, [8, 8], [18, 19]) + gaze(eye, 2.6, [10, 7, 7])
}

/// A boar with a porcupine's back.
pub fn quillboar(row: &Row, [hide, quills]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(22, 9, 29, 19, 30);
    let mut unit = body(frame, hide, Timber, 5.6, 0.85);
    let fan = |(z, lean): (i32, i32)| -> Shape {
        let quill = |splay| cone(quills, 3, 4, 34).pitch(lean).roll(splay).at(-6, 0, z);
        [-48, -16, 16, 48].into_iter().map(quill).sum()
    };
    unit.put(Chest, [(8, -78), (17, -58), (26, -34)].into_iter().map(fan).sum());
    unit.put(Head, boar_head(hide, Ember, 17).at(6, 0, 8));
    stoop(&mut unit, 16);
    gear.on_walker(row, unit, frame)
}

/// The head of a bear, which looks forward from the origin.
pub fn bear_head(fur: Paint, muzzle: Paint, patches: Paint) -> Shape {
    let snout = tube(muzzle, 5, &[[8, 0, -2, 9], [23, 0, -3, 6]]) + ball(Soot, 4, [4, 5, 4]).at(23, 0, 0);
    let ear_and_patch = ball(patches, 5, [3, 6, 6]).at(-2, 11, 12) + ball(patches, 5, [4, 5, 4]).at(9, 6, 6);
    ball(fur, 7, [15, 15, 13]) + snout + ear_and_patch.mirrored() + gaze(Lamplight, 2.2, [12, 6, 8])
}

/// A bear on its hind legs.
pub fn bearfolk(row: &Row, [fur, limbs]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(25, 13, 43, 26, 42);
    let mut unit = body(frame, fur, limbs, 9.0, 0.92);
    unit.put(Chest, shag(limbs, [19, 28, 12]).at(-3, 0, 36) + ball(Plaster, 6, [10, 16, 17]).at(16, 0, 14));
    unit.put(Head, bear_head(fur, Plaster, limbs).at(8, 0, 10));
    stoop(&mut unit, 10);
    gear.on_walker(row, unit, frame)
}

/// A bear's bulk in feathers, with an owl's face.
pub fn owlbear(row: &Row) -> Figure {
    let mut unit = Biped::new(Frame { leg: 28.0, hips: 15.0, torso: 50.0, shoulders: 31.0, arm: 50.0 });
    unit.legs(Leather, Gold, 9.5).arms(Leather, Timber, 9.5);
    unit.pair(
        Forearm,
        plate(Linen, 5, &[[4, 8], [27, 6], [19, -2], [26, -10], [16, -13], [19, -24], [4, -18]]).yaw(40),
    );
    unit.pair(Hand, horn(Bone, 3.4, 22).roll(180).yaw(180).up(-4).row(3, [0, 7, 0]));
    unit.put(
        Body,
        plate(Team, 9, &[[0, 0], [18, 22], [7, 22], [0, 32], [-7, 22], [-18, 22]]).pitch(-100).at(-16, 0, 4),
    );
    let trunk = loft(Leather, 8, &[[-12, 17, 20, 0], [8, 28, 30, 0], [30, 27, 32, -2], [52, 15, 22, -2]]).rough(2, 6);
    let ruff = cone(Timber, 3, 9, 22).pitch(112).at(16, 0, 47).around(9);
    unit.put(Chest, trunk + ruff + ball(Linen, 7, [14, 20, 26]).rough(1.5, 2).at(17, 0, 18));
    let eye = (cone(Linen, 7, 10, 2) + cone(Lamplight, 6, 6, 4) + cone(Soot, 5, 3, 6)).pitch(80).yaw(16).at(15, 8, 14);
    let tuft = plate(Timber, 7, &[[0, 19], [16, 20], [27, 38]]).at(11, 0, 0);
    let beak = horn(Gold, 5, 15).pitch(100).at(15, 0, 9);
    unit.put(Head, (ball(Leather, 7, [18, 21, 16]).up(12) + (eye + tuft).mirrored() + beak).pitch(-22).at(4, 0, 0));
    unit.stance = super::gear::reaching(unit.stance.clone().pitch(Chest, 12));
    row.walker(unit, Gesture::Rake)
}

/// A goat-legged reveller with a ram's horns.
pub fn satyr(row: &Row, [skin, fleece]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(38, 8, 29, 17, 36);
    let mut unit = body(frame, skin, fleece, 4.6, 0.55);
    unit.pair(|side| Thigh(side, 0), shag(fleece, [10, 8, 14]).up(-10));
    tail(&mut unit, fleece, [-8, 0, 2], [30, 3, 16]);
    let head = loft(skin, 6, &[[-1, 5, 5, 6], [8, 10, 9, 3], [17, 10, 10, 1], [22, 4, 4, 0]]);
    let curl = tube(Straw, 4, &[[4, 5, 18, 5], [-3, 11, 29, 5], [-13, 16, 21, 4], [-7, 20, 9, 3], [5, 22, 12, 0]]);
    let hair = cone(fleece, 4, 5, 14).pitch(165).at(8, 0, 3) + shag(fleece, [9, 10, 13]).at(-6, 0, 9);
    unit.put(Head, head + curl.mirrored() + hair + gaze(Witchlight, 2.4, [10, 4, 14]));
    stoop(&mut unit, 10);
    gear.on_walker(row, unit, frame)
}

/// A walrus in a fur coat.
pub fn walrus(row: &Row, [hide, coat]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(22, 14, 44, 27, 40);
    let mut unit = body(frame, coat, hide, 8.5, 1.05);
    unit.put(Chest, shag(Snow, [21, 25, 9]).up(40) + shell(Leather, 7, &[[29, 3], [30, 9]]).stretched(0.95, 1.05, 1));
    let cheek =
        ball(Plaster, 5, [7, 8, 6]).at(14, 6, 8) + tube(Bone, 4, &[[16, 7, 6, 3], [23, 8, -8, 3], [24, 7, -24, 0]]);
    let head = ball(hide, 7, [16, 16, 15]).up(11) + cheek.mirrored() + ball(Soot, 4, [4, 5, 3]).at(18, 0, 13);
    unit.put(Head, (head + gaze(Soot, 2.6, [12, 7, 18])).at(4, 0, 2));
    stoop(&mut unit, 2);
    gear.on_walker(row, unit, frame)
}
