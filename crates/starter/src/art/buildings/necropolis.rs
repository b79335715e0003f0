//! A black keep on buttresses of bone, with a skull for a gate.

use super::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut keep = Structure::new(195);
    let stair = (0..5).map(|step| block(Basalt, 18, 84, 9 + step * 9).at(212 - step * 14, 0, 0)).sum::<Shape>();
    let base = lathe(Crypt, 8, &[[196, -14], [178, 34]])
        + shell(Witchlight, 8, &[[174, 34], [174, 39]])
        + lathe(Basalt, 8, &[[182, 39], [172, 48]]);
    keep.piece([0, 0, 0], base.faceted() + stair);
    let slit = arch(Witchlight, 8, 14, 44).pitch(-9).at(103, 0, 28).around(8);
    keep.piece(
        [0, 0, 48],
        lathe(Crypt, 8, &[[120, 0], [104, 96]]).faceted()
            + slit
            + shell(Shingles, 8, &[[128, 90], [64, 138]]).faceted(),
    );
    let fangs = cone(Bone, 4, 7, 30).roll(180).at(148, 0, 44).row(4, [0, 15, 0]);
    keep.piece(
        [0, 0, 48],
        door(Basalt, Witchlight, 52, 56).at(124, 0, 0)
            + fangs
            + skull(Witchlight).scaled(4.2).pitch(-16).at(102, 0, 92),
    );
    keep.piece([0, 0, 46], obelisk(40, 110).pitch(6).at(152, 0, 0).yaw(45).around(4));
    let crown = tiers(Basalt, &[[0, 20, 24], [30, 14, 18], [84, 0, 0]]).pitch(12).at(58, 0, 112).around(6);
    let tower = lathe(Crypt, 6, &[[68, 0], [50, 96], [70, 116], [70, 124]]).faceted() + disc(Soot, 6, 50).up(125);
    keep.piece([0, 0, 176], tower + crown + banner(38, 76).pitch(-4).at(60, 0, 104).around(6));
    let rib = tube(Bone, 5, &[[0, 168, 0, 15], [0, 186, 80, 13], [0, 154, 160, 10], [0, 84, 208, 0]]);
    keep.piece([0, 0, 40], (rib.clone().yaw(-10) + rib.yaw(18)).mirrored());
    keep.piece([0, 0, 316], shard(26)).hovering();
    keep.spray(motes(0x70ff40, 70, [0, 0, 305]));
    keep.burns_at([[58, -78], [146, 54], [24, 0], [50, 84], [146, -54], [112, 0]]);
    keep.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
