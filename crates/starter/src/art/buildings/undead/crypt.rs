//! A long barrow vault inside the ribs of some vast beast, whose skull guards the door.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut crypt = Structure::new(145).turned(-24);
    crypt.piece([0, 0, 0], tiers(Basalt, &[[-14, 262, 236], [14, 248, 222]]) + block(Stone, 36, 80, 7).at(138, 0, 0));
    let slits = arch(Witchlight, 8, 12, 34).yaw(90).at(0, 77, 14).row(3, [56, 0, 0]).mirrored();
    let walls = prism(Crypt, 196, &[[-82, 0], [82, 0], [74, 66], [0, 132], [-74, 66]]);
    crypt.piece([-14, 0, 14], walls + slits + door(Basalt, Witchlight, 50, 62).at(96, 0, 0));
    crypt.piece([-14, 0, 76], prism(Shingles, 188, &[[-86, 0], [86, 0], [0, 78]]));
    let rib = tube(Bone, 5, &[[0, 104, 0, 11], [0, 104, 60, 10], [0, 62, 122, 8], [0, 0, 150, 7]]);
    let spine = beam(Bone, [-104, 0, 150], [96, 0, 150], 15) + horn(Bone, 9, 40).yaw(180).up(152).row(4, [56, 0, 0]);
    crypt.piece([-14, 0, 14], rib.row(4, [56, 0, 0]).mirrored() + spine);
    let horns =
        horn(Bone, 4, 24).roll(-62).at(5, 6, 9).mirrored() + ball(Witchlight, 4, [3, 3, 3]).at(12, 5, 12).mirrored();
    crypt.piece([70, 0, 134], (beast_skull() + horns).scaled(2.9).pitch(26));
    let coffin = loft(Timber, 6, &[[0, 26, 13, 0], [13, 26, 13, 0]]).faceted() + star(Bone).pitch(-90).up(14);
    crypt.piece([0, 0, 14], (brazier(Witchlight).at(106, 56, 0) + coffin.yaw(70).at(108, 94, 0)).mirrored());
    crypt.works(motes(0x70ff40, 70, [100, -44, 20]).rate(22, 2.0));
    crypt.burns_at([[44, -50], [44, 52], [-10, 14], [112, 10], [-66, -48], [-66, 52]]);
    crypt.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
