//! A stepped tomb with a green shard hanging between four talons.

use super::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut tomb = Structure::new(96);
    let terrace = |cap, side: i32, height: i32| {
        let glow = block(Witchlight, side - 17, side - 17, 5).up(height - 13);
        tiers(Crypt, &[[-12, side, side], [height - 13, side - 14, side - 14]])
            + glow
            + tiers(cap, &[[height - 8, side - 8, side - 8], [height, side - 14, side - 14]])
    };
    tomb.piece([0, 0, 0], terrace(Basalt, 180, 38));
    tomb.piece([0, 0, 38], terrace(Team, 132, 36));
    let stair = (0..6).map(|step| block(Stone, 14, 38, 12 + step * 12).at(100 - step * 9, 0, 0)).sum::<Shape>();
    tomb.piece([0, 0, 0], stair + beam(Bone, [108, 23, 2], [54, 23, 76], 8).mirrored());
    tomb.piece(
        [0, 0, 74],
        terrace(Basalt, 88, 36)
            + skull(Witchlight).scaled(1.9).pitch(-18).at(34, 0, 22)
            + disc(Witchlight, 8, 20).up(37),
    );
    tomb.piece(
        [0, 0, 36],
        tiers(Basalt, &[[0, 22, 22], [22, 16, 16], [54, 0, 0]]).pitch(10).at(104, 0, 0).yaw(45).around(4),
    );
    let talon = tube(Bone, 5, &[[38, 0, -4, 9], [54, 0, 26, 8], [48, 0, 58, 5], [26, 0, 82, 0]]);
    tomb.piece([0, 0, 110], talon.yaw(45).around(4));
    tomb.piece([0, 0, 122], ball(Witchlight, 4, [20, 20, 36]).rough(2, 1).up(36)).hovering();
    tomb.spray(motes(0x70ff40, 40, [0, 0, 115]));
    tomb.burns_at([[56, -50, 76], [20, 56, 76], [0, 0, 116], [76, 58, 40], [-30, -62, 76], [90, -10, 30]]);
    tomb.finish(Site::Ritual(WitchBeam), 3.0, [Basalt, Bone])
}
