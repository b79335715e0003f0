//! A crag veined with gold, with a timbered adit and an ore cart.

use super::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    let mut mine = Structure::new(145);
    let crags = [
        ([96, 108, 120], -34, 0),
        ([64, 60, 76], 16, 88),
        ([70, 58, 62], 22, -90),
        ([52, 56, 84], -84, -72),
        ([28, 26, 24], 92, -104),
    ];
    mine.piece([0, 0, 0], (1..).zip(crags).map(|(seed, (radii, x, y))| boulder(Rock, radii, seed).at(x, y, 0)).sum());
    let frame = beam(Wood, [0, 40, -6], [0, 34, 80], 15).mirrored() + beam(Wood, [0, -54, 82], [0, 54, 82], 17);
    let lamp = ball(Lamplight, 4, [9, 9, 12]).at(14, 44, 60);
    mine.piece(
        [84, 0, 0],
        frame + block(Soot, 60, 66, 76).at(-28, 0, 0) + block(Planks, 64, 96, 7).pitch(10).at(-28, 0, 92) + lamp,
    );
    let track =
        beam(Iron, [-30, 15, 5], [44, 15, 5], 4).mirrored() + block(Timber, 9, 48, 4).at(6, 0, 0).row(4, [20, 0, 0]);
    let ore = |size: i32, seed| ball(Gold, 5, [size, size, size]).rough(size / 4, seed);
    let cart = tiers(Iron, &[[10, 30, 26], [32, 42, 36]]) + ore(16, 1).up(33) + ore(9, 2).at(12, 8, 36);
    mine.piece([112, 0, 0], track + cart.at(14, 0, 0));
    let shard =
        |lean: i32, length: i32| lathe(Gold, 5, &[[8, -10], [12, length * 2 / 3], [0, length]]).faceted().pitch(lean);
    let cluster = shard(6, 50) + shard(42, 36).around(3);
    let veins = [(0, 26, 134), (44, 96, 70), (52, -84, 60), (-66, -64, 102), (104, 84, 0)];
    mine.piece([0, 0, 0], veins.into_iter().map(|(x, y, z)| cluster.clone().yaw(x).pitch(16).at(x, y, z)).sum());
    mine.burns_at([[70, -30, 100], [40, 80, 84], [-30, 0, 156], [126, 0, 40], [36, -96, 74], [-80, -70, 108]]);
    mine.finish(Site::Scaffold, 3.0, [Rock, Timber])
}
