//! A timber-framed cottage with a haystack and a pumpkin patch.

use super::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    let mut farm = Structure::new(70);
    let turned = |shape: Shape| shape.yaw(24);
    let front = door(Timber, Planks, 22, 38).at(40, 0, 0) + window().yaw(-90).at(0, -35, 22).row(2, [40, 0, 0]);
    farm.piece([-10, -14, 0], turned(framed_walls(80, 68, 54) + front));
    farm.piece([-10, -14, 54], turned(gabled_roof(Shingles, 80, 68, 54)));
    farm.piece(
        [-42, -2, 60],
        turned(
            tiers(Masonry, &[[0, 24, 24], [58, 17, 17]])
                + block(Stone, 23, 23, 8).up(58)
                + block(Soot, 13, 13, 9).up(58),
        ),
    );
    let stack = lathe(Thatch, 7, &[[22, -4], [25, 16], [17, 36], [0, 52]]) + beam(Timber, [0, 0, 40], [0, 0, 64], 4);
    let pumpkin = ball(Ginger, 6, [10, 10, 8]).up(7) + cone(Moss, 3, 3, 8).up(13);
    let patch = boulder(Earth, [24, 22, 4], 2) + pumpkin.at(11, 0, 2).around(3);
    let fence = block(Wood, 5, 5, 22).row(3, [0, 22, 0]) + beam(Wood, [0, -26, 15], [0, 26, 15], 4);
    farm.piece([0, 0, 0], stack.at(-10, 52, 0) + patch.at(44, 44, 0) + fence.at(68, 42, 0) + barrel().at(46, -46, 0));
    farm.spray(chimney_smoke([-42, -2, 128]));
    farm.burns_at([[20, -22], [-2, 14], [-22, -22], [36, 8], [-24, -50], [-4, 56]]);
    farm.finish(Site::Scaffold, 2.34, [Stone, Timber])
}
