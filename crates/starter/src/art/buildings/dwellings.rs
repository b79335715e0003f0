//! The homes of creeps, which many types share.

use super::parts::*;
use crate::art::{ModelRecipe, kit::*, props::*, rigs::*};

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Buildings\Gravefire\Tent", tent),
    (r"Buildings\Gravefire\Hovel", hovel),
    (r"Buildings\Gravefire\Mound", mound),
];

const DEATH: f32 = 3.0;

/// Hides over a cone of poles.
fn tent() -> Figure {
    let mut tent = Structure::new(80);
    tent.piece([0, 0, 0], beam(Timber, [62, 0, 0], [-12, 0, 150], 5).yaw(26).around(7));
    let hides = lathe(Hide, 7, &[[72, -6], [42, 58], [10, 122]]).faceted();
    let stripe = shell(Team, 7, &[[50, 46], [41, 65]]).faceted();
    tent.piece([0, 0, 0], hides + stripe + arch(Soot, 10, 32, 44).pitch(-23).at(61, 0, 0));
    tent.piece([0, 0, 0], log(7, 40).yaw(30).at(62, -58, 6) + barrel().at(56, 58, 0));
    tent.burns_at([[26, -30], [22, 34], [4, 0], [44, 12], [-20, -40], [-26, 34]]);
    tent.finish(Site::Scaffold, DEATH, [Hide, Timber, Ash])
}

/// A reed hut on stilts.
fn hovel() -> Figure {
    let mut hut = Structure::new(80).turned(14);
    let stilts = beam(Timber, [40, 40, -10], [36, 36, 32], 9).around(4);
    let steps = block(Wood, 12, 30, 5).row(3, [-11, 0, 10]).at(64, 0, 14);
    hut.piece([0, 0, 0], stilts + block(Planks, 96, 96, 7).up(28) + steps);
    hut.piece([0, 0, 35], lathe(Planks, 6, &[[46, 0], [44, 46]]).faceted() + arch(Soot, 6, 24, 34).at(39, 0, 0));
    let roof = lathe(Thatch, 6, &[[64, 0], [30, 34], [7, 64]]).faceted();
    hut.piece([0, 0, 78], roof + horn(Bone, 5, 30).roll(-30).up(56).mirrored());
    hut.piece([0, 0, 0], haft(Timber, 0, 70).at(58, -56, 0) + skull(Soot).at(58, -56, 76));
    hut.burns_at([[22, -28], [18, 32], [2, 8], [40, 6], [-20, -34], [-26, 28]]);
    hut.finish(Site::Scaffold, DEATH, [Straw, Wood, Timber])
}

/// A den dug into a heap of earth, with tusks over its mouth.
fn mound() -> Figure {
    let mut den = Structure::new(82);
    den.piece([0, 0, 0], boulder(Earth, [76, 76, 72], 5) + boulder(Moss, [46, 50, 26], 2).at(-10, 0, 52));
    let lintel = beam(Timber, [0, -30, 50], [0, 30, 50], 11) + beam(Timber, [0, 23, -6], [0, 23, 50], 10).mirrored();
    let tusks = horn(Bone, 6, 44).roll(-20).at(0, 30, 44).mirrored();
    den.piece([70, 0, 0], block(Soot, 30, 42, 48).at(-12, 0, 0) + lintel + tusks);
    den.piece([0, 0, 0], boulder(Rock, [17, 17, 20], 7).at(52, 52, 0).around(4));
    den.burns_at([[30, -34], [26, 38], [0, 0], [46, 10], [-24, -42], [-30, 36]]);
    den.finish(Site::Scaffold, DEATH, [Earth, Rock, Timber])
}
