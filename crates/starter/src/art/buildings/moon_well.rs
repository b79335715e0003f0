//! A marble basin of shining water, under two trees that bow over it and a floating moon.

use super::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut well = Structure::new(88);
    let stones: Shape = (0..7)
        .map(|index| {
            boulder(if index % 2 == 0 { Moss } else { Stone }, [15, 19, 13], index)
                .at(80, 0, 0)
                .yaw(index as f32 * 51.0 + 26.0)
        })
        .sum();
    well.piece([0, 0, 0], lathe(Marble, 10, &[[84, -10], [76, 10]]).faceted() + stones);
    let basin = shell(Marble, 10, &[[52, 0], [66, 26], [66, 32], [52, 32], [48, 20]]).faceted()
        + disc(Moonlight, 10, 51).up(25);
    let petals = plate(Team, 10, &[[0, 0], [15, 18], [0, 46], [-15, 18]]).pitch(30).at(56, 0, 2).around(10);
    well.piece([0, 0, 10], basin + petals + shell(MoonBeam, 10, &[[46, 25], [52, 70]]));
    let trunk =
        tube(Timber, 6, &[[-30, 66, -6, 18], [-34, 76, 44, 11], [-42, 66, 96, 9], [-46, 34, 138, 6], [-46, 4, 150, 0]]);
    well.piece([0, 0, 0], trunk.mirrored());
    let leaves = boulder(Teal, [30, 34, 22], 1).at(-44, 66, 0)
        + boulder(Lilac, [26, 30, 20], 2).at(-52, 30, 30)
        + boulder(Teal, [18, 20, 14], 3).at(-24, 88, -22);
    well.piece([0, 0, 108], leaves.mirrored());
    well.piece([0, 0, 72], crescent(Marble).scaled(2.8).up(22) + ball(Moonlight, 6, [10, 10, 10]).up(28)).hovering();
    well.spray(motes(0x60c0ff, 70, [0, 0, 38]));
    well.burns_at([[40, -44, 44], [-26, 66, 124], [0, 0, 40], [44, 44, 44], [-26, -66, 124], [-46, 0, 150]]);
    well.finish(Site::Ritual(MoonBeam), 2.34, [Marble, Timber])
}
