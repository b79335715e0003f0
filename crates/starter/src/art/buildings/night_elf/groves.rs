//! What the elves build among trees that stay where they are.

use super::foliage::{clump, lantern, team_leaves, young_tree};
use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

/// A round dais, where a ring of pale stone stands on edge between two trees.
pub fn altar() -> Figure {
    let mut altar = Structure::new(124);
    let dais = lathe(Masonry, 10, &[[122, -10], [114, 12]]) + lathe(Marble, 10, &[[92, 12], [88, 26]]);
    altar.piece([0, 0, 0], dais.faceted() + team_leaves(10, 22, 62, 0).up(28) + cone(Moonlight, 10, 26, 8).up(26));
    let stone = tiers(Marble, &[[0, 24, 28], [56, 16, 20], [70, 0, 0]]) + star(Moonlight).at(11, 0, 36);
    altar.piece([0, 0, 10], (stone.clone().at(78, 68, 0) + stone.scaled(1.3).at(16, 100, 0)).mirrored());
    let ring = shell(Marble, 12, &[[54, -11], [74, -11], [74, 11], [54, 11], [54, -11]]).faceted();
    let studs = ball(Gold, 4, [8, 8, 8]).at(64, 0, 11).around(6);
    altar.piece(
        [-50, 0, 24],
        (ring + studs).pitch(72).up(70) + tiers(Masonry, &[[0, 50, 90], [22, 36, 60]]).at(4, 0, 0),
    );
    altar.piece([-72, 0, 0], young_tree(Teal, 150).at(0, 78, 0).mirrored());
    altar.piece([-48, 0, 90], (crescent(Moonlight).scaled(3).pitch(-18)).up(4)).bobbing();
    altar.works(motes(0x70d0ff, 90, [0, 0, 30]).rate(18, 2.0));
    altar.burns_at([[30, -56], [-54, 76], [-52, 0], [50, 40], [-54, -76], [16, 100]]);
    altar.finish(Site::Ritual(MoonBeam), 3.0, [Masonry, Marble, Timber])
}

/// A bowyers' hall under a roof like an upturned leaf, with a target and a rack of spears.
pub fn lodge() -> Figure {
    let mut hall = Structure::new(126).turned(-24);
    hall.piece([0, 0, 0], lathe(Masonry, 10, &[[124, -10], [116, 12]]).faceted());
    let posts = tube(Marble, 5, &[[0, 60, 0, 9], [0, 54, 40, 6], [0, 62, 78, 8]]).row(4, [44, 0, 0]).mirrored();
    hall.piece([-4, 0, 12], block(Planks, 136, 96, 96) + posts + door(Marble, Lamplight, 34, 56).at(66, 0, 0));
    let slices = [[-112, 0, 0, 0], [-70, 50, 66, 0], [0, 62, 82, 0], [62, 52, 66, 0], [112, 0, 0, 0]];
    let roof = loft(Shingles, 4, &slices).yaw(45).stretched(0.8, 1.15, 1).faceted().pitch(90);
    let spine = [
        [-128, 0, 34, 0],
        [-104, 0, 10, 7],
        [-66, 0, 46, 7],
        [0, 0, 58, 7],
        [62, 0, 48, 7],
        [104, 0, 10, 7],
        [130, 0, 36, 0],
    ];
    hall.piece(
        [-26, 0, 102],
        (roof + tube(Marble, 4, &spine)).pitch(-9)
            + crescent(Gold).scaled(2.2).at(52, 0, 78)
            + lantern(Moonlight, 26).at(108, 0, 26),
    );
    let rings = [(Straw, 28), (Team, 20), (Linen, 12), (Meat, 6)].into_iter().zip(0..);
    let face: Shape = rings.map(|((paint, radius), step)| lathe(paint, 9, &[[radius, 0], [radius, 4 + step]])).sum();
    hall.piece([78, 74, 12], face.pitch(62).up(32) + beam(Timber, [-4, 0, 34], [-20, 0, 0], 6));
    let spear = haft(Wood, 0, 60) + cone(Steel, 4, 6, 20).up(58);
    hall.piece([70, -70, 12], spear.pitch(-14).row(3, [0, 14, 0]) + beam(Timber, [-10, -22, 40], [-10, 22, 40], 6));
    hall.piece([-84, 72, 0], young_tree(Lilac, 168));
    hall.works(motes(0x70d0ff, 110, [0, 0, 130]).rate(14, 2.0));
    hall.burns_at([[20, -40], [10, 44], [-14, 6], [76, 72], [-60, -36], [-70, 72]]);
    hall.finish(Site::Ritual(MoonBeam), 3.0, [Masonry, Marble, Timber])
}

/// A huge nest with three eggs, held aloft by a dead tree.
pub fn roost() -> Figure {
    let mut roost = Structure::new(124);
    let rocks = boulder(Basalt, [34, 30, 28], 1).at(84, 0, 0).yaw(50).around(4) + cone(Earth, 9, 118, 16).rough(3, 1);
    let roots = tube(Rock, 5, &[[16, 0, 50, 24], [60, 6, 20, 15], [116, -6, -4, 4]]).around(5);
    roost.piece([0, 0, 0], rocks + roots);
    let trunk = tube(Rock, 7, &[[0, 0, 0, 48], [-8, 10, 70, 34], [-22, -6, 130, 30], [-30, 0, 180, 40]]).rough(3, 2);
    roost.piece([0, 0, 0], trunk + arch(Dreadlight, 16, 26, 50).pitch(-10).at(38, 4, 22));
    let claw = tube(Rock, 5, &[[16, 0, -20, 18], [76, 0, 4, 13], [102, 0, 52, 9], [88, 0, 104, 0]]);
    roost.piece([-30, 0, 170], (claw + banner(34, 70).pitch(-12).at(100, 0, 16)).yaw(45).around(4));
    let bowl = lathe(Thatch, 10, &[[36, -8], [80, 16], [84, 38], [64, 40], [0, 18]]).rough(3, 3);
    let eggs = ball(Lilac, 7, [18, 18, 25]).pitch(14).at(23, 0, 42).around(3);
    roost.piece([-30, 0, 176], bowl + eggs + team_leaves(10, 70, 40, 24).up(40));
    roost.piece([50, 0, 0], (clump(Teal, 24, 4).at(30, 84, 16) + clump(Teal, 16, 5).at(52, 52, 10)).mirrored());
    roost.works(motes(0xc090ff, 90, [-30, 0, 210]).rate(14, 2.0));
    roost.burns_at([[4, -56], [0, 58], [-24, 0], [70, 4], [-70, -52], [-72, 50]]);
    roost.finish(Site::Ritual(MoonBeam), 3.0, [Rock, Basalt, Timber])
}
