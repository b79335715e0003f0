//! A marble basin of shining water, under two trees that bow over it and a floating moon.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut well = Structure::new(88);
    let stones =
        boulder(Moss, [15, 19, 13], 1).at(80, 0, 0).yaw(32) + boulder(Stone, [11, 14, 11], 2).at(82, 0, 0).yaw(58);
    well.piece([0, 0, 0], lathe(Masonry, 10, &[[84, -10], [76, 10]]).faceted() + stones.around(4));
    let basin = shell(Marble, 10, &[[48, 0], [60, 28], [59, 34], [51, 34], [48, 20]]).faceted();
    let petals = plate(Team, 10, &[[0, 0], [16, 20], [0, 46], [-16, 20]]).pitch(38).at(54, 0, 2).around(10);
    well.piece([0, 0, 10], basin + petals + cone(Moonlight, 10, 51, 2).up(26));
    let trunk = [[-30, 66, -6, 18], [-34, 76, 44, 11], [-42, 66, 96, 9], [-46, 34, 138, 6], [-46, 4, 150, 0]];
    let root = tube(Timber, 4, &[[-32, 70, 26, 8], [-6, 78, 12, 7], [16, 78, -4, 3]]);
    well.piece([0, 0, 0], (tube(Timber, 6, &trunk) + root).mirrored());
    let crown = boulder(Teal, [30, 32, 22], 1).at(-46, 60, 6) + boulder(Teal, [18, 20, 14], 3).at(-26, 84, -18);
    let blossom = boulder(Lilac, [26, 28, 20], 2).at(-54, 24, 34) + boulder(Lilac, [12, 13, 10], 5).at(-26, 50, 20);
    well.piece([0, 0, 108], (crown + blossom).mirrored());
    let moon = crescent(Gold).scaled(2.7) + ball(Moonlight, 6, [10, 10, 10]).up(7);
    well.piece([-34, 0, 78], moon.pitch(-35).up(22)).bobbing();
    well.emitter(motes(0x60c0ff, 70, [0, 0, 38]));
    well.burns_at([[34, -38], [-26, 62], [-4, 0], [38, 38], [-26, -62], [-44, 14]]);
    well.finish(Site::Ritual(MoonBeam), 2.34, [Masonry, Marble, Timber])
}
