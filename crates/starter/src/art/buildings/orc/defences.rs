//! What the clans shoot from.

use super::camp::{embers, finish, hide_roof, palisade, round_shield, stake, trophy, tusk, yard};
use crate::art::buildings::parts::*;
use crate::art::{kit::*, rigs::*};

/// A dugout under a low roof of hides. While workers are inside, it bristles with their spears.
pub fn burrow() -> Figure {
    let mut burrow = yard(90, 12);
    let bank = lathe(Rock, 9, &[[76, 0], [62, 26]]).rough(3, 1) + lathe(Soot, 8, &[[52, 20], [52, 44]]);
    burrow.piece([0, 0, 4], bank + stake(6, 24).at(55, 0, 22).yaw(22.5).around(8) + palisade(72, 14, 50));
    burrow.piece([0, 0, 52], hide_roof(62, 40));
    let hatch = arch(Timber, 30, 46, 42) + arch(Soot, 33, 32, 34) + tusk(56).at(14, 26, 0).mirrored();
    burrow.piece([62, 0, 4], hatch);
    burrow.works(chimney_smoke([0, 0, 96]).rate(6, 2.0));
    burrow.burns_at([[22, -34], [18, 36], [-4, 6], [62, 0], [-26, -34], [-28, 32]]);
    let mut burrow = finish(burrow);

    // They are built small, inside the dugout, and grow out through its slits.
    const SPEARS: Joint = Part(100);
    let spear =
        beam(Wood, [0, 0, 0], [0, 0, 100], 5) + cone(Steel, 4, 9, 28).up(96) + lathe(Team, 4, &[[9, 84], [4, 96]]);
    burrow.joint(SPEARS, Part(1), [0, 0, 16]).put(SPEARS, spear.pitch(68).yaw(57).around(8).scaled(0.1));
    burrow.layer("Stand Work", |part| rest().scale(SPEARS, 9.4 + 0.6 * (part * 2.0 * std::f32::consts::TAU).cos()));
    burrow
}

/// A roofed nest on four splayed trunks.
pub fn tower() -> Figure {
    let mut tower = yard(62, 24);
    let leg = tube(Timber, 5, &[[38, 38, -8, 10], [20, 20, 84, 8], [28, 28, 140, 7]]);
    let brace = beam(Wood, [34, -34, 14], [21, 21, 84], 6).mirrored() + stake(6, 26).pitch(40).at(36, 0, 4);
    tower.piece([0, 0, 0], (leg + brace).around(4));
    let nest = lathe(Planks, 8, &[[30, -10], [48, 6], [50, 32], [42, 32], [42, 12]]).faceted();
    let posts = beam(Timber, [42, 0, 30], [36, 0, 70], 5).yaw(45).around(4);
    tower.piece(
        [0, 0, 128],
        nest + posts + round_shield().scaled(0.85).at(46, 0, 18).around(4) + trophy().scaled(0.7).at(30, 0, -16),
    );
    tower.piece([0, 0, 198], hide_roof(48, 46));
    tower.works(embers([0, 0, 150]));
    tower.burns_at([[16, -26], [18, 26], [-4, 4], [48, -10], [-18, -26], [-20, 24]]);
    tower.finish(Site::Scaffold, 2.34, [Planks, Hide, Timber])
}
