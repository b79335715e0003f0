//! Dragons, harpies and birds.

use super::{anatomy::*, gear::*, row::Row};
use crate::art::{kit::*, props::*, rigs::*};

/// `[scales, wings, eyes]`, and how much larger than usual its head is.
fn winged_reptile(row: &Row, [scales, wings, eye]: [Paint; 3], [neck, span]: [i32; 2], head: f32, beat: f32) -> Figure {
    let mut unit = Flyer::new(16, [[10, 10, 9], [24, 0, 4], [-26, 0, 0]], span, beat);
    unit.webbed_wings(scales, wings);
    let leg = |x| {
        tube(scales, 4, &[[x, 11, -3, 8], [x + 6, 16, -17, 5], [x - 8, 15, -25, 3]])
            + cone(Bone, 3, 4, 9).pitch(-130).at(x - 7, 15, -24)
    };
    let belly = ball(Plaster, 6, [26, 12, 10]).at(3, 0, -7);
    let back = spines(Bone, 4, 12, [11, 0, 1]).up(14) + marking(22, 11).at(0, 0, 14);
    unit.put(Body, ball(scales, 7, [34, 17, 16]) + belly + back + (leg(15) + leg(-17)).mirrored());
    let reach = neck * 2 + 14;
    let tail = tube(scales, 5, &[[4, 0, 0, 11], [-reach / 3, 0, -5, 7], [-reach * 2 / 3, 0, -4, 4], [-reach, 0, 2, 2]]);
    let barb = plate(wings, 4, &[[0, 4], [11, -4], [0, -22], [-11, -4]]).pitch(90).at(-reach, 0, 2);
    unit.put(Tail, tail + barb);
    let throat = tube(scales, 5, &[[-4, 0, -2, 12], [neck / 2, 0, neck / 5, 8], [neck, 0, neck / 2, 7]]);
    let skull = reptile_head(scales, Plaster, eye) + swept_horns(Bone, 24).at(4, 0, 8);
    unit.put(Neck, throat + skull.scaled(head).at(neck, 0, neck / 2));
    row.flyer(unit, Gesture::Thrust)
}

pub fn dragon(row: &Row, colours: [Paint; 3]) -> Figure {
    winged_reptile(row, colours, [28, 100], 0.9, 1.3)
}

/// All head, on stubby wings.
pub fn whelp(row: &Row, colours: [Paint; 3]) -> Figure {
    winged_reptile(row, colours, [12, 72], 1.15, 0.7)
}

/// A woman with the wings, tail and talons of a hawk.
pub fn harpy(row: &Row, [coverts, flights]: [Paint; 2], gear: Gear) -> Figure {
    let frame = frame(0, 0, 22, 11, 24);
    let mut unit = Flyer::new(11, [[-6, 5, 18], [4, 0, 8], [-8, 0, -2]], 62, 0.8);
    unit.feathered_wings(coverts, flights);
    frame.upper_body(&mut unit, [2, 0, 4]);
    frame.arms(&mut unit, Pallor, Pallor, 2.8);
    let talons = horn(Gold, 2, 9).pitch(115).around(3).at(6, 7, -19);
    let leg = tube(coverts, 4, &[[0, 5, 0, 6], [7, 7, -9, 4]]) + beam(Gold, [7, 7, -9], [6, 7, -20], 2.6) + talons;
    unit.put(Body, ball(coverts, 6, [12, 10, 10]) + leg.mirrored()).put(Tail, tail_feathers(Team, 28).pitch(-20));
    unit.put(Chest, trunk(Pallor, frame, 0.6) + shag(coverts, [9, 11, 6]).at(2, 0, 13));
    let head = ball(Pallor, 6, [8, 8, 9]).up(8) + cone(Gold, 3, 2.4, 7).pitch(105).at(7, 0, 7);
    let hair = fin(flights, 15, &[[7, 15], [-2, 25], [-6, 18], [-19, 19], [-12, 10], [-18, 1], [-3, 2]]);
    unit.put(Head, head + hair + gaze(Lamplight, 1.9, [7, 3, 10]));
    let (stance, gesture) = gear.put_on(&mut unit, frame, Frame::guard());
    unit.stance = stance.scale(Hand(Left), 0.7).scale(Hand(Right), 0.7);
    row.flyer(unit, gesture)
}

fn tail_feathers(paint: Paint, length: i32) -> Shape {
    plate(paint, 4, &[[3, 2], [length * 2 / 5, 4 - length], [0, -length], [-length * 2 / 5, 4 - length], [-3, 2]])
        .pitch(90)
}

fn bird(row: &Row, [body, flights]: [Paint; 2], span: i32, head: Shape) -> Figure {
    let mut unit = Flyer::new(8, [[4, 5, 4], [13, 0, 3], [-13, 0, 1]], span, span as f32 / 60.0);
    unit.feathered_wings(body, flights).put(Body, ball(body, 6, [19, 9, 8])).put(Tail, tail_feathers(flights, 20));
    unit.put(Neck, head + collar(7));
    row.flyer(unit, Gesture::Thrust)
}

pub fn albatross(row: &Row) -> Figure {
    let head = ball(Snow, 6, [9, 6, 6]).at(7, 0, 2) + cone(Gold, 4, 3, 15).pitch(95).at(13, 0, 2);
    bird(row, [Snow, Basalt], 62, head + gaze(Soot, 1.6, [10, 4, 5]))
}

pub fn vulture(row: &Row) -> Figure {
    let head = tube(Rose, 5, &[[0, 0, 0, 3], [10, 0, -1, 3], [16, 0, 4, 5], [21, 0, 4, 3]]);
    let features = horn(Bone, 3, 10).pitch(95).at(20, 0, 4) + gaze(Soot, 1.6, [18, 3, 7]);
    bird(row, [Timber, Ash], 58, head + features + shag(Linen, [5, 9, 8]).at(-3, 0, 1))
}

pub fn owl(row: &Row) -> Figure {
    let eye = (cone(Lamplight, 6, 3.6, 1.5) + cone(Soot, 4, 1.8, 2.5)).pitch(70).at(13, 4, 7);
    let head = ball(Snow, 6, [9, 10, 9]).at(6, 0, 4) + eye.mirrored() + cone(Soot, 3, 2, 6).pitch(115).at(13, 0, 4);
    bird(row, [Snow, Stone], 44, head + ears(Stone, [6, 10], [10, 19]).at(7, 0, 0))
}

pub fn flying_sheep(row: &Row) -> Figure {
    let mut unit = Flyer::new(15, [[6, 12, 10], [21, 0, 3], [-22, 0, 3]], 42, 0.5);
    let legs = beam(Ash, [0, 9, -10], [-4, 9, -27], 4).row(2, [26, 0, 0]).mirrored();
    unit.feathered_wings(Snow, Ice).put(Body, super::critters::fleece().up(-9) + legs);
    unit.put(Neck, super::critters::sheep_head());
    row.flyer(unit, Gesture::Thrust)
}
