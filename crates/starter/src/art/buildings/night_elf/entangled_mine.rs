//! A gold mine in a net of roots, with a tree on its peak. Lights circle it while wisps work inside.

use super::foliage::{clump, lantern, team_leaves};
use crate::art::buildings::neutral::gold_mine::crags;
use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut mine = Structure::new(150);
    mine.piece([0, 0, 0], crags(Rock).yaw(-14)).already_stands();
    let root = tube(
        Leather,
        5,
        &[[168, 14, -8, 6], [134, -8, 40, 14], [104, 8, 106, 15], [62, -4, 160, 16], [10, 0, 196, 18]],
    );
    let roots = root + team_leaves(4, 0, 40, 10).pitch(35).at(130, -6, 60);
    mine.piece([-22, 10, 0], roots.yaw(32).around(5));
    let arch = tube(Leather, 5, &[[0, 44, -6, 13], [4, 40, 50, 11], [0, 0, 88, 9]]).mirrored();
    mine.piece(
        [92, -18, 0],
        arch + door(Timber, Lamplight, 50, 64).stretched(3, 1, 1).at(-20, 0, 0)
            + crescent(Gold).scaled(2).at(8, 0, 100),
    );
    let crown = clump(Teal, 48, 1).up(66)
        + clump(Lilac, 30, 2).at(6, 48, 50).mirrored()
        + lantern(Moonlight, 24).at(24, 56, 40).mirrored();
    mine.piece([-26, 10, 180], lathe(Leather, 6, &[[30, 0], [16, 26], [20, 60]]) + crown);
    mine.works(motes(0xffd040, 200, [0, 0, 110]).rate(14, 2.0));
    mine.burns_at([[60, -50], [40, 76], [-20, 14], [88, -14], [6, -86], [-74, -52]]);
    let mut mine = mine.finish(Site::Ritual(MoonBeam), 3.0, [Rock, Rock, Leather]);

    // They are built small, inside the rock, and grow out to their orbit.
    const LIGHTS: Joint = Part(100);
    let light = ball(Moonlight, 5, [12, 12, 12]) + cone(Moonlight, 4, 8, 44).roll(90);
    mine.joint(LIGHTS, Part(0), [-10, 0, 120]).put(LIGHTS, light.at(165, 0, 0).around(5).scaled(0.1));
    mine.layer("Stand Work", |part| rest().scale(LIGHTS, 10).turn(LIGHTS, 0, 0, 72.0 * part));
    mine
}
