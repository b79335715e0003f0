//! Rocks, ruins and graves.

use super::{SceneryRecipe, fixture, lump, strewn};
use crate::art::kit::*;
use crate::art::props::{bone_heap, headstone};
use gravefire_base::Random;

pub const DESIGNS: &[SceneryRecipe] = &[
    ("Rock", 5, |random| boulders(Granite, random)),
    ("RedRock", 3, |random| boulders(Leather, random)),
    ("IceRock", 3, |random| boulders(Ice, random)),
    ("Rubble", 3, |random| fixture(strewn(random, 5, 42.0, |random| lump(Granite, [11.0, 9.0, 7.0], random).up(2)))),
    ("Spire", 3, spire),
    ("Floe", 2, |random| fixture(lathe(Ice, 7, &[[80, -12], [76, 10]]).rough(6, random.next_u64()))),
    ("Gravestone", 3, |random| fixture(headstone().roll(random.between(-12.0, 12.0)).scaled(1.2))),
    ("Bones", 2, |random| fixture(strewn(random, 2, 26.0, |_| bone_heap()))),
    ("Column", 3, |random| fixture(column(random.between(70.0, 190.0)).rough(2, random.next_u64()))),
    ("Obelisk", 1, |_| fixture(plinth() + tiers(Basalt, &[[24, 46, 46], [170, 28, 28], [196, 1, 1]]))),
    ("Statue", 1, |_| fixture(plinth() + statue().up(24))),
    ("Arch", 1, |_| fixture(column(220.0).at(0, 170, 0).mirrored() + block(Masonry, 56, 420, 44).up(220))),
    ("Wall", 1, |_| fixture(wall())),
    ("DiagonalWall", 1, |_| fixture(wall().yaw(45))),
];

fn boulders(paint: Paint, random: &mut Random) -> Figure {
    let radii = [random.between(44.0, 58.0), random.between(38.0, 48.0), random.between(32.0, 54.0)];
    let great = lump(paint, radii, random).pitch(random.between(-20.0, 20.0)).up(14);
    fixture(great + strewn(random, 4, 66.0, |random| lump(paint, [21.0, 17.0, 16.0], random).up(4)))
}

fn spire(random: &mut Random) -> Figure {
    let peak = |random: &mut Random| {
        let shape = shell(Rock, 5, &[[52, -30], [36, 70], [22, 160], [0, 200]]).rough(8, random.next_u64());
        shape.stretched(1, 1, random.between(0.6, 1.2))
    };
    fixture(strewn(random, 3, 52.0, peak))
}

fn plinth() -> Shape {
    tiers(Stone, &[[-10, 76, 76], [12, 76, 76], [13, 60, 60], [24, 60, 60]])
}

fn column(height: f32) -> Shape {
    plinth().scaled(0.8) + lathe(Stone, 7, &[[23.0, 18.0], [20.0, height]]).faceted()
}

fn statue() -> Shape {
    let robe = loft(Marble, 6, &[[0, 22, 24, 0], [60, 14, 17, 0], [96, 16, 28, 0], [108, 6, 8, 0]]);
    let sword = beam(Stone, [24, 0, 0], [22, 0, 84], 6) + beam(Stone, [22, -15, 68], [22, 15, 68], 6);
    (robe + ball(Marble, 6, [13, 12, 15]).up(120)).faceted() + sword
}

fn wall() -> Shape {
    block(Masonry, 44, 200, 80).up(-10) + block(Stone, 54, 62, 12).row(3, [0, 68, 0]).up(70)
}
