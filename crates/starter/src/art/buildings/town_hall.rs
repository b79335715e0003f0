//! A long hall with two gabled wings, and a belfry over its door.

use super::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    let mut hall = Structure::new(190);
    let steps = (0..3).map(|step| block(Stone, 30 + step * 28, 104, 18 - step * 6).at(140, 0, 0)).sum();
    hall.piece([0, 0, 0], tiers(Masonry, &[[-14, 320, 370], [18, 304, 354]]) + block(Stone, 296, 346, 19) + steps);
    hall.piece([-60, 0, 18], framed_walls(300, 140, 100).yaw(90));
    let wing = framed_walls(150, 92, 78) + window().at(76, 0, 36).row(2, [0, 46, 0]);
    hall.piece([50, 0, 18], wing.at(0, 118, 0).mirrored());
    let front = door(Stone, Planks, 44, 66).at(50, 0, 0) + banner(44, 76).pitch(-3).at(51, 0, 168);
    let shaft = tiers(Masonry, &[[0, 108, 108], [40, 98, 98], [172, 88, 88], [186, 106, 106], [194, 106, 106]]);
    hall.piece([46, 0, 18], shaft + front);
    hall.piece([-60, 0, 118], gabled_roof(Shingles, 300, 140, 96).yaw(90));
    hall.piece([30, 0, 96], gabled_roof(Shingles, 190, 92, 66).at(0, 118, 0).mirrored());
    let bell = lathe(Gold, 8, &[[24, 8], [16, 18], [12, 40], [0, 46]]);
    hall.piece(
        [46, 0, 212],
        block(Plaster, 16, 16, 60).at(36, 36, 0).around(4) + bell + spire(Shingles, 4, 76, 100).up(62),
    );
    hall.piece([46, 0, 372], flag(56)).waving();
    let lamp =
        beam(Iron, [0, 0, 0], [0, 0, 46], 5) + ball(Lamplight, 4, [10, 10, 12]).up(54) + cone(Iron, 4, 12, 10).up(60);
    let shrub = boulder(Leaf, [22, 24, 20], 3).at(172, 112, 0) + boulder(Moss, [16, 17, 15], 4).at(174, 148, 0);
    hall.piece([0, 0, 0], (lamp.at(176, 66, 0) + shrub).mirrored());
    hall.burns_at([[80, -118, 168], [-24, 84, 174], [96, 0, 222], [92, 140, 126], [-30, -96, 182], [130, 40, 24]]);
    hall.finish(Site::Scaffold, 3.17, [Stone, Timber])
}
