//! Trees. Each fills about one tile, falls when it dies, and leaves a stump.

use super::{SceneryRecipe, lump};
use crate::art::kit::*;
use gravefire_base::Random;

pub const DESIGNS: &[SceneryRecipe] = &[
    ("Pine", 5, |random| pine(Needle, None, random)),
    ("SnowPine", 3, |random| pine(Needle, Some(Snow), random)),
    ("FrostPine", 3, |random| pine(Frost, None, random)),
    ("AutumnPine", 3, |random| pine(Amber, None, random)),
    ("WitheredPine", 3, |random| pine(Moss, None, random)),
    ("Oak", 5, |random| oak(Fern, Timber, random)),
    ("FelOak", 3, |random| oak(Chitin, Ash, random)),
    ("Poplar", 3, poplar),
    ("Acacia", 3, acacia),
    ("Palm", 5, palm),
    ("DeadTree", 4, dead_tree),
    ("Toadstool", 3, toadstool),
];

fn tree(bark: Paint, shape: Shape, random: &mut Random) -> Figure {
    let mut figure = Figure::default();
    figure.joint(Body, Origin, [0, 0, 0]).put(Body, shape.yaw(random.between(0.0, 360.0)));
    figure.put_in(PartGroup::Remains, Origin, stump(bark)).clip(Clip::still("Stand", 1.0, &rest()));
    let heading = random.between(0.0, 360.0);
    let fall =
        Clip::sampled("Death", 2.0, 16, |part| rest().turn(Body, 84.0 * (part * 1.8).min(1.0).powi(2), 0, heading));
    let fall =
        fall.fading(PartGroup::Main, &[(0.0, 1.0), (0.7, 1.0), (1.0, 0.0)]).fading(PartGroup::Remains, &[(0.0, 1.0)]);
    figure.clip(fall);
    figure
}

pub fn stump(bark: Paint) -> Shape {
    shell(bark, 6, &[[26, -8], [17, 8], [15, 24]]).faceted() + disc(Hide, 6, 15).up(24)
}

fn trunk(bark: Paint, height: f32, radius: f32) -> Shape {
    shell(bark, 5, &[[radius * 1.7, -12.0], [radius, 22.0], [radius * 0.7, height]]).faceted()
}

fn pine(needles: Paint, cap: Option<Paint>, random: &mut Random) -> Figure {
    let tier = |level: u8| {
        let (level, seed) = (f32::from(level), random.next_u64());
        let (radius, rise) = (82.0 - 16.0 * level, 96.0 - 5.0 * level);
        let boughs = shell(needles, 7, &[[radius, 0.0], [radius * 0.52, rise * 0.42], [0.0, rise]]).rough(5, seed);
        let cap = cap.map(|paint| cone(paint, 7, radius * 0.9, rise * 0.9).up(rise * 0.16).rough(9, seed + 1));
        (boughs + cap.unwrap_or_default()).yaw(random.between(0.0, 360.0)).up(44.0 + 46.0 * level)
    };
    let shape = (0..4).map(tier).sum::<Shape>() + trunk(Timber, 70.0, 13.0);
    tree(Timber, shape.stretched(1, 1, random.between(0.88, 1.1)).pitch(random.between(0.0, 4.0)), random)
}

fn oak(leaves: Paint, bark: Paint, random: &mut Random) -> Figure {
    let bough = |side: u8| {
        let (size, height) = (random.between(44.0, 54.0), random.between(112.0, 142.0));
        lump(leaves, [size, size, size * 0.8], random).at(44, 0, height).yaw(120.0 * f32::from(side))
    };
    let crown = (0..3).map(bough).sum::<Shape>() + lump(leaves, [60.0, 60.0, 50.0], random).up(178);
    tree(bark, crown + trunk(bark, 130.0, 16.0), random)
}

fn poplar(random: &mut Random) -> Figure {
    let crown = shell(Fern, 7, &[[14, 44], [52, 84], [56, 140], [36, 214], [0, 276]]).rough(7, random.next_u64());
    tree(Timber, crown + trunk(Timber, 70.0, 11.0), random)
}

fn acacia(random: &mut Random) -> Figure {
    let limb = |side: u8| {
        let height = 135.0 + 30.0 * f32::from(side);
        let wood =
            tube(Leather, 4, &[[0.0, 0.0, 50.0, 9.0], [30.0, 0.0, height - 40.0, 7.0], [38.0, 0.0, height, 4.0]]);
        (wood + lump(Olive, [60.0, 54.0, 22.0], random).at(38, 0, height)).yaw(125.0 * f32::from(side))
    };
    tree(Leather, (0..3).map(limb).sum::<Shape>() + trunk(Leather, 60.0, 13.0), random)
}

fn palm(random: &mut Random) -> Figure {
    let (lean, height) = (random.between(10.0, 34.0), random.between(150.0, 215.0));
    let stem =
        tube(Wood, 5, &[[0.0, 0.0, -10.0, 17.0], [lean * 0.2, 0.0, height / 2.0, 10.0], [lean, 0.0, height, 8.0]]);
    tree(Wood, fronds(random).at(lean, 0, height) + stem.faceted(), random)
}

pub fn fronds(random: &mut Random) -> Shape {
    let frond = |number: u8| {
        let (paint, lift) = if number.is_multiple_of(2) { (Fern, -18.0) } else { (Needle, 8.0) };
        let leaf = tube(paint, 3, &[[0, 0, 0, 2], [36, 0, 24, 7], [72, 0, 16, 7], [102, 0, -22, 0]]);
        leaf.stretched(1, 3, 1).faceted().pitch(lift + random.between(-8.0, 8.0)).yaw(45.0 * f32::from(number))
    };
    (0..8).map(frond).sum()
}

fn dead_tree(random: &mut Random) -> Figure {
    let bole = tube(Ash, 5, &[[0, 0, -10, 27], [2, 0, 30, 15], [-8, 4, 110, 12], [8, -4, 175, 7], [0, 0, 240, 0]]);
    let limb = |number: u8| {
        let wood = tube(Ash, 3, &[[0, 0, 0, 9], [44, 6, 20, 6], [60, -6, 58, 4], [82, 0, 84, 0]])
            + tube(Ash, 3, &[[42, 6, 20, 5], [70, 26, 24, 3], [84, 30, 44, 0]]);
        let number = f32::from(number);
        wood.scaled(1.0 - 0.11 * number).up(62.0 + 24.0 * number).yaw(140.0 * number + random.between(-25.0, 25.0))
    };
    tree(Ash, ((0..5).map(limb).sum::<Shape>() + bole).faceted(), random)
}

pub fn mushroom(cap: Paint) -> Shape {
    shell(Pallor, 5, &[[24, -10], [13, 50], [16, 150]]) + shell(cap, 8, &[[72, 138], [60, 166], [30, 188], [0, 192]])
}

fn toadstool(random: &mut Random) -> Figure {
    let cap = [Teal, Rust, Shroud][random.below(3) as usize];
    let shape = mushroom(cap).pitch(-5) + mushroom(cap).scaled(random.between(0.45, 0.65)).pitch(20).at(26, 0, 0);
    tree(Pallor, shape.rough(3, random.next_u64()), random)
}
