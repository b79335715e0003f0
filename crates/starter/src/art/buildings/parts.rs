//! Pieces of architecture. Each stands on the origin and faces forward.

use crate::art::kit::*;

/// Plaster between timbers, on a stone footing.
pub fn framed_walls(depth: i32, width: i32, height: i32) -> Shape {
    let footing = height / 3;
    let wall = |out: i32, along: i32| {
        let (x, end, bays) = (out / 2, along / 2, (along / 46).max(1) as u16);
        let post = beam(Timber, [x, 0, footing], [x, 0, height], 7)
            .row(bays + 1, [0.0, f64::from(along) / f64::from(bays), 0.0]);
        (post + beam(Timber, [x, -end, height - 3], [x, end, height - 3], 6)).around(2)
    };
    let stone = tiers(Masonry, &[[-14, depth + 16, width + 16], [footing, depth + 8, width + 8]]);
    let loft = block(Planks, depth - 4, width - 4, height + 1);
    stone + block(Plaster, depth, width, height) + loft + wall(depth, width) + wall(width, depth).yaw(90)
}

/// A steep roof with flared eaves over walls of this size. Its ridge runs forward.
pub fn gabled_roof(cover: Paint, depth: i32, width: i32, height: i32) -> Shape {
    let (length, eave, knee) = (depth + 20, width / 2 + 14, [width * 3 / 10, height * 2 / 5]);
    let slab = |[y1, z1]: [i32; 2], [y2, z2]: [i32; 2]| {
        let board = beam(Timber, [length / 2, y1, z1 + 4], [length / 2, y2, z2 + 4], 9);
        prism(cover, length, &[[y1, z1], [y2, z2], [y2, z2 + 7], [y1, z1 + 7]])
            + board.clone()
            + board.at(-length, 0, 0)
    };
    let gable = prism(Plaster, depth, &[[-width / 2, 0], [width / 2, 0], [0, height - 6]]);
    let ridge = beam(Timber, [-length / 2 - 8, 0, height + 7], [length / 2 + 8, 0, height + 7], 10);
    (slab([eave, -6], knee) + slab(knee, [0, height])).mirrored()
        + gable
        + ridge
        + window().at(depth / 2, 0, height / 8)
}

pub fn spire(cover: Paint, sides: u16, radius: i32, height: i32) -> Shape {
    let cap = shell(cover, sides, &[[radius, 0], [radius * 11 / 20, height * 3 / 10], [0, height]]).faceted();
    cap + lathe(Timber, sides, &[[radius - 8, -8], [radius + 2, 0]]).faceted() + ball(Gold, 4, [8, 8, 14]).up(height)
}

/// A round-headed slab, for doors and windows.
pub fn arch(paint: Paint, thickness: i32, width: i32, height: i32) -> Shape {
    let (side, spring) = (width / 2, height - width / 2);
    let shoulder = [side * 3 / 5, spring + side * 3 / 4];
    prism(
        paint,
        thickness,
        &[[-side, 0], [side, 0], [side, spring], shoulder, [0, height], [-shoulder[0], shoulder[1]], [-side, spring]],
    )
}

pub fn window() -> Shape {
    arch(Timber, 6, 20, 26) + arch(Lamplight, 8, 12, 19).up(3)
}

pub fn door(frame: Paint, leaf: Paint, width: i32, height: i32) -> Shape {
    arch(frame, 14, width + 14, height + 8) + arch(leaf, 17, width, height)
}

/// Hangs down from the origin.
pub fn banner(width: i32, length: i32) -> Shape {
    let side = width / 2;
    let cloth = plate(Team, 5, &[[-side, 0], [side, 0], [side, side - length], [0, -length], [-side, side - length]]);
    let badge = plate(Gold, 8, &[[0, side / 2 + 2], [side / 2, 0], [0, -side / 2 - 2], [-side / 2, 0]]).at(
        2,
        0,
        -length * 2 / 5,
    );
    cloth + badge + beam(Gold, [0, -side - 4, 0], [0, side + 4, 0], 5)
}

pub fn flag(height: i32) -> Shape {
    let cloth = plate(Team, 7, &[[0, 0], [30, 3], [56, -2], [42, 14], [58, 26], [30, 30], [0, 28]]).pitch(-20);
    beam(Timber, [0, 0, 0], [0, 0, height], 4) + cloth.at(9, 0, height - 28)
}

/// A round tower with a parapet.
pub fn turret(radius: i32, height: i32) -> Shape {
    let (rim, deck) = (radius + 9, height - 8);
    let shaft = lathe(
        Masonry,
        8,
        &[[radius + 9, -14], [radius, height / 4], [radius - 2, height - 34], [rim, height - 22], [rim, deck]],
    );
    shaft.faceted()
        + disc(Planks, 8, rim - 8).up(deck + 1)
        + block(Stone, 10, radius / 2, 16).at(rim * 9 / 10 - 4, 0, deck).around(8)
}

pub fn barrel() -> Shape {
    lathe(Wood, 7, &[[9, 0], [12, 12], [9, 24]]) + shell(Iron, 7, &[[12.5, 10.0], [12.5, 14.0]])
}

/// A flask on a shop's counter.
pub fn potion(brew: Paint) -> Shape {
    lathe(brew, 5, &[[6, 0], [9, 8], [3, 16], [3, 22]]) + block(Wood, 5, 5, 5).up(22)
}

/// A dark pillar that leans back and ends in a green light.
pub fn obelisk(width: i32, height: i32) -> Shape {
    let top = width * 3 / 5;
    let shaft = tiers(Basalt, &[[-10, width + 8, width + 8], [height / 5, width, width], [height, top, top]]);
    let collar = tiers(Team, &[[height * 3 / 4, width - 2, width - 2], [height + 2, top + 5, top + 5]]);
    shaft + collar + ball(Witchlight, 4, [top * 3 / 5, top * 3 / 5, top]).faceted().up(height + top)
}

/// A crystal to hang over a building, with three splinters round it.
pub fn shard(light: Paint, radius: i32) -> Shape {
    let crystal = shell(light, 5, &[[0, 0], [radius, radius * 3 / 2], [0, radius * 4]]).faceted();
    crystal.clone() + crystal.scaled(0.3).at(radius * 3 / 2, 0, radius).around(3)
}

pub fn brazier(fire: Paint) -> Shape {
    let bowl = lathe(Iron, 6, &[[12, 0], [5, 8], [5, 26], [17, 38]]).faceted();
    bowl + shell(fire, 5, &[[11, 38], [13, 46], [0, 70]]).rough(2, 1)
}

pub fn boulder(paint: Paint, radii: [i32; 3], seed: u64) -> Shape {
    ball(paint, 7, radii).rough(radii[0] / 7, seed).up(radii[2] / 3)
}

pub fn chimney_smoke(at: [i32; 3]) -> Emitter {
    let smoke = Emitter::blended(Sprite::Smoke, [0xf0f0f0; 3]).rate(2.5, 2.2).thrown(28, 12, 0).radii([5, 11, 16]);
    smoke.opacities([0, 90, 0], 0.2).on(Origin, at)
}

pub fn motes(colour: u32, side: i32, at: [i32; 3]) -> Emitter {
    let motes = Emitter::additive(Sprite::Glow, [colour; 3]).rate(5, 2.0).thrown(26, 20, 0).radii([4, 9, 4]);
    motes.opacities([0, 220, 0], 0.3).across(side).on(Origin, at)
}
