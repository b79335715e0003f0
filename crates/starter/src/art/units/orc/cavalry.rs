//! Orcs on four-legged mounts.

use super::bodies::{ORC_SKIN, mantle, orc_head, plumes, torso, war_axe};
use crate::art::units::mounts;
use crate::art::{kit::*, props::*, rigs::*};

const RIDER: Frame = Frame { leg: 30.0, hips: 9.0, torso: 28.0, shoulders: 19.0, arm: 31.0 };

/// Seats an orc on anything. Returns the stance that he rides in.
pub fn orc_rider(mount: &mut Figure, seat: [i32; 2], straddle: i32, hat: Shape) -> Pose {
    mounts::seat(mount, RIDER, seat, straddle, [Leather, Timber]);
    RIDER.arms(mount, ORC_SKIN, ORC_SKIN, 5.8);
    mount.put(Chest, torso(ORC_SKIN, RIDER)).put(Head, (orc_head() + hat).pitch(-14).at(2, 0, 0));
    Frame::guard()
}

/// A raider on a war boar, with a cleaving sword and a weighted net.
pub fn boar_rider() -> Figure {
    let mut unit = mounts::boar();
    let crest = lathe(Iron, 6, &[[13, 18], [0, 27]]) + mounts::bristles(Meat, 3, 16).at(-1, 0, 21);
    unit.stance = orc_rider(&mut unit, [-6, 26], 25, crest);
    let net = lathe(Straw, 6, &[[6, -22], [10, -12], [10, 12], [6, 22]]).rough(1.5, 2).roll(90).at(-34, 0, 27);
    unit.put(Body, mounts::saddlecloth(23, 40).at(-8, 0, 2) + net).pair(Arm, pauldron(Team, 12));
    let sword = haft(Timber, 10, 8) + blade(Steel, &[[-3, 7], [5, 7], [14, 56], [8, 70], [-5, 58]]);
    unit.put(Hand(Right), sword.yaw(-45));
    unit.walks(360, 0.5, 0.12).attacks(Gesture::Chop, 0.5, 0.5).casts(0.6, 0.2);
    unit.dies(1.87, AfterDeath::Rots)
}

/// A blindfolded prophet on a white ram, with lightning on his staff.
pub fn seer() -> Figure {
    let curl = [[0, 0, 0, 6], [-10, 8, 8, 7], [-20, 14, -2, 6], [-12, 18, -15, 4], [4, 22, -10, 0]];
    let mut unit = mounts::hoofed(Linen, Stone, tube(Gold, 5, &curl).scaled(1.3));
    let blindfold = loft(Team, 6, &[[10, 14, 14, 2], [18, 13, 13, 2]]);
    let beard = tube(Snow, 4, &[[12, 0, 1, 7], [18, 0, -18, 0]]);
    unit.stance =
        orc_rider(&mut unit, [-8, 24], 21, blindfold + beard + plumes([Soot, Gold], 5, 30).pitch(-16).at(-2, 0, 16));
    unit.put(Body, mounts::saddlecloth(19, 46).at(-8, 0, 2)).put(Chest, mantle(Soot, RIDER));
    let bolt = plate(Moonlight, 5, &[[0, 0], [10, 20], [3, 19], [7, 38], [-10, 14], [-2, 15]]).up(54);
    unit.put(Cape, cape(Team, 25, 36, 8).pitch(26));
    unit.put(Hand(Right), haft(Timber, 30, 52) + lathe(Gold, 5, &[[2, 46], [7, 56]]) + bolt);
    unit.stance = unit.stance.clone().turn(Hand(Right), 10, -18, 0);
    unit.walks(260, 0.7, 0.15).attacks(Gesture::Hurl, 0.3, 0.5).casts(0.3, 1.07);
    unit.dies(2.1, AfterDeath::Dissipates(0x90c8ff)).scaled(1.15)
}

/// A plated river-horse with a vast mouth, which carries a drummer and his drums.
pub fn drum_beast() -> Figure {
    let mut unit = Beast::new([36, 22, 44], [52, 0, 6]);
    unit.legs(Rock, Bone, 10.0);
    let tail = tube(Rock, 4, &[[-60, 0, 4, 12], [-84, 0, -8, 6], [-98, 0, -10, 0]]);
    unit.put(Body, mounts::trunk(Rock, 36, 32, 36) + tail + mounts::saddlecloth(34, 70).at(-10, 0, 2));
    let drum = lathe(Rust, 7, &[[10, 0], [16, 14], [15, 24]]) + disc(Linen, 7, 14).up(24.4);
    unit.put(Body, drum.roll(-16).at(14, 17, 30).mirrored() + mounts::bristles(Bone, 2, 20).at(-56, 0, 24));
    let head = tube(Rock, 6, &[[-6, 0, 2, 26], [18, 0, 0, 21], [38, 0, 0, 22], [48, 0, -2, 14]]);
    let jaw =
        loft(Meat, 6, &[[-18, 24, 20, 30], [-12, 25, 21, 30]]) + loft(Rock, 6, &[[-28, 18, 15, 26], [-18, 27, 23, 30]]);
    let side = horn(Bone, 5, 32).roll(-24).at(42, 19, -18)
        + ball(Ember, 4, [4, 4, 4]).at(16, 14, 15)
        + cone(Rock, 3, 6, 14).roll(-30).at(2, 14, 18);
    let faceplate = plate(Iron, 8, &[[0, 0], [12, 10], [9, 42], [-9, 42], [-12, 10]]).pitch(92).at(4, 0, 21);
    unit.put(Neck, head + jaw + side.mirrored() + faceplate);
    unit.stance = orc_rider(&mut unit, [-18, 40], 30, lathe(Team, 6, &[[14, 17], [0, 32]]));
    unit.put(Hand(Right), war_axe().scaled(0.7));
    unit.put(Hand(Left), (haft(Wood, 4, 22) + ball(Hide, 4, [7, 7, 7]).up(24)).pitch(70));
    unit.walks(100, 1.3, 0.5).attacks(Gesture::Chop, 0.85, 0.32).casts(0.5, 0.5);
    unit.layer("Walk", |part| rest().pitch(Forearm(Left), 30.0 * (part * 4.0 * std::f32::consts::TAU).cos()));
    unit.dies(3.0, AfterDeath::Rots).set_back(10.0)
}
