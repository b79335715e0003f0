//! A crag veined with gold, with a timbered adit and an ore cart.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, rigs::*};

/// A mossy pillar of rock with gold growing from its top.
fn crag(rock: Paint, [x, y, radius, height]: [i32; 4]) -> Shape {
    let profile =
        [[radius, -12], [radius * 9 / 10, height / 2], [radius * 7 / 10, height * 3 / 5], [radius / 2, height]];
    let moss = boulder(Moss, [radius / 3, radius / 4, 7], 2).at(-radius / 8, 0, height - 2);
    let shard = |lean: i32, length: i32| shell(Gold, 5, &[[7, -10], [11, length * 2 / 3], [0, length]]).pitch(lean);
    let vein =
        (shard(4, 50) + shard(44, 34).around(3)).faceted().scaled(1.3).pitch(14).at(radius * 2 / 3, 0, height * 3 / 5);
    (lathe(rock, 7, &profile).rough(radius / 9, height as u64) + moss + vein).yaw(y / 3).at(x, y, 0)
}

pub fn crags(rock: Paint) -> Shape {
    let crags = [[-30, 8, 104, 176], [14, 86, 62, 96], [26, -82, 60, 78], [-70, -68, 62, 132]];
    crags.into_iter().map(|place| crag(rock, place)).sum()
}

pub fn build() -> Figure {
    let mut mine = Structure::new(145).turned(-14);
    let scree = boulder(Rock, [22, 20, 18], 1).at(98, -96, 0) + boulder(Stone, [15, 16, 12], 2).at(96, 92, 0);
    mine.piece([0, 0, 0], crags(Rock) + scree);
    let frame = beam(Wood, [0, 40, -6], [0, 34, 80], 15).mirrored() + beam(Wood, [0, -54, 82], [0, 54, 82], 17);
    let adit = block(Soot, 60, 66, 76).at(-28, 0, 0) + block(Planks, 50, 90, 7).pitch(10).at(-22, 0, 90);
    mine.piece([84, 0, 0], frame + adit + ball(Lamplight, 4, [9, 9, 12]).at(14, 44, 60));
    let sleepers = block(Timber, 9, 48, 4).at(6, 0, 0).row(4, [20, 0, 0]);
    let ore = |size: i32, seed| ball(Gold, 5, [size, size, size]).rough(size / 4, seed);
    let cart = tiers(Iron, &[[10, 30, 26], [32, 42, 36]]) + ore(16, 1).up(33) + ore(9, 2).at(12, 8, 36);
    mine.piece([112, 0, 0], beam(Iron, [-30, 15, 5], [44, 15, 5], 4).mirrored() + sleepers + cart.at(14, 0, 0));
    mine.works(motes(0xffd040, 50, [90, -22, 30]).rate(10, 2.0));
    mine.burns_at([[74, -30], [24, 84], [-14, 8], [126, 0], [36, -84], [-60, -72]]);
    mine.finish(Site::Scaffold, 3.0, [Rock, Rock, Timber])
}
