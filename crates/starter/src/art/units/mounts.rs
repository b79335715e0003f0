//! Animals that Orcs and Night Elves ride, summon or become. Each is a body on its rig, with no sequences yet.

use crate::art::{kit::*, props::*, rigs::*};

/// Puts a rider's upper body on a saddle at `seat`, with legs that hang `straddle` to each side.
pub fn seat(mount: &mut Figure, frame: Frame, [x, z]: [i32; 2], straddle: i32, [hose, boot]: [Paint; 2]) {
    let thigh = tube(hose, 4, &[[0, 6, 2, 8], [13, straddle - 3, -7, 6]]);
    let shin = tube(boot, 4, &[[13, straddle - 3, -5, 6], [8, straddle + 2, -26, 5], [19, straddle + 3, -30, 3]]);
    mount.put(Body, (thigh + shin).mirrored().at(x, 0, z));
    frame.upper_body(mount, [x, 0, z]);
}

/// Lies over a back that is `radius` round.
pub fn saddlecloth(radius: i32, length: i32) -> Shape {
    let (out, top) = (radius + 3, radius + 3);
    let outline = [[-out, -radius / 3], [out, -radius / 3], [out * 9 / 10, top / 2], [out / 2, top], [-out / 2, top]];
    prism(Team, length, &[&outline[..], &[[-out * 9 / 10, top / 2]]].concat())
}

/// A barrel from rump to chest, given as their radii.
pub fn trunk(coat: Paint, half: i32, rump: i32, chest: i32) -> Shape {
    let waist = rump.min(chest) * 9 / 10;
    let path =
        [[-half - rump, 0, 2, rump / 2], [-half, 0, 2, rump], [-half / 4, 0, 3, waist], [half * 3 / 4, 0, 4, chest]];
    tube(coat, 7, &[&path[..], &[[half + chest * 2 / 3, 0, 4, chest * 2 / 3]]].concat())
}

/// Spines in a row along a back.
pub fn bristles(paint: Paint, count: u16, height: i32) -> Shape {
    cone(paint, 3, height * 2 / 5, height).pitch(-28).row(count, [height / 2, 0, 0])
}

pub fn wolf(coat: Paint, ruff: Paint, eye: Paint) -> Beast {
    let mut unit = Beast::new([24, 9, 40], [32, 0, 8]);
    unit.legs(coat, ruff, 4.8);
    let tail = tube(ruff, 5, &[[-34, 0, 6, 3], [-48, 0, 10, 8], [-62, 0, 6, 7], [-76, 0, 10, 0]]);
    unit.put(Body, trunk(coat, 24, 13, 17) + tail);
    let mane = cone(ruff, 3, 8, 22).pitch(128).at(8, 0, 0).around(7).pitch(70).at(8, 0, 6);
    let head = ball(coat, 6, [14, 12, 11])
        + tube(coat, 5, &[[6, 0, -1, 8], [27, 0, -3, 4]])
        + tube(ruff, 4, &[[4, 0, -7, 6], [22, 0, -11, 3]])
        + ball(Soot, 4, [4, 4, 3]).at(28, 0, -1);
    let side = cone(ruff, 3, 6, 16).roll(-14).at(-4, 7, 7)
        + ball(eye, 4, [4, 3, 3]).at(10, 6, 5)
        + cone(Bone, 3, 2, 7).roll(180).at(22, 3, -4);
    unit.put(Neck, tube(coat, 6, &[[-4, 0, -2, 14], [14, 0, 8, 10]]) + mane + (head + side.mirrored()).at(20, 0, 11));
    unit
}

pub fn boar() -> Beast {
    let mut unit = Beast::new([28, 14, 38], [40, 0, 6]);
    unit.legs(Timber, Soot, 6.4);
    let tail = tube(Soot, 3, &[[-46, 0, 8, 2], [-56, 0, 14, 2], [-58, 0, 0, 4]]);
    unit.put(Body, trunk(Timber, 28, 21, 26) + tail + bristles(Rust, 3, 18).at(30, 0, 24));
    let head = tube(Leather, 6, &[[-4, 0, 0, 21], [14, 0, -2, 18], [36, 0, -9, 9]]);
    let snout = lathe(Rose, 6, &[[9, 0], [10, 4]]).pitch(100).at(35, 0, -9);
    let side = tube(Bone, 4, &[[26, 8, -12, 5], [34, 20, -6, 4], [40, 22, 14, 0]])
        + plate(Timber, 6, &[[8, 12], [20, 6], [26, 24]]).at(6, 0, 0)
        + ball(Ember, 4, [3, 3, 3]).at(21, 10, 7);
    unit.put(Neck, head + snout + side.mirrored() + bristles(Rust, 2, 14).at(8, 0, 15));
    unit
}

/// A big cat with tufted ears.
pub fn lynx(coat: Paint, marks: Paint) -> Beast {
    let mut unit = Beast::new([30, 11, 42], [40, 0, 8]);
    unit.legs(coat, marks, 5.8);
    let tail =
        tube(coat, 4, &[[-42, 0, 6, 5], [-60, 0, 0, 4], [-74, 0, 10, 4]]) + ball(marks, 4, [9, 6, 6]).at(-78, 0, 14);
    unit.put(Body, trunk(coat, 30, 16, 18) + tail);
    let head =
        ball(coat, 7, [15, 16, 13]) + ball(marks, 5, [9, 9, 6]).at(12, 0, -4) + ball(Soot, 4, [3, 3, 2]).at(20, 0, -1);
    let side = cone(marks, 3, 7, 22).roll(-18).at(-3, 9, 8)
        + plate(marks, 6, &[[10, 4], [25, -10], [8, -10]])
        + ball(Moonlight, 4, [3, 4, 3]).at(12, 7, 5)
        + cone(Bone, 3, 2, 10).roll(180).at(16, 5, -7);
    unit.put(Neck, tube(coat, 6, &[[-6, 0, -2, 15], [12, 0, 6, 12]]) + (head + side.mirrored()).at(20, 0, 9));
    unit
}

/// Long in the leg and the neck. `horn` is the left one, and grows from the origin.
pub fn hoofed(coat: Paint, mane: Paint, horn: Shape) -> Beast {
    let mut unit = Beast::new([28, 11, 52], [34, 0, 8]);
    unit.legs(coat, Soot, 5.0);
    unit.put(Body, trunk(coat, 28, 18, 20) + cone(mane, 4, 7, 20).pitch(-60).at(-42, 0, 10));
    let neck = tube(coat, 6, &[[-4, 0, -4, 15], [12, 0, 14, 11], [20, 0, 28, 9]]);
    let beard = tube(mane, 4, &[[22, 0, 22, 8], [20, 0, 2, 11], [14, 0, -18, 0]]);
    let head = tube(coat, 6, &[[-7, 0, 0, 7], [4, 0, 0, 11], [26, 0, -3, 5]]) + ball(Soot, 4, [4, 5, 4]).at(27, 0, -2);
    let side = plate(mane, 4, &[[6, 2], [22, 6], [8, 9]]) + ball(Soot, 4, [3, 2, 3]).at(11, 8, 3) + horn.at(0, 5, 8);
    unit.put(Neck, neck + beard + (head + side.mirrored()).pitch(14).at(22, 0, 32));
    unit
}

/// The left of a pair, about 40 long.
pub fn antler(paint: Paint) -> Shape {
    let tine = |[x, y, z]: [i32; 3], lean: i32| cone(paint, 3, 3, 18).pitch(lean).roll(-10).at(x, y, z);
    let stem = tube(paint, 3, &[[0, 0, 0, 3], [-4, 14, 10, 4], [-6, 26, 22, 3], [-2, 32, 40, 0]]);
    stem + tine([-2, 8, 5], 40) + tine([-4, 16, 11], 10) + tine([-6, 24, 19], -40)
}

/// A round head with a hooked beak, about 12 in radius.
pub fn raptor_head(feathers: Paint, beak: Paint, eye: Paint) -> Shape {
    ball(feathers, 6, [14, 11, 11])
        + tube(beak, 4, &[[8, 0, 0, 7], [22, 0, 0, 5], [28, 0, -10, 0]])
        + ball(eye, 4, [3, 3, 3]).at(8, 8, 4).mirrored()
}

/// Spreads backward from the origin.
pub fn tail_fan(paint: Paint, length: i32) -> Shape {
    let outline = [[-2, 0], [-9, 16], [-4, 16], [0, 20], [4, 16], [9, 16], [2, 0]];
    plate(paint, 3, &outline).pitch(-90).scaled(f64::from(length) / 20.0)
}

/// A pair of feet, tucked up under a flying body.
pub fn talons(paint: Paint) -> Shape {
    (beam(paint, [0, 0, 0], [-4, 0, -14], 5) + horn(Bone, 2, 10).pitch(130).up(-13).around(3).at(-4, 0, 0))
        .at(0, 8, 0)
        .mirrored()
}
