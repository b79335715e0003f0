//! A toothed well of blood, under a gibbet with a cage.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut pit = Structure::new(135).turned(38);
    let stair: Shape = (0..3).map(|step| block(Stone, 16, 64, 12 + step * 12).at(136 - step * 14, 0, 0)).sum();
    let well = shell(Crypt, 8, &[[136, -14], [112, 44], [76, 44], [68, 20]]).faceted();
    pit.piece([0, 0, 0], well + stair + disc(Meat, 8, 74).up(26) + disc(Blood, 8, 40).up(27));
    let rim = shell(Team, 8, &[[116, 0], [110, 10], [94, 10], [92, 0]]).faceted();
    pit.piece([0, 0, 42], rim + horn(Bone, 12, 56).yaw(180).at(84, 0, 0).yaw(22.5).around(8));
    let gibbet = tiers(Basalt, &[[0, 38, 38], [190, 20, 20]])
        + beam(Timber, [-20, 0, 180], [104, 0, 196], 15)
        + beam(Timber, [0, 0, 124], [54, 0, 186], 10)
        + skull(Witchlight).scaled(1.7).pitch(-24).at(4, 0, 208);
    pit.piece([-100, 0, 30], gibbet + banner(40, 70).at(20, 0, 116));
    let bars = tube(Iron, 3, &[[0, 0, -24, 3], [24, 0, -44, 3], [24, 0, -92, 3]]).around(6);
    let floor = lathe(Iron, 6, &[[28, -96], [28, -90]]) + skull(Witchlight).scaled(1.3).up(-72);
    pit.piece([-6, 0, 220], beam(Iron, [0, 0, 0], [0, 0, -26], 4) + bars + floor).waving();
    pit.works(motes(0xff4030, 90, [0, 0, 30]).rate(22, 2.0));
    pit.burns_at([[52, -86], [52, 86], [44, 0], [122, 0], [-50, -86], [-50, 86]]);
    pit.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
