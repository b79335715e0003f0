//! The animals that a beastmaster calls. Each wears his colour.

use crate::art::{kit::*, rigs::*};

/// Birth: it grows out of a puff of dust, in a second.
fn arrives(unit: &mut Beast) {
    let stance = unit.stance.clone();
    unit.clip(Clip::keyed("Birth", &[(0.0, &stance.clone().scale(Ground, 0.1)), (0.5, &stance), (1.0, &stance)]));
    digging(unit);
}

pub fn bear() -> Figure {
    let mut unit = Beast::new([24, 15, 38], [38, 0, 12]);
    unit.legs(Leather, Timber, 9.0);
    let body = tube(Leather, 7, &[[-46, 0, 8, 12], [-28, 0, 10, 26], [0, 0, 10, 26], [22, 0, 15, 29], [42, 0, 12, 16]]);
    unit.put(Body, body + tube(Team, 7, &[[-16, 0, 11, 28], [8, 0, 13, 29]]));
    let head = ball(Leather, 6, [18, 18, 17]).at(10, 0, 2) + tube(Hide, 5, &[[20, 0, 0, 10], [37, 0, -2, 7]]);
    let ear_and_eye = ball(Timber, 4, [5, 7, 7]).at(5, 13, 17) + ball(Soot, 4, [3, 3, 3]).at(23, 7, 9);
    unit.put(Neck, head + ear_and_eye.mirrored() + ball(Soot, 4, [5, 5, 4]).at(38, 0, 1));
    unit.walks(240, 0.8, 0.3).attacks(Gesture::Rake, 0.63, 0.67).casts(0.3, 0.51);
    arrives(&mut unit);
    unit.dies(1.9, AfterDeath::Crumbles)
}

/// A porcupine.
pub fn quill_beast() -> Figure {
    let mut unit = Beast::new([13, 9, 16], [22, 0, 5]);
    unit.legs(Timber, Soot, 4.0);
    let quill = shell(Linen, 3, &[[3, 0], [2, 26]]) + cone(Team, 3, 3.4, 16).up(25);
    let fan = |x: i32, lean: i32| -> Shape {
        [-72, -36, 0, 36, 72].into_iter().map(|roll| quill.clone().pitch(lean).roll(roll).at(x, 0, 10)).sum()
    };
    unit.put(Body, ball(Timber, 7, [27, 18, 16]).up(6) + fan(12, -24) + fan(0, -42) + fan(-12, -62));
    let head = tube(Hide, 5, &[[-4, 0, 0, 11], [8, 0, 0, 9], [21, 0, -3, 3]]) + ball(Soot, 4, [3, 3, 3]).at(22, 0, -2);
    unit.put(Neck, head + ball(Soot, 4, [2, 2, 2]).at(11, 5, 5).mirrored());
    unit.walks(90, 0.7, 0.5).attacks(Gesture::Rake, 0.5, 0.67).casts(0.3, 0.51);
    arrives(&mut unit);
    unit.dies(1.37, AfterDeath::Crumbles)
}

pub fn hawk() -> Figure {
    let mut unit = Flyer::new(10, [[5, 7, 4], [16, 0, 3], [-16, 0, 0]], 66, 0.7);
    unit.feathered_wings(Team, Leather).put(Body, ball(Leather, 6, [22, 11, 10]));
    let beak = tube(Gold, 4, &[[13, 0, 3, 4], [21, 0, 2, 3], [23, 0, -4, 0]]);
    unit.put(Neck, ball(Hide, 6, [11, 8, 8]).at(5, 0, 3) + beak + ball(Soot, 4, [2, 2, 2]).at(11, 5, 6).mirrored());
    unit.put(Tail, plate(Rust, 4, &[[-5, 2], [5, 2], [15, -24], [0, -30], [-15, -24]]).pitch(90));
    unit.flies(200).attacks(Gesture::Rake, 0.5, 0.67).casts(0.3, 0.51).appears();
    unit.dies(1.0, AfterDeath::Crumbles)
}
