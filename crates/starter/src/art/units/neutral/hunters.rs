//! Two heroes of the wilds: a dead archer in raven's feathers, and a trapper in a stag's hide.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn dark_ranger() -> Figure {
    let mut unit = Biped::new(Frame { leg: 52.0, hips: 8.0, torso: 34.0, shoulders: 19.0, arm: 40.0 });
    unit.legs(Soot, Iron, 5.6).arms(Marble, Iron, 4.6).put(Body, kilt(Shroud, Steel, 14, 12));
    let feather = |lean: i32| plate(Soot, 5, &[[0, 0], [6, 16], [0, 34], [-6, 16]]).pitch(-40).roll(lean);
    unit.pair(Arm, pauldron(Steel, 11) + [-20, -50, -80].into_iter().map(feather).sum());
    let quiver = lathe(Leather, 5, &[[5, -18], [7, 18]]) + cone(Dreadlight, 3, 3, 16).at(4, 0, 18).around(3);
    unit.put(Chest, trunk(Shroud, 34, 10, 17) + quiver.roll(28).at(-22, -4, 28)).put(Cape, cape(Team, 30, 74, 18));
    unit.put(Head, (hood(Team, Dreadlight) + cone(Bone, 4, 6, 20).pitch(104).at(9, 0, 25)).pitch(-12));
    unit.put(Hand(Left), (bow(Bone, 46) + ball(Dreadlight, 4, [6, 6, 8]).at(5, 0, 0)).roll(-28));
    unit.walks(250, 0.75).attacks(Gesture::Shoot, 0.7, 0.3).casts(0.4, 0.5);
    unit.dies(3.23, AfterDeath::Dissipates(0xc070ff))
}

pub fn beastmaster() -> Figure {
    let mut unit = Biped::new(Frame { leg: 46.0, hips: 13.0, torso: 44.0, shoulders: 30.0, arm: 48.0 });
    unit.legs(Leather, Hide, 9.5).arms(Skin, Leather, 8.5).put(Body, kilt(Team, Timber, 18, 20));
    let teeth = cone(Bone, 3, 3, 10).roll(180).at(22, 0, 30).row(3, [0, 8, 0]);
    unit.put(Chest, trunk(Skin, 44, 19, 27) + teeth + mantle(Team, 44, 38).rough(2, 3));
    let antler = tube(Bone, 4, &[[0, 8, 24, 4], [-4, 26, 32, 4], [0, 40, 46, 3], [10, 40, 62, 0]])
        + tube(Bone, 3, &[[-3, 22, 30, 3], [10, 22, 48, 0]])
        + tube(Bone, 3, &[[-2, 34, 39, 3], [-14, 52, 46, 0]]);
    let head = face() + hair(Timber, 4) + beard(Timber, 16) + beast_skull().at(-6, 0, 19) + antler.mirrored();
    unit.put(Head, head.scaled(1.1).pitch(-10).at(4, 0, 0)).put(Cape, cape(Team, 30, 62, 12).at(-6, 0, 0));
    let spearhead = blade(Steel, &[[0, 52], [10, 66], [0, 94], [-10, 66]]) + beam(Bone, [-12, 0, 52], [12, 0, 52], 4);
    unit.put(Hand(Right), (haft(Timber, 30, 56) + spearhead).yaw(-50));
    unit.put(Hand(Left), horn(Bone, 8, 30).roll(180).pitch(-100).at(18, 0, 6));
    unit.walks(250, 0.8).attacks(Gesture::Thrust, 0.3, 0.7).casts(0.5, 0.5);
    unit.work_loop("Stand Channel", Gesture::Invoke, 1.8);
    unit.dies(3.67, AfterDeath::Dissipates(0xffe090))
}
