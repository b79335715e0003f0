//! Parts of bodies that many families share.

use crate::art::{kit::*, props::*, rigs::*};

pub const fn frame(leg: u8, hips: u8, torso: u8, shoulders: u8, arm: u8) -> Frame {
    Frame { leg: leg as f32, hips: hips as f32, torso: torso as f32, shoulders: shoulders as f32, arm: arm as f32 }
}

/// Goes on the chest. `waist` is its width there, as a share of that of the shoulders.
pub fn trunk(paint: Paint, frame: Frame, waist: f32) -> Shape {
    let belly = (waist + 0.9) / 2.0 + 0.05;
    let slices = [[-0.1, waist * 0.85, waist, 0.0], [0.35, belly * 0.88, belly, 0.08], [0.76, 0.68, 0.98, 0.0]];
    let shape = loft(paint, 7, &[&slices[..], &[[1.08, 0.36, 0.46, 0.02]]].concat());
    shape.stretched(frame.shoulders, frame.shoulders, frame.torso)
}

/// Everything but the head, in a loincloth of the team's colour. `girth` is that of a limb.
pub fn body(frame: Frame, skin: Paint, paws: Paint, girth: f32, waist: f32) -> Biped {
    let mut unit = Biped::new(frame);
    unit.legs(skin, paws, girth).arms(skin, paws, girth);
    let width = (frame.shoulders * waist).max(frame.hips + girth * 0.6) + 2.0;
    let cloth = loft(Team, 7, &[[-10.0, width * 0.9, width + 2.0, 0.0], [5.0, width * 0.85, width, 0.0]]);
    unit.put(Body, cloth).put(Chest, trunk(skin, frame, waist));
    unit
}

/// Bends it forward, with its face still up.
pub fn stoop(unit: &mut Biped, degrees: i32) {
    unit.stance = unit.stance.clone().pitch(Chest, degrees).pitch(Head, -degrees - 12);
}

/// Two eyes that stand out enough to be seen from above. The place is the left one's.
pub fn gaze(paint: Paint, size: impl Number, [x, y, z]: [i32; 3]) -> Shape {
    ball(paint, 4, [size, size, size]).yaw(45).at(x, y, z).mirrored()
}

/// Two pointed ears, from the left one's `[y, z]` root to its tip.
pub fn ears(paint: Paint, [y, z]: [i32; 2], tip: [i32; 2]) -> Shape {
    plate(paint, 5, &[[y + 3, z - 4], tip, [y - 3, z + 4]]).mirrored()
}

/// A fin or a crest on the middle line, from a `[forward, up]` outline.
pub fn fin<N: Number>(paint: Paint, thickness: i32, outline: &[[N; 2]]) -> Shape {
    plate(paint, thickness, outline).yaw(-90)
}

/// Spikes in a line, that lean back.
pub fn spines(paint: Paint, count: u16, length: i32, step: [i32; 3]) -> Shape {
    cone(paint, 3, f64::from(length) * 0.3, length).pitch(-30).row(count, step)
}

/// Thick fur, leaves or weed.
pub fn shag(paint: Paint, radii: [i32; 3]) -> Shape {
    ball(paint, 7, radii).rough(f64::from(radii[2]) * 0.13, radii[0] as u64)
}

/// Branching horns that grow from the origin, about 30 tall.
pub fn antlers(paint: Paint) -> Shape {
    let main = tube(paint, 3, &[[0, 4, 0, 3], [-5, 15, 12, 3], [-3, 21, 32, 0]]);
    let tines =
        tube(paint, 3, &[[-3, 11, 8, 2], [9, 12, 21, 0]]) + tube(paint, 3, &[[-5, 15, 13, 2], [-13, 29, 21, 0]]);
    (main + tines).mirrored()
}

/// Adds a tail that swings. It grows back from `root`, and its tip is `lift` higher.
pub fn tail(figure: &mut Figure, paint: Paint, root: [i32; 3], [length, radius, lift]: [i32; 3]) {
    let path = [[2, 0, 0, radius], [-length / 2, 0, lift / 2 - length / 10, radius * 2 / 3], [-length, 0, lift, 0]];
    figure.joint(Tail, Body, root).put(Tail, tube(paint, 5, &path));
}

/// The body of something on four legs, `reach` to each end, with its radii at the hips and at the shoulders.
pub fn barrel(paint: Paint, reach: i32, [hips, shoulders]: [i32; 2]) -> Shape {
    let (rump, breast) = (-reach - hips * 3 / 4, reach + shoulders * 3 / 4);
    let waist = hips.min(shoulders) * 19 / 20;
    let path =
        [[rump, 0, 0, hips / 2], [-reach, 0, 0, hips], [-reach / 4, 0, 0, waist], [reach * 3 / 4, 0, 1, shoulders]];
    tube(paint, 7, &[&path[..], &[[breast, 0, 2, shoulders / 2]]].concat()).up(hips / 3)
}

/// Legs that stand out from the body, so that their tops need closing.
pub fn stout_legs(unit: &mut Beast, coat: Paint, feet: Paint, girth: f32) -> &mut Beast {
    for pair in 0..2 {
        let haunch = shell(coat, 5, &[[1.7, 0.0], [1.3, 0.9], [0.0, 1.4]]).scaled(girth).up(2);
        unit.pair(|side| Thigh(side, pair), haunch);
    }
    unit.legs(coat, feet, girth)
}

/// A band of the team's colour, round something that points forward.
pub fn collar(radius: i32) -> Shape {
    lathe(Team, 7, &[[radius, -3], [radius, 3]]).pitch(75)
}

/// A patch of the team's colour, to lie on a back.
pub fn marking(length: i32, width: i32) -> Shape {
    plate(Team, 7, &[[0, length], [width, 0], [0, -length], [-width, 0]]).pitch(90)
}

/// The head of a dragon or a lizard, about 40 long, which looks forward from the origin.
pub fn reptile_head(scales: Paint, jaw: Paint, eye: Paint) -> Shape {
    let upper = tube(scales, 5, &[[-6, 0, 2, 7], [6, 0, 4, 12], [20, 0, 2, 8], [35, 0, 1, 6]]).stretched(1, 1.1, 0.8);
    let lower = tube(jaw, 4, &[[2, 0, -4, 9], [30, 0, -11, 4]]);
    upper + lower + gaze(eye, 3.6, [14, 8, 7]) + cone(Bone, 3, 2, 7).roll(180).at(29, 4, -2).mirrored()
}

/// Two horns that sweep back from the origin.
pub fn swept_horns(paint: Paint, length: i32) -> Shape {
    horn(paint, f64::from(length) / 6.0, length).yaw(180).roll(-22).pitch(-48).at(0, 6, 0).mirrored()
}
