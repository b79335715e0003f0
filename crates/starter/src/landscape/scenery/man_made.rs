//! What people have built. Long things run along Y, so that they lie east to west when they face south.

use super::{SceneryRecipe, fixture, lump, strewn};
use crate::art::kit::*;
use gravefire_base::Random;

pub const DESIGNS: &[SceneryRecipe] = &[
    // For blockers, ambient effects and pieces of cliff, where any solid thing would mislead.
    ("Nothing", 1, |_| fixture(Shape::default())),
    ("Fence", 1, |_| fixture(fence())),
    ("DiagonalFence", 1, |_| fixture(fence().yaw(45))),
    ("Gate", 1, |_| fixture(gate())),
    ("DiagonalGate", 1, |_| fixture(gate().yaw(45))),
    ("Bridge", 1, |_| fixture(bridge())),
    ("DiagonalBridge", 1, |_| fixture(bridge().yaw(45))),
    ("Deck", 1, |_| fixture(block(Planks, 150, 150, 12) + post(90.0).at(68, 68, -70).around(4))),
    ("Crate", 2, |random| fixture(strewn(random, 2, 44.0, |_| packing_case()))),
    ("Barrel", 2, |random| fixture(strewn(random, 2, 30.0, |_| barrel()))),
    ("Hay", 2, |random| fixture(haystack(random))),
    ("Cart", 1, |random| fixture(cart(random))),
    ("Lantern", 1, |_| fixture(lantern())),
    ("Torch", 1, |_| fixture(post(70.0) + shell(Iron, 6, &[[4, 62], [14, 78]]) + flame().up(74))),
    ("Banner", 1, |_| fixture(banner())),
    ("Signpost", 1, |_| fixture(signpost())),
    ("Gallows", 1, |_| fixture(gallows())),
    ("Well", 1, |_| fixture(well())),
    ("House", 1, |_| fixture(house())),
];

fn post(height: f32) -> Shape {
    beam(Timber, [0.0, 0.0, -10.0], [0.0, 0.0, height], 8)
}

fn fence() -> Shape {
    let rail = |height: i32| beam(Wood, [4, -66, height], [4, 66, height + 2], 6);
    post(46.0).row(2, [0, 64, 0]) + rail(16) + rail(34)
}

fn gate() -> Shape {
    let pier = block(Masonry, 90, 130, 260) + tiers(Stone, &[[260, 104, 144], [296, 30, 40]]);
    pier.at(0, 255, -10).mirrored() + block(Planks, 24, 384, 200) + block(Iron, 30, 384, 14).row(2, [0, 0, 110]).up(95)
}

fn bridge() -> Shape {
    block(Planks, 300, 760, 24).up(-12) + fence().row(6, [0, 128, 0]).row(2, [284, 0, 0]).up(12)
}

fn packing_case() -> Shape {
    block(Planks, 42, 42, 42) + beam(Timber, [20, 20, 0], [20, 20, 44], 6).around(4)
}

fn barrel() -> Shape {
    let hoop = shell(Iron, 8, &[[19.0, 0.0], [19.0, 4.0]]);
    lathe(Wood, 8, &[[15, 0], [19, 14], [19, 30], [15, 44]]).faceted() + hoop.row(2, [0, 0, 22]).up(20)
}

fn haystack(random: &mut Random) -> Shape {
    shell(Straw, 8, &[[42, -4], [44, 22], [30, 54], [0, 74]]).rough(3, random.next_u64())
        + post(88.0).stretched(0.5, 0.5, 1)
}

fn cart(random: &mut Random) -> Shape {
    let wheel = lathe(Timber, 9, &[[22, -3], [22, 3]]).faceted().roll(90).at(0, 34, 22);
    let bed = block(Planks, 92, 58, 22).up(24) + lump(Straw, [42.0, 26.0, 20.0], random).up(48);
    bed + (wheel + beam(Wood, [40, 22, 28], [100, 18, 4], 5)).mirrored()
}

fn flame() -> Shape {
    shell(Lamplight, 5, &[[6, 0], [10, 8], [0, 30]])
}

fn lantern() -> Shape {
    let lamp = block(Lamplight, 11, 11, 15) + cone(Iron, 4, 13, 9).up(15);
    post(118.0) + beam(Timber, [-6, 0, 110], [32, 0, 110], 5) + lamp.at(26, 0, 84)
}

fn banner() -> Shape {
    let cloth = plate(Meat, 4, &[[-20, 146], [20, 146], [20, 84], [0, 68], [-20, 84]]).at(6, 0, 0);
    post(160.0) + beam(Timber, [5, -26, 147], [5, 26, 147], 5) + cloth
}

fn signpost() -> Shape {
    let arrow = prism(Wood, 5, &[[-20, -7], [20, -7], [31, 0], [20, 7], [-20, 7]]).at(6, 4, 0);
    post(84.0) + arrow.clone().up(70) + arrow.flipped().yaw(15).up(52)
}

fn gallows() -> Shape {
    let frame = beam(Timber, [0, 0, 0], [0, 0, 250], 18)
        + beam(Timber, [0, -100, 240], [0, 100, 240], 15)
        + beam(Timber, [0, 0, 180], [0, 56, 238], 10).mirrored();
    let bar = tube(Iron, 3, &[[20, 0, 0, 2], [22, 0, 50, 2], [0, 0, 74, 2]]);
    let cage = bar.around(7) + lathe(Iron, 7, &[[22, -4], [22, 2]]) + beam(Iron, [0, 0, 72], [0, 0, 112], 3);
    let lamp = block(Lamplight, 16, 16, 22) + cone(Iron, 4, 18, 12).up(22) + beam(Iron, [0, 0, 30], [0, 0, 60], 3);
    tiers(Masonry, &[[-10, 84, 84], [34, 66, 66]]) + frame + cage.at(0, 84, 126) + lamp.at(0, -84, 176)
}

fn well() -> Shape {
    let kerb = shell(Masonry, 8, &[[42, -6], [42, 30], [31, 30], [31, 12]]).faceted() + disc(Chitin, 8, 32).up(14);
    kerb + post(92.0).at(0, 36, 0).mirrored() + prism(Thatch, 92, &[[-32, 84], [32, 84], [0, 110]]).yaw(90)
}

fn house() -> Shape {
    let walls = prism(Plaster, 190, &[[-70, -20], [70, -20], [70, 100], [0, 160], [-70, 100]]);
    let roof = prism(Crypt, 214, &[[0, 162], [90, 86], [90, 100], [0, 180]]).mirrored();
    let door = decal(Timber, &[[-20, 0], [20, 0], [20, 66], [-20, 66]]).at(95.5, 0, 0);
    let corners = post(98.0).stretched(1.6, 1.6, 1).at(93, 68, 0).mirrored();
    walls + roof + door + corners.clone() + corners.yaw(180) + block(Masonry, 28, 28, 190).at(-50, 34, 0)
}
