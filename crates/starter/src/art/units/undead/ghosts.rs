//! The dead who have no bodies.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

/// A wailing bride, all in white, whose black hair and sleeves stream behind her.
pub fn banshee() -> Figure {
    let mut unit = Biped::new(Frame { leg: 44.0, hips: 5.0, torso: 25.0, shoulders: 13.0, arm: 36.0 });
    unit.arms(Snow, Marble, 3.2);
    unit.pair(Arm, blade(Team, &[[2, 2], [2, -26], [-26, -30], [-14, -18], [-32, -10], [-12, -4]]));
    unit.put(Body, trailing(Snow, 44, 15).pitch(18) + hoop(Team, 14).up(2)).put(Chest, trunk(Snow, 25, 8, 13));
    let lock = |turn: i32| tube(Soot, 4, &[[3, 0, 20, 7], [-16, 0, 20, 7], [-32, 0, 6, 5], [-50, 0, 2, 0]]).yaw(turn);
    let scream = decal(Soot, &[[0, -1], [3, 4], [0, 9], [-3, 4]]).at(10.2, 0, 0) + eyes(Witchlight, 3).at(9.6, 0, 14);
    let head = loft(Marble, 6, &[[-4, 4, 4, 5], [8, 10, 9, 1], [18, 10, 10, 0], [24, 4, 4, 0]]);
    unit.put(Head, (head + scream + [-32, 0, 32].into_iter().map(lock).sum()).pitch(-14));
    let wailing = |pose: Pose, side| pose.turn(Arm(side), 0, 68, 0).pitch(Forearm(side), -30);
    unit.stance = [Left, Right].into_iter().fold(rest().pitch(Chest, 10), wailing);
    unit.drifts(200).attacks(Gesture::Rake, 0.56, 0.51).casts(0.5, 0.83);
    unit.dies(1.17, AfterDeath::Crumbles)
}

/// A spy: a shadow in a collar, with one great eye.
pub fn shade() -> Figure {
    let mut unit = Biped::new(Frame { leg: 42.0, hips: 5.0, torso: 22.0, shoulders: 11.0, arm: 42.0 });
    unit.arms(Soot, Soot, 2.8).put(Body, trailing(Soot, 42, 11));
    unit.put(Chest, trunk(Soot, 22, 7, 11) + lathe(Team, 6, &[[8, 16], [19, 27]]));
    let eye = (disc(Witchlight, 8, 10) + disc(Soot, 4, 4).yaw(45).stretched(2, 0.8, 1).up(0.4)).pitch(76).at(14, 0, 19);
    unit.put(Head, (ball(Soot, 7, [14, 14, 15]).up(16) + flame(Soot, 12, 34).at(-4, 0, 16) + eye).pitch(-16));
    unit.stance = rest().pitch(Chest, 12).turn(Arm(Left), 14, 16, 0).turn(Arm(Right), 14, 16, 0);
    unit.drifts(200).casts(0.5, 0.51);
    unit.dies(3.0, AfterDeath::Crumbles)
}
