//! Small animals that only wander.

use super::{anatomy::*, row::*};
use crate::art::{kit::*, props::*, rigs::*};

fn trots(row: &Row, unit: Beast) -> Figure {
    row.beast(unit, Gesture::Thrust, 0.5)
}

/// Adds the Stand and Walk of a type whose `Animprops` is `swim`, which sits `depth` lower.
fn swimming(mut figure: Figure, row: &Row, depth: i32) -> Figure {
    let afloat = figure.standing().clone().shift(Ground, 0, 0, -depth);
    let bob =
        |angle: f32| afloat.clone() + rest().shift(Body, 0, 0, 1.5 * angle.sin()).turn(Body, 0, 5.0 * angle.cos(), 0);
    figure.clip(Clip::cycle("Stand Swim", 2.4, bob)).clip(Clip::cycle("Walk Swim", 0.9, bob).moving(row.speed));
    figure
}

pub fn fleece() -> Shape {
    let tuft = |x, y, z| ball(Linen, 5, [12, 12, 11]).yaw(x * 9).at(x, y, z);
    let tufts = (tuft(11, 8, 12) + tuft(-11, 9, 12)).mirrored() + tuft(0, 0, 18);
    ball(Linen, 7, [25, 18, 16]).up(9) + tufts + ball(Linen, 4, [7, 6, 6]).at(-27, 0, 13)
}

pub fn sheep_head() -> Shape {
    let head = tube(Ash, 5, &[[0, 0, 5, 7], [9, 0, 4, 8], [20, 0, -2, 4]]) + eyes(Linen, 2).pitch(-45).at(14, 0, 8);
    let ear = plate(Ash, 4, &[[5, 8], [13, 10], [18, 4], [10, 4]]).at(5, 0, 0);
    let bell = shell(Team, 6, &[[10, -2], [10, 3]]).pitch(80).up(3) + cone(Gold, 4, 4, 7).at(5, 0, -12);
    head + ear.mirrored() + ball(Linen, 5, [8, 8, 6]).at(4, 0, 12) + bell
}

/// A cloud of wool on four sticks.
pub fn sheep(row: &Row) -> Figure {
    let mut unit = Beast::new([13, 9, 20], [21, 0, 12]);
    unit.legs(Ash, Soot, 2.8).put(Body, fleece()).put(Neck, sheep_head());
    swimming(trots(row, unit), row, 22)
}

pub fn stag(row: &Row) -> Figure {
    let mut unit = Beast::new([16, 6, 32], [19, 0, 7]);
    unit.legs(Leather, Soot, 2.5).put(Body, barrel(Leather, 16, [10, 11]));
    tail(&mut unit, Linen, [-22, 0, 7], [8, 4, 7]);
    let neck = tube(Hide, 5, &[[-2, 0, -3, 8], [7, 0, 17, 5]]) + collar(8).pitch(-50).at(2, 0, 5);
    let head = tube(Leather, 5, &[[3, 0, 19, 4], [9, 0, 19, 6], [22, 0, 15, 3]]) + gaze(Soot, 1.6, [13, 4, 21]);
    let crown = antlers(Bone).scaled(0.75).at(7, 0, 22) + ears(Leather, [5, 21], [14, 23]).at(5, 0, 0);
    unit.put(Neck, neck + head + crown + ball(Soot, 4, [2, 2, 2]).at(22, 0, 16));
    row.beast(unit, Gesture::Thrust, 0.15)
}

/// A low body, and a pointed face.
fn rodent(fur: Paint, paws: Paint, nose: Paint) -> Beast {
    let mut unit = Beast::new([11, 8, 12], [17, 0, 6]);
    unit.legs(fur, paws, 2.8).put(Body, barrel(fur, 11, [13, 10]));
    let head = tube(fur, 6, &[[-3, 0, 2, 6], [6, 0, 3, 9], [20, 0, 0, 2]]) + ball(nose, 4, [3, 3, 3]).at(20, 0, 1);
    unit.put(Neck, head + collar(9).up(1));
    unit
}

pub fn rat(row: &Row) -> Figure {
    let mut unit = rodent(Rock, Rose, Rose);
    tail(&mut unit, Rose, [-19, 0, 0], [38, 3, -4]);
    unit.put(Neck, ball(Rose, 5, [2, 5, 5]).at(4, 7, 11).mirrored() + gaze(Ember, 1.8, [12, 4, 6]));
    trots(row, unit)
}

pub fn raccoon(row: &Row) -> Figure {
    let mut unit = rodent(Stone, Soot, Soot);
    let rings = shell(Soot, 6, &[[7, -2], [7, 2]]).pitch(-75).at(-16, 0, 4).row(3, [8, 0, -2]);
    unit.joint(Tail, Body, [-18, 0, 5]).put(Tail, ball(Stone, 6, [19, 7, 7]).pitch(15).at(-15, 0, 4) + rings);
    let mask = ball(Soot, 5, [4, 9, 4]).at(11, 0, 5) + gaze(Linen, 1.7, [14, 4, 7]);
    unit.put(Neck, mask + ears(Linen, [5, 9], [9, 18]).at(4, 0, 0));
    trots(row, unit)
}

pub fn rabbit(row: &Row) -> Figure {
    let mut unit = rodent(Plaster, Linen, Rose);
    let ear = ball(Plaster, 5, [3, 4, 14]) + ball(Rose, 4, [2, 3, 11]).at(2, 0, 0);
    unit.put(Neck, ear.up(11).roll(-14).pitch(-18).at(4, 3, 8).mirrored() + gaze(Soot, 1.9, [12, 5, 6]));
    unit.put(Body, shag(Snow, [6, 6, 6]).at(-23, 0, 8));
    row.beast(unit, Gesture::Thrust, 0.0)
}

pub fn frog(row: &Row) -> Figure {
    let mut unit = Beast::new([9, 11, 9], [9, 0, 6]);
    stout_legs(&mut unit, Leaf, Olive, 2.8).pair(|side| Thigh(side, 1), ball(Fern, 5, [10, 5, 6]).at(1, 3, 0));
    unit.put(Body, ball(Leaf, 7, [17, 12, 9]).pitch(-18).up(3) + marking(8, 6).pitch(-18).at(-4, 0, 9));
    let eye = ball(Straw, 5, [4, 4, 4]).at(6, 6, 7) + ball(Soot, 4, [2, 2, 2]).at(9, 7, 9);
    unit.put(
        Neck,
        ball(Leaf, 6, [12, 11, 6]).at(5, 0, 2) + ball(Plaster, 6, [10, 10, 5]).at(6, 0, -2) + eye.mirrored(),
    );
    row.beast(unit, Gesture::Thrust, 0.0)
}

pub fn skink(row: &Row) -> Figure {
    let mut unit = Beast::new([12, 8, 8], [16, 0, 3]);
    stout_legs(&mut unit, Amber, Timber, 2.2).put(Body, barrel(Amber, 12, [7, 7]) + marking(14, 4).up(8));
    tail(&mut unit, Azure, [-16, 0, 2], [34, 5, -4]);
    unit.put(Neck, reptile_head(Amber, Plaster, Soot).scaled(0.5).at(3, 0, 1));
    trots(row, unit)
}

pub fn seal(row: &Row) -> Figure {
    let mut unit = Beast::new([14, 9, 9], [19, 0, 8]);
    let flipper = ball(Basalt, 5, [6, 11, 2]).yaw(30);
    unit.pair(|side| Thigh(side, 0), flipper.clone().at(0, 9, -5)).put(Body, barrel(Stone, 14, [10, 13]));
    tail(&mut unit, Stone, [-19, 0, 2], [18, 7, -2]);
    unit.put(Tail, flipper.at(-19, 5, -2).mirrored());
    let muzzle = ball(Linen, 5, [5, 6, 4]).at(13, 0, 7) + ball(Soot, 4, [2, 3, 2]).at(17, 0, 9);
    unit.put(
        Neck,
        ball(Stone, 6, [10, 9, 11]).at(4, 0, 7) + muzzle + gaze(Soot, 2.2, [10, 5, 13]) + collar(11).pitch(-35),
    );
    trots(row, unit)
}

/// A round bird on foot, with wings for arms.
fn fowl(frame: Frame, feathers: Paint) -> Biped {
    let mut unit = Biped::new(frame);
    unit.legs(Gold, Gold, 2.2).pair(Arm, ball(feathers, 5, [8, 3, 12]).at(-2, 1, -8));
    unit.put(Head, shell(Team, 6, &[[10, -2], [8, 2]]));
    unit.stance = rest().turn(Arm(Left), 10, 18, 0).turn(Arm(Right), 10, 18, 0);
    unit
}

fn bird_bones() -> Shape {
    let ribs = shell(Bone, 5, &[[8, -1], [8, 1]]).pitch(80).row(3, [6, 0, 0]);
    let skull = ball(Bone, 5, [5, 5, 5]).at(-15, 0, 4) + cone(Gold, 3, 3, 8).pitch(-90).at(-18, 0, 4);
    cone(Blood, 8, 18, 2) + ribs + skull + beam(Bone, [8, 3, 3], [20, 11, 3], 2).mirrored()
}

pub fn chicken(row: &Row) -> Figure {
    let mut unit = fowl(frame(14, 5, 15, 11, 10), Linen);
    let tail = fin(Rust, 8, &[[-8, 0], [-25, 10], [-19, 14], [-22, 24], [-13, 20], [-6, 10]]);
    unit.put(Chest, ball(Linen, 7, [16, 12, 12]).at(-2, 0, 4) + tail);
    let comb = fin(Meat, 4, &[[8, 13], [8, 20], [4, 17], [1, 22], [-2, 17], [-6, 18], [-3, 11]]);
    let beak = cone(Gold, 4, 3, 8).pitch(95).at(8, 0, 9) + ball(Meat, 4, [2, 2, 4]).at(8, 0, 4);
    unit.put(Head, ball(Linen, 6, [7, 7, 10]).at(2, 0, 6) + comb + beak + gaze(Soot, 1.5, [7, 4, 11]));
    leaving(row.walker(unit, Gesture::Rake), bird_bones())
}

pub fn penguin(row: &Row) -> Figure {
    let mut unit = fowl(frame(12, 5, 24, 12, 10), Soot);
    unit.put(Chest, ball(Soot, 7, [13, 13, 21]).up(8) + ball(Snow, 6, [10, 10, 17]).at(5, 0, 6));
    let cheeks = ball(Gold, 4, [4, 3, 4]).at(1, 7, 5).mirrored() + gaze(Snow, 1.8, [7, 4, 9]);
    unit.put(Head, ball(Soot, 6, [9, 8, 9]).up(6) + cheeks + cone(Ginger, 4, 3, 11).pitch(95).at(7, 0, 6));
    swimming(leaving(row.walker(unit, Gesture::Rake), bird_bones()), row, 22)
}
