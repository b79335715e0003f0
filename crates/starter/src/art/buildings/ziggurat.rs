//! A stepped tomb with a green shard hanging between four talons.

use super::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

fn terrace(side: i32) -> Shape {
    let (foot, top) = (side - 4, side - 16);
    let cornice = tiers(Team, &[[32, top + 8, top + 8], [39, top + 4, top + 4]]);
    let seam = block(Witchlight, top + 2, top + 2, 5).up(27);
    tiers(Crypt, &[[-12, foot + 4, foot + 4], [27, top, top]]) + seam + cornice + block(Crypt, top - 7, top - 7, 40)
}

pub fn build() -> Figure {
    let mut tomb = Structure::new(96).turned(18);
    tomb.piece([0, 0, 0], terrace(168)).piece([0, 0, 40], terrace(124));
    let stair: Shape = (0..6).map(|step| block(Stone, 14, 36, 13 + step * 13).at(98 - step * 9, 0, 0)).sum();
    tomb.piece(
        [0, 0, 0],
        stair
            + prism(Crypt, 10, &[[-108, 0], [-106, 16], [-54, 88], [-46, 88], [-46, 0]])
                .yaw(90)
                .at(0, 23, 0)
                .mirrored(),
    );
    let face = skull(Witchlight).scaled(1.9).pitch(-22).at(32, 0, 24);
    tomb.piece([0, 0, 80], terrace(84) + face + lathe(Soot, 8, &[[24, 40], [20, 44]]));
    let spike = tiers(Basalt, &[[-40, 28, 28], [22, 18, 18], [58, 0, 0]]).pitch(8);
    tomb.piece([0, 0, 36], spike.at(102, 0, 0).yaw(45).around(4));
    let talon = tube(Bone, 5, &[[38, 0, -4, 9], [56, 0, 26, 8], [52, 0, 58, 5], [34, 0, 84, 0]]);
    tomb.piece([0, 0, 120], talon.yaw(45).around(4));
    tomb.piece([0, 0, 138], shard(20)).hovering();
    tomb.spray(motes(0x70ff40, 40, [0, 0, 125]));
    tomb.burns_at([[46, -42], [10, 48], [12, 0], [66, 44], [-30, -64], [88, -4]]);
    tomb.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
