//! A crag with a clutch of dragon's eggs on it. The eggs and the crystals tell the brood.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build(rock: Paint, eggs: Paint, light: Paint) -> Figure {
    let mut roost = Structure::new(190);
    let crag = lathe(rock, 9, &[[190, -14], [160, 44], [126, 60], [112, 116]]).rough(9, 3);
    let scree = boulder(rock, [36, 32, 30], 1).at(150, 110, 0) + boulder(rock, [28, 30, 22], 2).at(150, -120, 0);
    roost.piece([0, 0, 0], crag + scree + arch(Soot, 60, 74, 62).at(146, 0, 0));
    let fang = |turn: i32, height: i32| {
        let crystal = cone(light, 4, 13, 54).faceted().pitch(26).at(24, 0, 10);
        (horn(rock, 38, height).yaw(180).rough(4, height as u64) + crystal).at(122, 0, 0).yaw(turn)
    };
    roost.piece([0, 0, 50], fang(80, 130) + fang(135, 190) + fang(185, 230) + fang(232, 180) + fang(284, 120));
    let nest = shell(Thatch, 9, &[[76, -6], [96, 18], [80, 28], [60, 14], [0, 12]]).rough(3, 1);
    let egg = lathe(eggs, 7, &[[12, 0], [24, 18], [20, 44], [0, 62]]) + ball(light, 4, [8, 8, 8]).at(15, 0, 42);
    roost.piece([8, 0, 116], nest + egg.pitch(12).at(28, 0, 8).around(3));
    roost.piece([0, 0, 0], bone_heap().scaled(1.6).at(196, 48, 0) + flag(110).at(150, -84, 20));
    roost.burns_at([[100, -90], [100, 90], [76, 0], [156, 10], [10, -80], [10, 80]]);
    roost.finish(Site::Scaffold, 3.0, [rock, rock, Bone])
}
