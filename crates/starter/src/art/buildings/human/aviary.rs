//! A dovecote for giants, with perches, and a nest of eggs on its top.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    let mut cote = Structure::new(120).turned(12);
    let drum = lathe(Masonry, 8, &[[104, -14], [88, 30], [82, 92]]).faceted();
    cote.piece([0, 0, 0], drum + door(Stone, Planks, 44, 62).at(86, 0, 0));
    cote.piece([0, 0, 88], lathe(Shingles, 8, &[[112, 0], [60, 40]]).faceted());
    let perch = arch(Soot, 8, 26, 40).at(52, 0, 22) + beam(Wood, [50, 0, 20], [104, 0, 24], 7);
    let loft = lathe(Plaster, 8, &[[58, 0], [58, 78], [70, 92]]).faceted();
    cote.piece([0, 0, 120], loft + (perch + beam(Wood, [98, -18, 25], [98, 18, 25], 6)).yaw(45).around(4));
    let nest = shell(Thatch, 9, &[[58, 0], [80, 18], [66, 28], [46, 12], [0, 10]]).rough(2, 1);
    cote.piece([0, 0, 208], nest + ball(Snow, 6, [15, 15, 20]).pitch(20).at(18, 0, 26).around(3));
    let feather = |lean: i32| plate(Gold, 6, &[[0, 0], [11, 44], [0, 72], [-11, 44]]).roll(lean);
    let wing: Shape = [-14, -38, -62].into_iter().map(feather).sum();
    cote.piece([-56, 0, 226], wing.at(0, 14, 0).mirrored().pitch(-16));
    cote.piece([0, 0, 0], block(Thatch, 30, 44, 26).yaw(30).at(88, 78, 0) + barrel().at(92, -72, 0));
    cote.works(motes(0xfff0d0, 90, [0, 0, 236]).rate(14, 2.0));
    cote.burns_at([[80, -34], [78, 38], [44, 0], [88, 78], [4, -92], [-4, 92]]);
    cote.finish(Site::Scaffold, 2.34, [Masonry, Plaster, Timber])
}
