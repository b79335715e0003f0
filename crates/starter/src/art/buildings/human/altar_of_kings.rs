//! A stepped dais where a gilded king stands before a half ring of columns.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

fn king() -> Shape {
    let robe = loft(Gold, 7, &[[0, 20, 24, 0], [44, 13, 16, 0], [70, 15, 24, 0], [80, 6, 8, 0]]);
    let arm = tube(Gold, 5, &[[0, 22, 70, 9], [10, 26, 52, 6], [24, 4, 56, 5]]);
    let head = ball(Gold, 6, [11, 11, 13]).up(90) + cone(Lamplight, 3, 4, 14).pitch(14).at(8, 0, 97).around(5);
    robe + arm.mirrored()
        + head
        + sword(Steel, Steel, 58).yaw(-55).roll(180).at(26, 0, 58)
        + cape(Team, 32, 72, 0).at(-10, 0, 76)
}

pub fn build() -> Figure {
    let mut altar = Structure::new(125);
    let steps =
        lathe(Masonry, 10, &[[132, -14], [126, 12], [108, 12], [106, 26]]) + lathe(Marble, 10, &[[86, 26], [84, 38]]);
    let carpet = prism(Team, 44, &[[-128, 0], [-124, 16], [-80, 40], [-20, 40], [-20, 0]]).yaw(90);
    altar.piece([0, 0, 0], steps.faceted() + carpet);
    let column = lathe(Linen, 6, &[[16, 0], [11, 14], [10, 112], [16, 122]]).at(96, 0, 0);
    altar.piece([0, 0, 26], (0..6).map(|place| column.clone().yaw(90 + 36 * place)).sum());
    let lintel = block(Stone, 28, 66, 14) + prism(Shingles, 66, &[[-19, 14], [19, 14], [0, 32]]).yaw(90);
    altar.piece([0, 0, 148], (0..5).map(|place| lintel.clone().at(91, 0, 0).yaw(108 + 36 * place)).sum());
    altar.piece([-8, 0, 38], tiers(Masonry, &[[0, 66, 66], [26, 56, 56]]) + king().scaled(1.35).up(26));
    altar.piece([0, 0, 12], brazier(Ember).at(92, 66, 0).mirrored());
    altar.works(motes(0xffd870, 130, [0, 0, 44]).rate(22, 2.0));
    altar.burns_at([[30, -62], [30, 62], [-8, 0], [84, 20], [-54, -74], [-54, 74]]);
    altar.finish(Site::Scaffold, 2.335, [Masonry, Linen, Gold])
}
