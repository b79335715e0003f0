//! A timber-framed cottage with a haystack and a pumpkin patch.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    let mut farm = Structure::new(74).turned(14);
    let front = door(Timber, Planks, 24, 40).at(44, 0, 0) + window().yaw(-90).at(0, -38, 24).row(2, [44, 0, 0]);
    farm.piece([-10, -12, 0], framed_walls(88, 74, 60) + front);
    let stack = tiers(Masonry, &[[0, 30, 30], [124, 18, 18]]) + block(Stone, 24, 24, 8).up(124);
    farm.piece([-34, 16, 0], stack + block(Soot, 13, 13, 9).up(124));
    farm.piece([-10, -12, 60], gabled_roof(Shingles, 88, 74, 56));
    let hay = lathe(Thatch, 7, &[[21, -4], [24, 16], [16, 36], [0, 52]]) + beam(Timber, [0, 0, 40], [0, 0, 64], 4);
    let pumpkin = ball(Ginger, 6, [10, 10, 8]).up(7) + cone(Moss, 3, 3, 8).up(13);
    let patch = boulder(Earth, [22, 22, 4], 2) + pumpkin.at(11, 0, 2).around(3);
    let fence = block(Wood, 5, 5, 22).row(3, [0, 20, 0]) + beam(Wood, [0, -24, 15], [0, 24, 15], 4);
    farm.piece([0, 0, 0], hay.at(16, 56, 0) + patch.at(56, 26, 0) + fence.at(80, 24, 0) + barrel().at(48, -52, 0));
    farm.emitter(chimney_smoke([-38, 1, 136]));
    farm.burns_at([[-4, -46], [28, 16], [-24, -12], [16, 62], [-50, -52], [48, -52]]);
    farm.finish(Site::Scaffold, 2.34, [Masonry, Stone, Timber])
}
