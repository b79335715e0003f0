//! Where fighters are hired: a tavern for heroes, and a camp for the rest.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn tavern() -> Figure {
    let mut inn = Structure::new(160).turned(-14);
    let front = door(Timber, Lamplight, 36, 54).at(64, -50, 0) + window().at(62, 36, 34).row(2, [0, 46, 0]);
    inn.piece([-40, 0, 0], framed_walls(120, 220, 84) + front);
    inn.piece([-40, 0, 84], gabled_roof(Thatch, 220, 120, 84).yaw(90));
    let jetty = block(Plaster, 90, 80, 46) + window().at(45, 0, 10).row(2, [0, 36, 0]);
    inn.piece([-6, -50, 76], jetty + gabled_roof(Shingles, 90, 80, 50).up(46));
    inn.piece([-64, 74, 0], tiers(Masonry, &[[0, 44, 44], [204, 28, 28]]) + block(Soot, 18, 18, 2).up(204));
    let table = lathe(Wood, 7, &[[8, 0], [6, 22], [28, 23], [28, 28]])
        + lathe(Wood, 5, &[[9, 0], [9, 15]]).at(42, 0, 0).around(3);
    let casks = barrel().scaled(1.5).row(2, [0, 36, 0]);
    inn.piece([0, 0, 0], table.at(92, 40, 0) + casks.at(56, -120, 0) + beam(Timber, [70, 122, 0], [70, 122, 110], 9));
    let handle = tube(Gold, 4, &[[0, 16, 34, 4], [0, 34, 30, 4], [0, 32, 10, 4], [0, 18, 6, 4]]);
    let tankard = lathe(Gold, 7, &[[21, 0], [18, 42]]) + handle + ball(Snow, 6, [22, 22, 12]).rough(2, 1).up(45);
    inn.piece([70, 122, 110], tankard);
    inn.emitter(chimney_smoke([-44, 87, 208]));
    inn.burns_at([[20, -66], [-4, 50], [-40, 0], [92, 40], [-74, -84], [-30, 96]]);
    inn.finish(Site::Scaffold, 3.0, [Masonry, Plaster, Timber])
}

pub fn mercenary_camp() -> Figure {
    let mut camp = Structure::new(160);
    let stake = lathe(Wood, 5, &[[11, -10], [11, 56], [0, 78]]).faceted().at(156, 0, 0);
    let palisade: Shape = (0..21).map(|index| stake.clone().yaw(100 + index * 8)).sum();
    camp.piece([0, 0, 0], cone(Earth, 10, 172, 5).rough(1, 1) + palisade);
    let tent = lathe(Hide, 8, &[[84, 0], [76, 56]]).faceted() + arch(Soot, 12, 42, 52).at(73, 0, 0);
    let top = lathe(Team, 8, &[[88, 52], [52, 80]]) + lathe(Hide, 8, &[[52, 80], [22, 112], [0, 150]]);
    camp.piece([-52, 0, 0], tent + top.faceted() + horn(Bone, 7, 70).yaw(-90).at(84, 36, 0).mirrored());
    let bivouac =
        prism(Plaster, 76, &[[-40, 0], [40, 0], [0, 58]]) + decal(Soot, &[[-20, 0], [20, 0], [0, 40]]).at(38.4, 0, 0);
    camp.piece([0, 0, 0], bivouac.yaw(-35).at(34, 112, 0).mirrored());
    let hearth = boulder(Stone, [9, 9, 8], 1).at(24, 0, 2).around(7)
        + shell(Ember, 5, &[[14, 2], [15, 12], [0, 40]]).rough(2, 1);
    let arms = sword(Steel, Gold, 58).scaled(1.3).roll(160).up(72) + kite_shield().pitch(-24).at(4, 14, 26);
    camp.piece([0, 0, 0], hearth.at(92, 0, 0) + arms.at(124, -66, 0) + barrel().at(122, 62, 0));
    camp.piece([-52, 0, 140], flag(56)).waving();
    camp.emitter(chimney_smoke([92, 0, 40]));
    camp.burns_at([[-20, -44], [34, 112], [-30, 10], [34, -112], [-80, -40], [-70, 50]]);
    camp.finish(Site::Scaffold, 3.0, [Wood, Hide, Timber])
}
