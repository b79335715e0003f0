//! A round log hall under a roof of hides, ringed with tusks and stakes.

use super::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut hall = Structure::new(190);
    let stake = |index: i32| {
        lathe(Timber, 5, &[[11, -10], [11, 44 + index % 3 * 8]]) + cone(Wood, 5, 11, 24).up(44 + index % 3 * 8)
    };
    let palisade: Shape = (4..37).map(|index| stake(index).pitch(16).at(170, 0, 0).yaw(9 * index)).sum();
    hall.piece([0, 0, 0], lathe(Earth, 12, &[[196, -10], [180, 8]]) + palisade);
    hall.piece([0, 0, 6], lathe(Planks, 10, &[[132, 0], [124, 92]]).faceted());
    let poles = beam(Timber, [166, 0, -14], [52, 0, 78], 11).yaw(18).around(10);
    hall.piece(
        [0, 0, 92],
        lathe(Hide, 10, &[[152, -6], [108, 34], [62, 64]]).faceted()
            + shell(Team, 10, &[[158, -14], [153, -4], [126, 21]]).faceted()
            + poles,
    );
    let porch = prism(Team, 86, &[[-62, 62], [62, 62], [0, 112]]) + block(Planks, 76, 96, 66) + arch(Soot, 80, 54, 62);
    let tusk = tube(Bone, 6, &[[50, 62, -6, 15], [62, 80, 50, 14], [66, 66, 108, 10], [60, 26, 148, 0]]);
    let trophy = skull(Lamplight).scaled(2) + horn(Bone, 8, 44).roll(-62).at(0, 16, 10).mirrored();
    hall.piece([128, 0, 6], porch + tusk.mirrored() + trophy.pitch(-16).at(40, 0, 92));
    let lantern = lathe(Planks, 8, &[[60, 0], [54, 52]]).faceted() + arch(Lamplight, 6, 18, 26).at(53, 0, 16).around(8);
    let crown = horn(Bone, 9, 62).yaw(180).pitch(52).at(58, 0, 54).yaw(22.5).around(8);
    hall.piece([0, 0, 152], lantern + lathe(Team, 8, &[[80, 48], [40, 78], [12, 112]]).faceted() + crown);
    hall.piece([0, 0, 260], flag(66)).waving();
    hall.burns_at([[70, -84, 126], [36, 106, 122], [34, 0, 236], [150, 30, 96], [-30, -110, 122], [-70, 60, 140]]);
    hall.finish(Site::Scaffold, 0.64, [Rock, Timber])
}
