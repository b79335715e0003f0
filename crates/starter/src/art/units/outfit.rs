//! Trunks, clothes and the like that many units share. Sizes are in the units of a [`Frame`].

use crate::art::{kit::*, props::*, rigs::*};

/// For `Chest`. `waist` and `chest` are half widths.
pub fn trunk(paint: Paint, height: i32, waist: i32, chest: i32) -> Shape {
    let slice = |z, width| [z, width * 5 / 6, width, 1];
    let slices = [slice(-2, waist), slice(height * 3 / 5, chest), slice(height - 4, chest - 3), slice(height + 1, 8)];
    loft(paint, 6, &slices)
}

/// For `Body`: it hangs from a belt round a waist of this half width.
pub fn kilt(cloth: Paint, belt: Paint, length: i32, waist: i32) -> Shape {
    loft(cloth, 6, &[[-length, waist + 2, waist + 5, 0], [4, waist - 2, waist, 0]])
        + loft(belt, 6, &[[1, waist, waist + 2, 0], [8, waist, waist + 2, 0]])
}

/// For `Body`: a skirt that spreads to `radius` at its hem.
pub fn robe(cloth: Paint, hem: Paint, length: i32, radius: i32) -> Shape {
    let (edge, knee) = (radius - 3, radius / 2 + 5);
    loft(cloth, 8, &[[8 - length, edge, edge, -2], [-length / 3, knee, knee, -1], [6, 11, 12, 0]])
        + loft(hem, 8, &[[-length, radius, radius, -2], [10 - length, edge, edge, -2]])
}

/// For `Chest`: it covers the shoulders of a trunk of this height.
pub fn mantle(paint: Paint, height: i32, width: i32) -> Shape {
    let slices = [[-12, width * 2 / 3, width, 0], [-3, width * 11 / 20, width * 5 / 6, 0], [3, 7, 9, 0]];
    loft(paint, 8, &slices).up(height)
}

/// For `Body`: what a spirit has in place of legs.
pub fn trailing(paint: Paint, length: i32, radius: i32) -> Shape {
    let (third, thin) = (length / 3, radius / 2);
    let slices = [[-length, 0, 0, -2 * third], [-2 * third, thin, thin, -third], [-third, radius, radius, -3]];
    loft(paint, 6, &[&slices[..], &[[6, radius * 2 / 3, radius * 3 / 4, 0]]].concat())
}

/// Goes with [`face`].
pub fn beard(paint: Paint, length: i32) -> Shape {
    loft(paint, 5, &[[-length, 0, 0, 17], [-1, 9, 11, 9], [7, 11, 13, 3]])
}

/// Goes with [`face`].
pub fn hair(paint: Paint, length: i32) -> Shape {
    loft(paint, 6, &[[-length, 5, 11, -13], [8, 11, 15, -5], [20, 13, 14, -1], [27, 6, 7, 0]])
}

/// A thin ring that lies level.
pub fn hoop(paint: Paint, radius: i32) -> Shape {
    shell(paint, 8, &[[radius - 4, 0], [radius, -2], [radius, 2], [radius - 4, 0]])
}

/// A tongue of flame that stands on the origin and streams backward.
pub fn flame(paint: Paint, radius: i32, height: i32) -> Shape {
    let slices = [[0, radius / 2, radius / 2, 0], [height / 3, radius, radius, 0], [height, 0, 0, -height / 4]];
    loft(paint, 4, &slices)
}

/// The left one of a pair of wings that grow from a back, `span` long. It lies almost level, so that it shows
/// from above whichever way the unit faces.
pub fn bat_wing(bones: Paint, web: Paint, span: i32) -> Shape {
    let sheet = plate(web, 5, &[[0, 0], [42, 40], [100, 10], [74, -2], [68, -36], [44, -22], [26, -48], [14, -22]]);
    let spars = tube(bones, 3, &[[0, 0, 0, 6], [0, 42, 42, 5], [0, 104, 10, 0]])
        + tube(bones, 3, &[[0, 42, 42, 4], [0, 70, -40, 0]])
        + tube(bones, 3, &[[0, 38, 58, 0], [0, 42, 40, 5], [0, 26, -52, 0]]);
    (sheet + spars).scaled(f64::from(span) / 100.0).pitch(84).roll(24).yaw(16)
}

/// Seats a small rider, all but his head and what he holds, on the `Body` of a mount.
pub fn seat_rider(mount: &mut Figure, seat: [i32; 3], armour: Paint) {
    let frame = Frame { leg: 0.0, hips: 0.0, torso: 25.0, shoulders: 16.0, arm: 27.0 };
    let [x, y, z] = seat;
    frame.upper_body(mount, seat);
    frame.arms(mount, Team, armour, 5.0);
    let leg = tube(armour, 4, &[[0, 7, 2, 7], [12, 18, -6, 6], [6, 22, -24, 5]]);
    mount.put(Body, leg.mirrored().at(x, y, z)).put(Chest, trunk(armour, 25, 11, 15));
    mount.put(Cape, cape(Team, 17, 32, 0).pitch(30));
}

/// Grips at the origin, with its belly forward.
pub fn bow(paint: Paint, half: i32) -> Shape {
    let limb = tube(paint, 4, &[[3, 0, 0, 3], [0, 0, half / 2, 4], [-12, 0, half - 6, 2], [-8, 0, half + 5, 0]]);
    limb.clone().roll(180) + limb + beam(Linen, [-12, 0, 6 - half], [-12, 0, half - 6], 1.2)
}

/// Runs in Stand, Walk, Attack and Spell.
pub fn while_alive(emitter: Emitter) -> Emitter {
    ["Stand", "Walk", "Attack", "Spell"].into_iter().fold(emitter, |emitter, clip| emitter.during(clip, 0.0, 1.0))
}

pub fn embers(radius: i32) -> Emitter {
    let flames = Emitter::additive(Sprite::Flame, [0xffe090, 0xff7020, 0x801800]).rate(14, 0.6).thrown(45, 25, -40);
    flames.radii([radius, radius * 4 / 3, radius / 3]).across(radius)
}

pub fn exhaust() -> Emitter {
    let smoke = Emitter::blended(Sprite::Smoke, [0xd0d0d0; 3]).rate(5, 1.2).thrown(40, 14, 0).radii([6, 12, 17]);
    smoke.opacities([0, 120, 0], 0.2)
}

/// One model with both forms. Each turns into the other with the move that it casts with.
pub fn two_forms(mut normal: Figure, mut alternate: Figure) -> Figure {
    normal.copy_clip("Spell", "Morph");
    alternate.copy_clip("Spell", "Morph");
    normal.alternating_with(alternate)
}
