//! A plank shed with a great saw, and the logs that wait for it.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut mill = Structure::new(145);
    let shed = tiers(Masonry, &[[-14, 126, 206], [16, 118, 198]]) + block(Planks, 110, 190, 88);
    let front = door(Timber, Soot, 54, 62).at(52, -46, 8) + window().at(56, 44, 46).row(2, [0, 42, 0]);
    mill.piece([0, 0, 0], cone(Hide, 9, 150, 5).rough(1, 2) + (shed + front).at(-62, -24, 0));
    mill.piece([-62, -24, 88], gabled_roof(Shingles, 190, 110, 64).yaw(90));
    let bench = block(Planks, 44, 170, 30) + log(17, 84).at(0, 66, 46) + block(Wood, 26, 64, 6).at(0, -68, 30);
    mill.piece([62, -36, 0], bench);
    let teeth = prism(Steel, 4, &[[-10, 38], [10, 38], [10, 56]]).pitch(90).around(12).pitch(-90);
    let saw = lathe(Steel, 12, &[[42, -3], [42, 3]]).faceted().pitch(90) + teeth + ball(Iron, 5, [10, 10, 10]);
    mill.piece([62, -52, 44], saw).spinning();
    let layer = |count: u16, height: i32| log(16, 116).yaw(90).row(count, [0, 31, 0]).up(height);
    mill.piece([-26, 112, 0], layer(3, 14) + layer(2, 41) + layer(1, 68));
    let boards = block(Wood, 15, 76, 7).row(3, [17, 0, 0]).row(3, [0, 5, 9]).up(9);
    mill.piece(
        [0, 0, 0],
        boards.yaw(14).at(116, -50, 0) + log(20, 28).roll(90).at(104, 84, 12) + axe(Steel).roll(110).at(104, 112, 48),
    );
    let dust = Emitter::blended(Sprite::Chip, [0xe8d0a0; 3]).rate(30, 0.7).thrown(170, 30, 420).radii([4, 5, 3]);
    mill.works(dust.on(Origin, [62, -10, 60]));
    mill.burns_at([[-34, -84], [-20, 112], [-52, -20], [62, 30], [116, -50], [-40, 40]]);
    mill.finish(Site::Scaffold, 2.34, [Planks, Stone, Timber])
}
