//! The heads, trunks and gear that several elves share.

use crate::art::units::mounts;
use crate::art::{kit::*, props::*, rigs::*};

pub const ELF_SKIN: Paint = Lilac;
pub const SLENDER: Frame = Frame { leg: 44.0, hips: 6.5, torso: 29.0, shoulders: 15.0, arm: 33.0 };

/// Sits on the origin, about 22 tall, with long ears and hair down the back.
pub fn elf_head(hair: Paint) -> Shape {
    let head = loft(ELF_SKIN, 6, &[[-1, 4, 4, 4], [7, 10, 9, 1], [16, 10, 10, 1], [21, 5, 5, 0]]);
    let locks = loft(hair, 6, &[[-16, 0, 0, -15], [2, 7, 11, -8], [17, 11, 11, -2], [24, 6, 6, 0]]);
    let ear = plate(ELF_SKIN, 4, &[[8, 7], [24, 22], [8, 14]]).yaw(16);
    head + locks + ear.mirrored() + eyes(Moonlight, 2.4).at(10, 0, 12)
}

/// A trunk with a narrow waist.
pub fn bodice(paint: Paint, frame: Frame) -> Shape {
    let slices = [[0.0, 0.48, 0.56, 0.0], [0.62, 0.76, 0.88, 0.1], [0.88, 0.56, 0.92, 0.0], [1.06, 0.28, 0.34, 0.0]];
    let across = frame.shoulders;
    loft(paint, 6, &slices.map(|[z, depth, width, x]| [z * frame.torso, depth * across, width * across, x * across]))
}

/// Points up from the origin and faces forward.
pub fn leaf_shape(paint: Paint, length: i32) -> Shape {
    plate(paint, 3, &[[0, 0], [5, 9], [0, 20], [-5, 9]]).scaled(f64::from(length) / 20.0)
}

/// Leaves that hang in a ring: a skirt or a collar.
pub fn leaf_ring(paint: Paint, count: u16, length: i32, droop: i32) -> Shape {
    leaf_shape(paint, length).pitch(90 + droop).at(length / 5, 0, 0).around(count)
}

/// An elf on foot, in boots and a skirt of the team's leaves.
pub fn elf(frame: Frame, [cloth, trim]: [Paint; 2], girth: f32) -> Biped {
    let mut unit = Biped::new(frame);
    unit.legs(cloth, trim, girth).arms(ELF_SKIN, trim, girth * 0.88);
    let belt = lathe(trim, 6, &[[frame.shoulders * 0.7, -2.0], [frame.shoulders * 0.6, 7.0]]);
    unit.put(Body, belt + leaf_ring(Team, 6, (frame.shoulders * 1.8) as i32, 62).up(4))
        .put(Chest, bodice(cloth, frame));
    unit
}

/// Seats an elf on anything.
pub fn elf_rider(mount: &mut Figure, seat: [i32; 2], straddle: i32, [cloth, trim]: [Paint; 2]) {
    mounts::seat(mount, SLENDER, seat, straddle, [cloth, trim]);
    SLENDER.arms(mount, ELF_SKIN, trim, 4.4);
    mount.put(Chest, bodice(cloth, SLENDER));
}

/// A longbow, canted so that its curve shows from above.
pub fn longbow(paint: Paint) -> Shape {
    let limb = tube(paint, 3, &[[3, 0, 0, 3], [0, 0, 18, 4], [-14, 0, 36, 3], [-11, 0, 48, 0]]);
    (limb.clone() + limb.roll(180) + beam(Linen, [-14, 0, -36], [-14, 0, 36], 1)).yaw(30).roll(-20)
}

pub fn quiver() -> Shape {
    (lathe(Leather, 5, &[[4, -14], [5, 12]]) + lathe(Linen, 4, &[[3, 12], [7, 24]])).roll(28).at(-14, -4, 20)
}

/// Attack with a bow in the left hand. The times are the type's damage point and backswing.
pub fn bowshot(stance: &Pose, point: f32, backswing: f32) -> Clip {
    let aim = stance.clone().turn(Chest, 0, 0, -50).turn(Head, 0, 0, 46).turn(Arm(Left), -90, 0, 46);
    let aim = aim.pitch(Forearm(Left), 0).pitch(Hand(Left), 0);
    let string = |elbow: i32, bend: i32| aim.clone().turn(Arm(Right), -88, 0, elbow).turn(Forearm(Right), 0, bend, 0);
    let (nocked, drawn, loosed) = (string(-50, -30), string(24, -135), string(55, -90));
    let keys = [(0.0, stance), (point * 0.4, &nocked), (point * 0.85, &drawn), (point, &drawn)];
    Clip::keyed("Attack", &[&keys[..], &[(point + backswing * 0.25, &loosed), (point + backswing, stance)]].concat())
}

/// Morph: it whirls down to nothing in a cloud of motes, as its other form is about to take its place.
pub fn changes_shape(figure: &mut Figure, seconds: f32, colour: u32) {
    let stance = figure.standing().clone();
    let whirl = |part: f32| rest().turn(Ground, 0, 0, 360.0 * part * part).scale(Ground, 1.0 - 0.6 * part * part);
    figure.clip(Clip::sampled("Morph", seconds, 12, |part| stance.clone() + whirl(part)));
    let motes = Emitter::additive(Sprite::Star, [0xffffff, colour, colour]).rate(50, 0.7).thrown(110, 25, 0);
    figure.emitter(motes.radii([8, 14, 4]).across(70).during("Morph", 0.0, 1.0));
}

/// Three curved blades round a hub. It lies flat, and is 10 in radius.
pub fn throwing_star(metal: Paint) -> Shape {
    let arm = plate(metal, 1.5, &[[-2, 0], [2, 0], [4, 6], [-3, 11], [0, 6]]).pitch(90);
    arm.around(3) + ball(Moonlight, 4, [2.4, 2.4, 1.6])
}

/// A moon on a short grip, open to the front.
pub fn sickle(metal: Paint, size: f32) -> Shape {
    haft(Timber, 8, 10) + crescent(metal).scaled(size).roll(-70).yaw(50).up(8.0 + size * 8.0)
}
