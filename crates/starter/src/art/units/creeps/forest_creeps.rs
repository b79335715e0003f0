//! The creeps of the woods. Their rows tint and enlarge them for the stronger kinds.

use crate::art::{kit::*, props::*, rigs::*};

/// They all strike as quickly, sleep at night and take as long to die.
fn finish(mut unit: Biped, (speed, stride): (u16, f32), gesture: Gesture, cast_point: f32) -> Figure {
    unit.walks(speed, stride).attacks(gesture, 0.3, 0.3).casts(cast_point, 0.51).sleeps();
    unit.dies(3.0, AfterDeath::Rots)
}

/// A spotted dog-man with a spiked club.
pub fn gnoll() -> Figure {
    let mut unit = Biped::new(Frame { leg: 28.0, hips: 8.0, torso: 29.0, shoulders: 18.0, arm: 32.0 });
    unit.legs(Amber, Timber, 5.0).arms(Amber, Timber, 5.0);
    let tail = tube(Timber, 4, &[[-8, 0, 2, 3], [-22, 0, 0, 5], [-33, 0, 10, 0]]);
    unit.put(Body, loft(Team, 6, &[[-10, 13, 15, 0], [6, 11, 13, 0]]) + tail);
    let spots = ball(Timber, 4, [5, 4, 5]).at(-9, 13, 17).row(2, [6, 2, 11]).mirrored();
    unit.put(Chest, loft(Straw, 6, &[[0, 10, 12, 0], [17, 16, 19, 0], [31, 10, 14, 0]]) + spots);
    unit.put(Chest, plate(Rust, 10, &[[-12, 6], [-25, 20], [-18, 26], [-20, 38], [-8, 36], [0, 44], [0, 24]]).yaw(-90));
    let snout = tube(Amber, 5, &[[6, 0, 8, 8], [25, 0, 6, 5]]) + ball(Soot, 4, [5, 5, 4]).at(26, 0, 8);
    let ear = plate(Timber, 6, &[[4, 14], [14, 12], [17, 32]]) + cone(Bone, 3, 2, 7).roll(180).at(20, 4, 3);
    unit.put(
        Head,
        (ball(Straw, 6, [12, 12, 11]).up(9) + snout + ear.mirrored() + eyes(Ember, 2.4).at(10, 0, 15))
            .pitch(-22)
            .at(4, 0, 0),
    );
    unit.put(
        Hand(Right),
        haft(Wood, 8, 30) + (ball(Iron, 5, [8, 8, 8]) + cone(Steel, 3, 3, 14).pitch(80).around(4)).up(34),
    );
    unit.stance = unit.stance.clone().pitch(Chest, 22).turn(Arm(Left), -14, 18, 0).pitch(Forearm(Left), -40);
    finish(unit, (250, 0.56), Gesture::Chop, 0.5).scaled(1.1)
}

/// A lanky axe thrower with tusks and a red crest.
pub fn troll() -> Figure {
    let mut unit = Biped::new(Frame { leg: 44.0, hips: 8.0, torso: 33.0, shoulders: 19.0, arm: 44.0 });
    unit.legs(Azure, Azure, 5.6).arms(Azure, Azure, 5.6);
    unit.pair(Forearm, shell(Linen, 5, &[[7, -16], [7, -8]]));
    unit.put(
        Body,
        loft(Team, 5, &[[-14, 12, 15, 0], [5, 9, 11, 0]]) + loft(Hide, 5, &[[2, 11, 13, 0], [7, 11, 13, 0]]),
    );
    unit.put(Chest, loft(Azure, 6, &[[0, 8, 10, 0], [22, 13, 18, 1], [34, 8, 12, 0]]));
    unit.put(Chest, loft(Linen, 7, &[[22, 16, 22, -2], [35, 10, 15, -1]]).rough(2, 3));
    unit.put(Arm(Left), pauldron(Leather, 12) + horn(Bone, 3, 14).roll(-30).at(0, 4, 5));
    let head = loft(Azure, 6, &[[-3, 6, 6, 6], [7, 11, 10, 3], [18, 10, 10, 1], [22, 4, 4, 0]]);
    let tusk_and_ear =
        horn(Bone, 2.6, 17).pitch(36).roll(-24).at(10, 5, 1) + plate(Azure, 4, &[[8, 8], [29, 19], [8, 16]]).yaw(20);
    let crest = plate(Meat, 9, &[[10, 18], [12, 36], [3, 30], [-3, 42], [-9, 29], [-22, 32], [-12, 10]]).yaw(-90);
    let nose = cone(Azure, 4, 4, 13).pitch(105).at(11, 0, 11);
    unit.put(Head, (head + nose + tusk_and_ear.mirrored() + crest + eyes(Lamplight, 2.4).at(11.6, 0, 15)).pitch(-18));
    unit.put(Hand(Right), axe(Steel).yaw(-35)).put(Hand(Left), axe(Steel).scaled(0.8).pitch(50));
    unit.stance = unit.stance.clone().pitch(Chest, 18);
    finish(unit, (270, 0.7), Gesture::Chop, 0.5).scaled(1.1)
}

/// A pot-bellied giant with a topknot, who swings a tree.
pub fn ogre() -> Figure {
    let mut unit = Biped::new(Frame { leg: 30.0, hips: 14.0, torso: 46.0, shoulders: 30.0, arm: 46.0 });
    unit.legs(Skin, Leather, 9.5).arms(Skin, Skin, 9.5);
    unit.pair(Forearm, shell(Iron, 6, &[[11, -16], [12, -7]]));
    unit.put(
        Body,
        loft(Team, 7, &[[-13, 23, 27, 1], [4, 24, 27, 3]]) + loft(Leather, 7, &[[1, 27, 30, 4], [8, 28, 30, 4]]),
    );
    let trunk = loft(Skin, 8, &[[0, 24, 26, 4], [14, 29, 29, 6], [30, 22, 27, 2], [42, 18, 28, -1], [50, 9, 13, 0]]);
    unit.put(Chest, trunk + skull(Soot).scaled(0.7).at(29, 0, 0));
    unit.put(Chest, shell(Leather, 8, &[[33, -4], [33, 4]]).stretched(0.82, 1.05, 1).roll(38).at(3, 0, 26));
    unit.put(Arm(Left), pauldron(Iron, 18) + cone(Bone, 4, 4, 16).roll(-25).at(0, 6, 10));
    let head = loft(Skin, 6, &[[-2, 12, 13, 4], [8, 14, 14, 3], [18, 10, 11, 1], [23, 4, 4, 0]]);
    let mouth = beam(Blood, [15, -7, 5], [15, 7, 5], 3) + cone(Bone, 3, 2.6, 10).at(16, 6, 3).mirrored();
    let brow = beam(Timber, [12, -8, 17], [12, 8, 17], 3) + eyes(Soot, 2.2).at(13.4, 0, 13);
    let topknot = tube(Soot, 4, &[[0, 0, 20, 4], [-3, 0, 31, 6], [-16, 0, 30, 0]]);
    unit.put(Head, (head + mouth + brow + topknot).pitch(-14).at(6, 0, 0));
    let trunk = lathe(Leather, 6, &[[4, -12], [6, 18], [13, 54], [9, 66]]).rough(1, 4);
    unit.put(Hand(Right), trunk + cone(Stone, 3, 4, 12).pitch(80).at(10, 0, 50).around(5));
    unit.stance = unit.stance.clone().pitch(Chest, 4).turn(Arm(Left), 0, 26, 0).pitch(Forearm(Left), -35);
    finish(unit, (210, 0.85), Gesture::Chop, 0.56).scaled(0.9)
}

/// A bear's bulk in feathers, with an owl's face.
pub fn owlbear() -> Figure {
    let mut unit = Biped::new(Frame { leg: 28.0, hips: 15.0, torso: 50.0, shoulders: 31.0, arm: 50.0 });
    unit.legs(Leather, Gold, 9.5).arms(Leather, Timber, 9.5);
    unit.pair(
        Forearm,
        plate(Linen, 5, &[[4, 8], [27, 6], [19, -2], [26, -10], [16, -13], [19, -24], [4, -18]]).yaw(40),
    );
    unit.pair(Hand, horn(Bone, 3.4, 22).roll(180).yaw(180).up(-4).row(3, [0, 7, 0]));
    unit.put(
        Body,
        plate(Team, 9, &[[0, 0], [18, 22], [7, 22], [0, 32], [-7, 22], [-18, 22]]).pitch(-100).at(-16, 0, 4),
    );
    let trunk = loft(Leather, 8, &[[-12, 17, 20, 0], [8, 28, 30, 0], [30, 27, 32, -2], [52, 15, 22, -2]]).rough(2, 6);
    let ruff = cone(Timber, 3, 9, 22).pitch(112).at(16, 0, 47).around(9);
    unit.put(Chest, trunk + ruff + ball(Linen, 7, [14, 20, 26]).rough(1.5, 2).at(17, 0, 18));
    let eye = (cone(Linen, 7, 10, 2) + cone(Lamplight, 6, 6, 4) + cone(Soot, 5, 3, 6)).pitch(80).yaw(16).at(15, 8, 14);
    let tuft = plate(Timber, 7, &[[0, 19], [16, 20], [27, 38]]).at(11, 0, 0);
    let beak = horn(Gold, 5, 15).pitch(100).at(15, 0, 9);
    unit.put(Head, (ball(Leather, 7, [18, 21, 16]).up(12) + (eye + tuft).mirrored() + beak).pitch(-22).at(4, 0, 0));
    let stoop = unit.stance.clone().pitch(Chest, 12);
    let reach = |pose: Pose, side| pose.turn(Arm(side), -20, 30, 0).pitch(Forearm(side), -55).pitch(Hand(side), -60);
    unit.stance = [Left, Right].into_iter().fold(stoop, reach);
    finish(unit, (200, 0.85), Gesture::Rake, 0.75).scaled(0.92)
}
