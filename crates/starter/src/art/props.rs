//! Things that several models carry or wear. Weapons stand upright, gripped at the origin, with their edge forward.

use super::kit::*;

/// Centred on the origin, about 11 in radius.
pub fn skull(eyes: Paint) -> Shape {
    let cranium = loft(Bone, 6, &[[-6, 8, 8, 2], [1, 11, 11, 0], [7, 10, 10, 0], [12, 4, 4, -1]]);
    let jaw = tiers(Bone, &[[-13, 8, 8], [-5, 11, 11]]).at(4, 0, 0);
    let socket = |paint, size: f32| cone(paint, 5, size, size * 0.3).pitch(86);
    let pupil = if eyes == Soot { Shape::default() } else { socket(eyes, 2.3).at(1.1, 0, 0) };
    let eye = (socket(Soot, 4.2) + pupil).yaw(20).at(9.6, 4.7, 1.2);
    let nose = decal(Soot, &[[-1.6, -5.5], [1.6, -5.5], [0.0, -2.0]]).at(9.9, 0, 0);
    cranium + jaw + eye.mirrored() + nose + decal(Soot, &[[-4, -10], [4, -10], [4, -9], [-4, -9]]).at(9, 0, 0)
}

/// A living head that sits on the origin, about 24 tall.
pub fn face() -> Shape {
    let head = loft(Skin, 6, &[[0, 8, 8, 2], [6, 12, 12, 1], [18, 12, 12, 1], [24, 6, 6, 0]]);
    head + cone(Skin, 4, 3.6, 6).pitch(100).at(11, 0, 10)
        + eyes(Soot, 1.9).at(11.6, 0, 13)
        + decal(Timber, &[[1, 15], [6, 16], [6, 18], [1, 17]]).at(11.6, 0, 0).mirrored()
}

pub fn eyes(paint: Paint, size: impl Number) -> Shape {
    cone(paint, 4, size, 1).yaw(45).pitch(90).at(0, 4.6, 0).mirrored()
}

/// A peaked hood over darkness, with two lights in it. It sits on the origin.
pub fn hood(cloth: Paint, light: Paint) -> Shape {
    let cowl = loft(cloth, 6, &[[-2, 12, 13, 0], [10, 15, 15, 1], [23, 13, 12, 0], [32, 6, 6, -7], [37, 0, 0, -20]]);
    let gap = decal(Soot, &[[-4, 1], [4, 1], [8, 10], [5, 19], [0, 22], [-5, 19], [-8, 10]]).at(14.3, 0, 0);
    cowl + gap + eyes(light, 2.8).stretched(1, 0.85, 1).at(14.5, 0, 12)
}

/// A flat `[forward, up]` outline with a keen edge.
pub fn blade<N: Number>(paint: Paint, outline: &[[N; 2]]) -> Shape {
    plate(paint, 5, outline).yaw(-90)
}

pub fn sword(metal: Paint, hilt: Paint, length: i32) -> Shape {
    let guard = tiers(hilt, &[[5, 14, 4], [10, 22, 5]]) + haft(hilt, 10, 5);
    // Turned a little, so that the flat of the blade shows from above.
    (guard + blade(metal, &[[-4, 9], [4, 9], [7, length - 12], [0, length], [-7, length - 12]])).yaw(-35)
}

pub fn haft(paint: Paint, below: i32, above: i32) -> Shape {
    beam(paint, [0, 0, -below], [0, 0, above], 3.6)
}

/// Faces forward, a little ahead of the hand.
pub fn kite_shield() -> Shape {
    let outline = [[0, -27], [13, -10], [17, 14], [0, 21], [-17, 14], [-13, -10]];
    let field = plate(Team, 9, &outline).scaled(0.82).at(2, 0, 0);
    let badge = star(Gold).stretched(1.2, 0.85, 1.2).at(5, 0, 1);
    (plate(Steel, 5, &outline) + field + badge).at(8, 0, 0)
}

/// Hangs from the origin, with a ragged hem if `tatter` is above 0.
pub fn cape(paint: Paint, width: i32, length: i32, tatter: i32) -> Shape {
    let (top, hem) = (width * 3 / 5, -length);
    let outline = [
        [top, 0],
        [width, hem + 4],
        [width / 2, hem + tatter],
        [0, hem - 2],
        [-width / 2, hem + tatter],
        [-width, hem + 4],
        [-top, 0],
    ];
    plate(paint, 14, &outline).pitch(16).at(-2, 0, 0)
}

/// A dome for the left shoulder.
pub fn pauldron(paint: Paint, radius: i32) -> Shape {
    lathe(paint, 6, &[[10, -3], [9, 3], [4, 7]]).scaled(f64::from(radius) / 10.0).roll(-24).at(0, 2, 1)
}

/// Grows up from the origin and curves forward.
pub fn horn(paint: Paint, radius: impl Number, length: impl Number) -> Shape {
    let (radius, length) = (radius.real(), length.real());
    tube(
        paint,
        4,
        &[[0.0, 0.0, 0.0, radius], [0.0, 0.0, length * 0.55, radius * 0.75], [length * 0.35, 0.0, length, 0.0]],
    )
}

/// Faces forward with its tips up, 10 in radius.
pub fn crescent(paint: Paint) -> Shape {
    tube(
        paint,
        4,
        &[[0, -5, 9, 0], [0, -9, 2, 2], [0, -6, -5, 3], [0, 0, -7, 3], [0, 6, -5, 3], [0, 9, 2, 2], [0, 5, 9, 0]],
    )
    .stretched(0.5, 1, 1)
}

/// Turns about Y.
pub fn wheel(radius: i32) -> Shape {
    let rim =
        shell(Iron, 10, &[[radius - 4, -4], [radius, -4], [radius, 4], [radius - 4, 4], [radius - 4, -4]]).faceted();
    let spokes = beam(Wood, [0, 0, 0], [radius - 2, 0, 0], 5).around(5);
    (rim + spokes + lathe(Bone, 5, &[[5, -4], [5, 5], [0, 15]])).roll(-90)
}

/// Lies on the ground and looks forward from the origin.
pub fn beast_skull() -> Shape {
    let bone = tube(Bone, 5, &[[0, 0, 6, 5], [7, 0, 7, 9], [17, 0, 5, 5], [27, 0, 3, 4]]);
    bone + ball(Soot, 4, [4, 4, 3]).at(11, 5, 11).mirrored() + ball(Soot, 4, [3, 2, 2]).at(24, 0, 7)
}

/// Faces forward, 11 in radius.
pub fn star(paint: Paint) -> Shape {
    plate(paint, 5, &[[0, 11], [3, 3], [11, 0], [3, -3], [0, -11], [-3, -3], [-11, 0], [-3, 3]])
}

/// Lies along Y, centred on the origin, with its cut ends showing.
pub fn log(radius: i32, length: i32) -> Shape {
    let cut = disc(Hide, 6, radius).up(length / 2).roll(90).mirrored();
    shell(Leather, 6, &[[radius, -length / 2], [radius, length / 2]]).faceted().roll(90) + cut
}

/// Three logs, tied together.
pub fn log_bundle() -> Shape {
    log(7, 62).row(2, [13, 6, 0]) + log(7, 54).up(11) + shell(Straw, 6, &[[16, -3], [16, 3]]).roll(90).up(4)
}

/// An open sack, heaped with gold. It is centred on the origin.
pub fn gold_sack() -> Shape {
    let heap = ball(Gold, 6, [16, 16, 12]).rough(2, 3).up(15) + ball(Lamplight, 4, [6, 6, 6]).at(6, 0, 23).around(3);
    lathe(Hide, 7, &[[10, -18], [19, -6], [15, 9], [19, 15]]) + heap
}

pub fn axe(metal: Paint) -> Shape {
    haft(Wood, 10, 36) + blade(metal, &[[-5, 31], [8, 33], [18, 41], [21, 28], [17, 15], [8, 23], [-5, 24]])
}

pub fn cleaver() -> Shape {
    haft(Timber, 12, 8)
        + blade(Steel, &[[-4, 6], [17, 8], [21, 44], [-4, 42]])
        + blade(Meat, &[[12, 9], [18, 8], [22, 44], [14, 30]]).stretched(1, 1.2, 1)
}

/// A squat gun that points up from its trunnions.
pub fn mortar() -> Shape {
    let barrel = lathe(Gold, 8, &[[8, -16], [15, -8], [14, 20], [19, 24], [19, 30]]).faceted();
    barrel + shell(Team, 8, &[[16, 2], [16, 12]]) + disc(Soot, 8, 13).up(30.3)
}

/// Centred on the origin, 10 in radius.
pub fn bomb() -> Shape {
    ball(Iron, 6, [10, 10, 10]) + cone(Ember, 3, 3, 9).up(9)
}

/// Faces forward.
pub fn cog(paint: Paint, radius: i32) -> Shape {
    let teeth = block(paint, radius / 2, radius / 3, 10).at(radius, 0, -5).around(8);
    (lathe(paint, 8, &[[radius, -6], [radius, 6]]).faceted() + teeth + cone(Iron, 6, radius / 3, 8).up(6)).pitch(90)
}

/// Its horn points left.
pub fn anvil() -> Shape {
    tiers(Iron, &[[0, 22, 34], [10, 10, 16], [18, 18, 36]])
        + block(Steel, 19, 38, 7).up(18)
        + cone(Steel, 4, 6, 20).roll(-90).at(0, 18, 20)
}

/// A few loose bones.
pub fn bone_heap() -> Shape {
    tube(Bone, 3, &[[2, -14, 3, 4], [8, 0, 4, 2], [16, 13, 3, 4]]).around(3) + skull(Soot).pitch(-50).up(8)
}

/// A lump of meat on the bone.
pub fn offal() -> Shape {
    ball(Meat, 6, [13, 12, 11]).rough(2, 5)
        + tube(Bone, 4, &[[-14, -10, 4, 4], [0, 0, 3, 2], [16, 12, 8, 4]])
        + ball(Pallor, 4, [8, 8, 8]).at(-3, 7, 5)
}

pub fn grave_slab() -> Shape {
    let slab = prism(Stone, 8, &[[-13, -6], [13, -6], [15, 26], [8, 37], [-8, 37], [-15, 26]]);
    slab + decal(Soot, &[[0, 10], [5, 21], [0, 31], [-5, 21]]).at(4.2, 0, 0).around(2)
}

/// A stone at the head of a mound.
pub fn headstone() -> Shape {
    grave_slab().pitch(-10).at(-18, 0, 0) + ball(Earth, 6, [24, 15, 9]).rough(1.5, 2).at(8, 0, 0)
}
