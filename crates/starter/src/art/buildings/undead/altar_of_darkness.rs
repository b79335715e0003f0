//! A reaper with spread wings, standing over a pool of violet light.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

fn reaper() -> Shape {
    let robe = loft(Shroud, 7, &[[0, 24, 27, 0], [46, 14, 17, 0], [70, 15, 24, 2], [78, 7, 9, 3]]);
    let wing = [[10, 66], [34, 112], [76, 96], [62, 74], [70, 46], [48, 52], [42, 24], [26, 42]];
    let wing = plate(Team, 8, &wing) + tube(Bone, 4, &[[2, 10, 66, 4], [2, 34, 113, 4], [2, 78, 96, 0]]);
    let arm = tube(Bone, 5, &[[2, 20, 68, 6], [14, 26, 52, 4], [26, 12, 56, 4]]);
    let blade = plate(Steel, 5, &[[0, 62], [0, 48], [26, 46], [50, 30], [32, 58]]);
    let scythe = (haft(Bone, 54, 62) + blade).roll(14).at(28, -12, 56);
    robe + (wing.yaw(12).at(-12, 0, 0) + arm).mirrored()
        + (hood(Shroud, Soot) + skull(Dreadlight).at(8, 0, 11)).pitch(-26).at(4, 0, 74)
        + scythe
}

pub fn build() -> Figure {
    let mut altar = Structure::new(125);
    let dais = lathe(Crypt, 6, &[[146, -14], [134, 16]]) + lathe(Crypt, 6, &[[114, 16], [108, 30]]);
    altar.piece([0, 0, 0], dais.faceted() + block(Stone, 34, 70, 10).at(128, 0, 0));
    let pool = shell(Bone, 8, &[[48, 0], [50, 12], [40, 12], [38, 4]]).faceted() + disc(Dreadlight, 8, 40).up(7);
    altar.piece([40, 0, 30], pool);
    let fang =
        horn(Bone, 12, 74).yaw(180).pitch(14).at(122, 0, 0) + tiers(Team, &[[0, 30, 30], [16, 24, 24]]).at(122, 0, 0);
    altar.piece([0, 0, 14], fang.yaw(30).around(6));
    altar.piece([-46, 0, 30], tiers(Crypt, &[[0, 72, 84], [30, 62, 72]]) + reaper().scaled(1.55).up(30));
    altar.emitter(motes(0xb060ff, 50, [40, 0, 40])).works(motes(0xb060ff, 130, [20, 0, 34]).rate(22, 2.0));
    altar.burns_at([[30, -70], [30, 70], [-30, 0], [92, 16], [-56, -66], [-56, 66]]);
    altar.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
