//! A gold mine in the grip of a bony claw, inside the ring where acolytes kneel.

use crate::art::buildings::neutral::gold_mine::crags;
use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

/// How far from its middle the acolytes are.
const RING: i32 = 200;

pub fn build() -> Figure {
    let mut mine = Structure::new(150);
    mine.piece([0, 0, 0], crags(Basalt).yaw(-14)).already_stands();
    let band = |paint, half: i32, height: i32| {
        shell(paint, 20, &[[RING + half, height - 4], [RING, height], [RING - half, height - 4]])
    };
    let rune = plate(Witchlight, 4, &[[0, -12], [8, 0], [0, 12], [-8, 0]]).pitch(-90).at(RING, 0, 9).yaw(9);
    mine.piece([0, 0, 0], band(Shroud, 22, 7) + rune.around(20));
    mine.piece(
        [74, -16, 0],
        door(Bone, Witchlight, 56, 70).stretched(3, 1, 1) + skull(Witchlight).scaled(2.6).pitch(-20).at(6, 0, 100),
    );
    let talon = tube(Bone, 5, &[[134, 0, -8, 17], [146, 0, 70, 14], [112, 0, 166, 11], [48, 0, 226, 0]]);
    let socket = tiers(Team, &[[-8, 50, 50], [34, 36, 36]]).at(136, 0, 0);
    mine.piece([0, 0, 0], (talon + socket).yaw(45).around(4));
    mine.piece([-10, 0, 206], shard(Lamplight, 20)).hovering();
    mine.emitter(motes(0x70ff40, 200, [0, 0, 60])).works(motes(0xffd040, 60, [-10, 0, 190]).rate(12, 2.0));
    mine.burns_at([[60, -50], [40, 76], [-20, 14], [84, -10], [6, -86], [-74, -52]]);
    mine.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
