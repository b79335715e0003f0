//! A pillared fane whose two great horns hold a violet orb.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut temple = Structure::new(145);
    let stair: Shape = (0..3).map(|step| block(Stone, 16, 90, 10 + step * 10).at(146 - step * 14, 0, 0)).sum();
    temple.piece([0, 0, 0], tiers(Crypt, &[[-14, 246, 266], [30, 222, 242]]) + stair);
    let cella = tiers(Shroud, &[[0, 130, 160], [92, 124, 150]]) + door(Soot, Dreadlight, 44, 62).at(62, 0, 0);
    temple.piece([-24, 0, 30], cella);
    let pillar = lathe(Bone, 6, &[[15, 0], [9, 16], [9, 72], [15, 88]]);
    temple.piece([0, 0, 30], (pillar.clone().at(0, 98, 0).row(3, [78, 0, 0]) + pillar.at(78, 44, 0)).mirrored());
    let roof = tiers(Basalt, &[[0, 186, 226], [10, 192, 232]]) + tiers(Shingles, &[[10, 182, 222], [52, 76, 104]]);
    let corner = horn(Bone, 9, 44).pitch(40).yaw(45).at(86, 106, 6).mirrored();
    temple.piece([0, 0, 118], roof + corner.around(2) + skull(Dreadlight).scaled(2.4).pitch(-24).at(80, 0, 26));
    let horn = tube(Bone, 6, &[[0, 34, 0, 22], [0, 76, 40, 18], [0, 80, 94, 12], [0, 40, 146, 0]]);
    temple.piece([0, 0, 166], horn.mirrored() + lathe(Soot, 8, &[[40, 0], [30, 16]]).faceted());
    let orb = ball(Dreadlight, 8, [30, 30, 30]).faceted() + skull(Soot).scaled(0.8).at(46, 0, 0).around(3);
    temple.piece([0, 0, 240], orb).hovering();
    temple.emitter(motes(0xb060ff, 50, [0, 0, 200])).works(motes(0xb060ff, 110, [0, 0, 180]).rate(22, 2.0));
    temple.burns_at([[56, -76], [56, 78], [30, 0], [106, 66], [-60, -80], [-60, 80]]);
    temple.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Shroud, Bone])
}
