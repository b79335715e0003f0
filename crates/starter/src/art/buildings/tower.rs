//! A stone shaft with a timber gallery for archers.

use super::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    let mut tower = Structure::new(62).turned(20);
    let shaft = lathe(Masonry, 8, &[[58, -14], [48, 24], [38, 70], [36, 128]]).faceted();
    tower.piece([0, 0, 0], shaft + door(Stone, Planks, 22, 36).at(45, 0, 0) + banner(26, 52).pitch(-4).at(38, 0, 112));
    let posts = beam(Timber, [30, 0, -24], [50, 0, 4], 7) + beam(Timber, [50, 0, 0], [46, 0, 62], 7);
    let gallery = lathe(Planks, 6, &[[50, 0], [54, 26], [47, 26], [47, 8]]).faceted() + posts.yaw(30).around(6);
    tower.piece([0, 0, 126], gallery + lathe(Lamplight, 6, &[[20, 8], [20, 56]]));
    tower.piece([0, 0, 188], spire(Shingles, 6, 58, 72));
    tower.burns_at([[22, -34], [30, 28], [8, 0], [46, -8], [-10, -44], [-14, 42]]);
    tower.finish(Site::Scaffold, 2.34, [Masonry, Stone, Timber])
}
