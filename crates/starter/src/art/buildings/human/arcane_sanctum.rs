//! A white rotunda under a blue dome, between two needle spires, with a crystal turning over it.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut sanctum = Structure::new(145);
    let steps = block(Stone, 40, 76, 8).at(142, 0, 0);
    sanctum.piece([0, 0, 0], lathe(Masonry, 10, &[[150, -14], [140, 18]]).faceted() + steps);
    let pane = arch(Moonlight, 8, 20, 52).at(82, 0, 36).around(10);
    let pilaster = lathe(Marble, 5, &[[11, 0], [8, 104]]).at(90, 0, 0).yaw(18).around(10);
    let drum =
        lathe(Linen, 10, &[[88, 0], [86, 104]]).faceted() + shell(Shingles, 10, &[[110, 100], [76, 124]]).faceted();
    sanctum.piece([-10, 0, 18], drum + pane + pilaster);
    let porch = block(Linen, 54, 62, 62) + door(Gold, Azure, 32, 48).at(24, 0, 0);
    sanctum.piece([92, 0, 18], porch + prism(Shingles, 66, &[[-42, 60], [42, 60], [0, 94]]) + star(Gold).at(34, 0, 73));
    let needle = lathe(Linen, 6, &[[28, 0], [21, 30], [19, 150]]).faceted() + arch(Moonlight, 6, 10, 30).at(16, 0, 100);
    sanctum.piece([0, 0, 18], (needle + spire(Shingles, 6, 33, 84).up(150)).at(10, 116, 0).mirrored());
    let dome =
        lathe(Azure, 10, &[[76, 0], [80, 22], [62, 56], [26, 76]]).faceted() + lathe(Gold, 10, &[[28, 72], [22, 84]]);
    let rib = tube(Gold, 4, &[[78, 0, 0, 4], [82, 0, 22, 4], [64, 0, 57, 4], [26, 0, 78, 4]]);
    sanctum.piece([-10, 0, 138], dome + rib.yaw(18).around(5));
    let orbit = shell(Gold, 12, &[[38, 0], [45, -3], [45, 3], [38, 0]]).roll(24);
    sanctum.piece([-10, 0, 232], shard(Moonlight, 18) + orbit.up(32)).hovering();
    sanctum.works(motes(0x60c0ff, 90, [-10, 0, 220]).rate(22, 2.0));
    sanctum.burns_at([[34, -60], [40, 66], [16, 0], [100, 14], [70, -100], [-56, 60]]);
    sanctum.finish(Site::Scaffold, 2.34, [Masonry, Linen, Azure])
}
