//! What grows and is not a tree.

use super::trees::{fronds, mushroom, stump};
use super::{SceneryRecipe, fixture, lump, strewn};
use crate::art::kit::*;
use gravefire_base::Random;

pub const DESIGNS: &[SceneryRecipe] = &[
    ("Bush", 4, |random| fixture(strewn(random, 5, 32.0, |random| lump(Fern, [24.0, 22.0, 19.0], random).up(11)))),
    ("Fern", 3, |random| fixture(fronds(random).stretched(0.48, 0.48, 0.9).up(8))),
    ("Grass", 3, |random| fixture(strewn(random, 3, 34.0, |random| blades(Olive, 6, 24.0, random)))),
    ("Flowers", 4, flowers),
    ("Wheat", 3, |random| fixture(strewn(random, 30, 58.0, ear))),
    ("Reeds", 3, |random| fixture(strewn(random, 5, 34.0, reed))),
    ("Lilies", 3, lilies),
    ("Mushrooms", 3, |random| fixture(strewn(random, 4, 26.0, |_| mushroom(Rust).stretched(0.16, 0.16, 0.1)))),
    ("Cactus", 2, cactus),
    ("Thorns", 3, |random| fixture(strewn(random, 7, 26.0, |_| sprig(Shroud)))),
    ("Coral", 3, |random| fixture(strewn(random, 5, 50.0, |_| sprig(Rose).scaled(1.3)))),
    ("Stump", 1, |_| fixture(stump(Timber))),
    ("Log", 1, |_| fixture(log())),
];

fn blades(paint: Paint, count: u16, height: f32, random: &mut Random) -> Shape {
    strewn(random, count, 7.0, |random| cone(paint, 3, 3.4, height).pitch(random.between(8.0, 32.0)))
}

fn flowers(random: &mut Random) -> Figure {
    let petals = [Linen, Rose, Gold, Lilac][random.below(4) as usize];
    fixture(strewn(random, 7, 40.0, |random| {
        let head = cone(petals, 5, 5.6, 2) + cone(Straw, 3, 2.4, 3.2);
        head.pitch(15).up(17) + blades(Fern, 2, 17.0, random)
    }))
}

fn ear(random: &mut Random) -> Shape {
    shell(Straw, 3, &[[1.6, -4.0], [1.2, 26.0], [4.4, 35.0], [0.0, 52.0]]).pitch(random.between(3.0, 16.0))
}

fn reed(random: &mut Random) -> Shape {
    let head = cone(Olive, 3, 2, 92) + shell(Timber, 4, &[[0, 66], [4, 69], [4, 82], [0, 85]]);
    head.pitch(7) + blades(Moss, 3, 70.0, random)
}

fn lilies(random: &mut Random) -> Figure {
    let bloom = cone(Rose, 3, 4, 12).pitch(50).around(5).up(3);
    fixture(strewn(random, 5, 52.0, |random| disc(Fern, 7, 16).up(random.between(2.0, 4.0))) + bloom)
}

fn cactus(random: &mut Random) -> Figure {
    let arm = tube(Moss, 5, &[[0, 0, 0, 7], [24, 0, 4, 7], [27, 0, 34, 7], [27, 0, 41, 0]]);
    let arms = arm.clone().up(random.between(22.0, 40.0)) + arm.yaw(170).up(random.between(34.0, 52.0));
    fixture((shell(Moss, 6, &[[11, -6], [12, 84], [0, 98]]) + arms).faceted())
}

fn sprig(paint: Paint) -> Shape {
    tube(paint, 3, &[[0, 0, -4, 7], [10, 0, 24, 5], [28, 4, 40, 3], [44, 0, 36, 0]])
        + tube(paint, 3, &[[9, 0, 22, 4], [2, 8, 52, 0]])
}

fn log() -> Shape {
    let wood = shell(Timber, 6, &[[19, -75], [16, 75]]).faceted() + disc(Hide, 6, 16).up(75);
    (wood + disc(Hide, 6, 19).up(75).roll(180)).roll(90).up(13)
        + lump(Moss, [15.0, 26.0, 8.0], &mut Random::new(1)).up(26)
}
