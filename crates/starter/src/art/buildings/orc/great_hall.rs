//! A round log hall under a roof of hides, ringed with tusks and stakes. Its first upgrade adds a stone rampart and
//! two towers, and its second iron plating and two taller towers.

use super::camp::{embers, finish, hide_roof, round_shield, standard, tusk};
use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    burning(hall()).upgrading_to(burning(stronghold())).upgrading_to(burning(fortress()))
}

fn hall() -> Structure {
    let mut hall = Structure::new(190).turned(14);
    let stake = |index: i32| {
        let height = 40 + index % 3 * 8;
        let log = shell(Timber, 5, &[[11, -10], [11, height]]) + cone(Wood, 5, 11, 24).up(height);
        log.pitch(16).at(170, 0, 0).yaw(9 * index)
    };
    hall.piece([0, 0, 0], lathe(Earth, 12, &[[196, -10], [180, 8]]) + (6..35).map(stake).sum());
    let shields = round_shield().at(117, 0, 52).around(10);
    hall.piece([0, 0, 6], lathe(Planks, 10, &[[126, 0], [116, 116]]).faceted() + shields);
    let hides = lathe(Hide, 10, &[[132, 0], [96, 40], [58, 68]]) + shell(Team, 10, &[[138, -14], [134, 0], [119, 17]]);
    let poles = beam(Timber, [148, 0, -12], [52, 0, 82], 10).yaw(18).around(10);
    hall.piece([0, 0, 116], hides.faceted() + poles);
    let porch =
        prism(Thatch, 80, &[[-60, 70], [60, 70], [0, 116]]) + block(Planks, 76, 92, 72) + arch(Soot, 80, 54, 66);
    let tusk = tube(Bone, 6, &[[46, 62, -6, 15], [58, 84, 50, 14], [62, 76, 108, 10], [56, 44, 152, 0]]);
    let trophy = beast_skull().scaled(2.2) + horn(Bone, 7, 36).roll(-70).at(10, 14, 24).mirrored();
    hall.piece([126, 0, 6], porch + tusk.mirrored() + trophy.pitch(35).at(8, 0, 106));
    let lantern = lathe(Planks, 8, &[[56, 0], [50, 60]]).faceted() + arch(Lamplight, 6, 16, 26).at(49, 0, 18).around(8);
    let crown = horn(Bone, 8, 56).yaw(180).pitch(62).at(52, 0, 58).yaw(22.5).around(8);
    hall.piece([0, 0, 180], lantern + lathe(Thatch, 8, &[[68, 56], [34, 84], [8, 124]]).faceted() + crown);
    hall.piece([0, 0, 300], flag(60)).waving();
    hall
}

fn tower(wall: Paint, height: i32) -> Shape {
    let shaft = lathe(wall, 6, &[[44, -10], [33, height - 34], [44, height - 24], [44, height]]).faceted();
    shaft + arch(Lamplight, 6, 12, 20).at(38, 0, height - 24).around(6) + hide_roof(54, 52).up(height + 4)
}

fn stronghold() -> Structure {
    let mut hall = hall();
    let block =
        tiers(Granite, &[[-10, 40, 54], [58, 26, 48]]).rough(3, 1) + cone(Bone, 4, 8, 40).pitch(50).at(8, 0, 50);
    hall.already_stands().piece([0, 0, 0], (3..18).map(|step| block.clone().at(168, 0, 0).yaw(18 * step)).sum());
    hall.piece([112, 0, 0], tower(Planks, 138).at(0, 134, 0).mirrored());
    hall
}

fn fortress() -> Structure {
    let mut hall = stronghold();
    let plating = shell(Iron, 10, &[[120, 18], [99, 43], [60, 72]]).faceted();
    let spikes = cone(Steel, 4, 9, 46).pitch(40).at(98, 0, 40).around(10);
    hall.already_stands().piece([0, 0, 116], plating + spikes);
    hall.piece([-104, 0, 0], (tower(Iron, 250) + standard(70).up(300)).at(0, 134, 0).mirrored());
    hall.piece(
        [0, 0, 236],
        shell(Iron, 8, &[[71, 0], [36, 31], [9, 71]]).faceted() + tusk(110).at(0, 48, 10).mirrored(),
    );
    hall
}

fn burning(mut hall: Structure) -> Figure {
    hall.works(embers([0, 0, 300]));
    hall.burns_at([[62, -80], [44, 92], [30, 0], [150, 34], [-20, -104], [-30, 104]]);
    finish(hall)
}
