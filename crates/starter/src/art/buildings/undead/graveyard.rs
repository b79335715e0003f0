//! A railed plot with a mausoleum, leaning stones and a dead tree.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut yard = Structure::new(140).turned(-20);
    let rail = tiers(Crypt, &[[-10, 16, 96], [18, 12, 96]])
        + cone(Soot, 4, 5, 36).up(16).row(5, [0, 17, 0])
        + beam(Iron, [0, -48, 32], [0, 48, 32], 3);
    let post = tiers(Basalt, &[[-10, 22, 22], [46, 17, 17]]) + tiers(Team, &[[46, 19, 19], [70, 0, 0]]);
    let fence: Shape = (1..8).map(|side| rail.clone().at(122, 0, 0).yaw(45 * side)).sum();
    yard.piece([0, 0, 0], lathe(Ash, 8, &[[138, -10], [126, 5]]) + fence + post.at(132, 0, 0).yaw(22.5).around(8));
    let front = door(Basalt, Witchlight, 30, 50).at(42, 0, 0)
        + lathe(Bone, 6, &[[9, 0], [6, 10], [6, 70]]).at(50, 36, 0).mirrored();
    yard.piece(
        [-56, 0, 4],
        tiers(Crypt, &[[0, 96, 104], [72, 84, 92]]) + front + block(Basalt, 130, 112, 8).at(8, 0, 0),
    );
    let roof =
        prism(Shingles, 108, &[[-60, 0], [60, 0], [0, 56]]) + prism(Basalt, 114, &[[-52, -3], [52, -3], [0, 47]]);
    let crest =
        horn(Bone, 6, 30).yaw(180).up(52).row(4, [28, 0, 0]) + skull(Witchlight).scaled(1.5).pitch(-14).at(56, 0, 22);
    yard.piece([-54, 0, 76], roof + crest);
    let graves = [(52, -72, 14), (84, -28, -10), (40, 44, -16), (70, 82, 8)]
        .map(|(x, y, lean)| headstone().roll(lean).yaw(lean).at(x, y, 4));
    yard.piece([0, 0, 0], graves.into_iter().sum::<Shape>() + bone_heap().scaled(0.8).at(98, 24, 4));
    let trunk = tube(Timber, 5, &[[0, 0, 0, 15], [4, 6, 36, 9], [-4, -2, 76, 8], [2, 14, 112, 4], [8, 8, 146, 0]]);
    let boughs = tube(Timber, 4, &[[2, 4, 50, 6], [16, 30, 74, 4], [20, 36, 108, 0]])
        + tube(Timber, 4, &[[-4, -2, 76, 5], [6, -24, 98, 3], [4, -26, 128, 0]]);
    yard.piece([-26, 88, 4], trunk + boughs).piece([-24, -86, 4], obelisk(26, 84));
    yard.emitter(motes(0x70ff40, 150, [30, 0, 10]));
    yard.works(motes(0x70ff40, 150, [30, 0, 10]).rate(20, 2.0));
    yard.burns_at([[-26, -30], [62, 60], [-56, 14], [68, -52], [-22, 92], [30, 0]]);
    yard.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
