//! Orcs on foot.

use super::bodies::{ORC_SKIN, kilted, mantle, orc_head, plumes, spiked_guard, war_axe};
use crate::art::{kit::*, props::*, rigs::*};

/// A stooped labourer in a head-cloth, with a basket and a stone adze.
pub fn worker() -> Figure {
    let frame = Frame { leg: 25.0, hips: 8.0, torso: 27.0, shoulders: 19.0, arm: 33.0 };
    let mut unit = kilted(frame, ORC_SKIN, [ORC_SKIN, Leather], 6.0);
    let basket = shell(Straw, 6, &[[0, -2], [8, 0], [12, 22], [0, 16]]).faceted().at(-20, 0, 6);
    unit.put(Chest, basket + shell(Leather, 6, &[[19, -3], [19, 3]]).stretched(0.85, 1, 1).roll(40).up(17));
    let cloth = lathe(Team, 6, &[[14, 17], [11, 24], [0, 28]]) + cone(Team, 4, 6, 18).pitch(-115).at(-9, 0, 20);
    unit.put(Head, (orc_head() + cloth).pitch(-22).at(3, 0, -1));
    let adze = tube(Stone, 4, &[[-10, 0, 35, 5], [2, 0, 36, 8], [22, 0, 29, 2]]).faceted();
    unit.put(Hand(Right), (haft(Wood, 10, 40) + adze).yaw(20));
    unit.stance = unit.stance.clone().pitch(Chest, 16).turn(Arm(Left), -14, 18, 0).pitch(Forearm(Left), -25);
    unit.walks(180, 0.62).attacks(Gesture::Chop, 0.5, 0.5).casts(0.3, 0.51);
    unit.work_loop("Stand Work", Gesture::Chop, 0.8).work_loop("Attack Lumber", Gesture::Chop, 1.1);
    unit.carries(PartGroup::Gold, gold_sack().scaled(1.1).at(-24, 0, 28), 180, 0.62);
    unit.carries(PartGroup::Lumber, log_bundle().at(-22, 0, 32), 180, 0.62);
    unit.dies(2.0, AfterDeath::Rots)
}

/// A slab of muscle under an iron cap, with a hooked axe and a hide buckler.
pub fn axeman() -> Figure {
    let frame = Frame { leg: 33.0, hips: 11.0, torso: 35.0, shoulders: 25.0, arm: 38.0 };
    let mut unit = kilted(frame, ORC_SKIN, [Leather, Timber], 7.6);
    unit.put(Chest, shell(Timber, 6, &[[25, -3], [25, 3]]).stretched(0.85, 1, 1).roll(-38).at(1, 0, 21));
    unit.pair(Arm, spiked_guard(Team, 16));
    let cap = lathe(Iron, 6, &[[14, 18], [10, 25], [0, 28]]) + cone(Steel, 4, 4, 12).up(26);
    let braid = tube(Soot, 4, &[[-9, 0, 18, 5], [-18, 0, 10, 5], [-22, 0, -8, 0]]);
    unit.put(Head, (orc_head() + cap + braid).pitch(-18).at(4, 0, 0)).put(Hand(Right), war_axe());
    let buckler = lathe(Hide, 7, &[[0, -2], [18, 0], [12, 4]]) + cone(Iron, 5, 7, 12).up(3);
    unit.put(Hand(Left), buckler.pitch(80).at(8, 0, 0));
    unit.stance = unit.stance.clone().pitch(Chest, 10);
    unit.walks(240, 0.7).attacks(Gesture::Chop, 0.33, 0.64).casts(0.3, 0.51);
    unit.dies(1.75, AfterDeath::Rots)
}

/// A storm caller in a fleece and a horned skull, with a forked staff that holds a spark.
pub fn shaman() -> Figure {
    let frame = Frame { leg: 33.0, hips: 8.0, torso: 31.0, shoulders: 19.0, arm: 33.0 };
    let mut unit = kilted(frame, ORC_SKIN, [ORC_SKIN, Leather], 5.8);
    unit.put(Body, loft(Hide, 6, &[[-26, 17, 19, -2], [0, 10, 12, 0]]));
    unit.put(Chest, mantle(Linen, frame)).put(Cape, cape(Team, 23, 46, 10));
    let helm =
        beast_skull().scaled(1.05).at(-7, 0, 15) + horn(Timber, 4, 22).yaw(180).roll(-42).at(0, 7, 24).mirrored();
    unit.put(Head, (orc_head() + helm).pitch(-14).at(3, 0, 0));
    let fork = tube(Bone, 3, &[[0, 0, 48, 3], [0, 11, 60, 3], [0, 7, 78, 0]]).mirrored();
    unit.put(Hand(Right), haft(Timber, 36, 50) + fork + ball(Moonlight, 4, [7, 7, 10]).up(66));
    unit.stance = unit.stance.clone().pitch(Chest, 8).turn(Hand(Right), 14, -10, 0);
    unit.walks(275, 0.66).attacks(Gesture::Hurl, 0.43, 0.74).casts(0.6, 1.4);
    unit.dies(3.37, AfterDeath::Rots)
}

/// A lean old duellist with a white mane, a fan of feathers at his back, and a great curved sword.
pub fn swordmaster() -> Figure {
    let frame = Frame { leg: 48.0, hips: 10.0, torso: 39.0, shoulders: 25.0, arm: 43.0 };
    let mut unit = kilted(frame, ORC_SKIN, [Gold, Soot], 7.2);
    unit.put(Body, plate(Gold, 6, &[[-7, 4], [7, 4], [9, -20], [0, -28], [-9, -20]]).pitch(-14).at(16, 0, 0));
    unit.put(Chest, plumes([Team, Linen], 7, 56).pitch(-32).at(-14, 0, 22));
    unit.put(Arm(Left), pauldron(Gold, 17) + spiked_guard(Soot, 14).at(0, 2, 5)).put(Arm(Right), pauldron(Soot, 12));
    let mane = tube(Snow, 5, &[[2, 0, 20, 6], [-2, 0, 33, 7], [-15, 0, 32, 7], [-24, 0, 14, 0]]);
    let beard = tube(Snow, 4, &[[12, 0, 0, 6], [17, 0, -16, 0]]);
    unit.put(Head, (orc_head() + mane + beard + shell(Gold, 6, &[[12, 18], [9, 22]])).pitch(-14).at(3, 0, 0));
    let steel = blade(Steel, &[[-3, 10], [5, 10], [10, 48], [10, 76], [-8, 102], [-4, 74], [-2, 48]]);
    let edge = blade(Ember, &[[4, 12], [13, 48], [13, 77], [-8, 105], [6, 60]]).stretched(1, 0.5, 1);
    let hilt = haft(Soot, 18, 8) + lathe(Gold, 6, &[[9, 7], [9, 11]]);
    unit.put(Hand(Right), (steel + edge + hilt).yaw(-45));
    unit.stance =
        unit.stance.clone().turn(Arm(Left), -10, 30, 0).pitch(Forearm(Left), -50).turn(Hand(Right), 48, -24, 0);
    unit.walks(290, 0.72).attacks(Gesture::Chop, 0.33, 0.84).casts(0.3, 0.51);
    let outstretched = rest().turn(Arm(Left), 0, 80, 0).turn(Arm(Right), 0, 84, 0).turn(Hand(Right), 0, -86, 0);
    for name in ["Stand Spin", "Walk Spin"] {
        unit.clip(
            Clip::cycle(name, 0.4, |angle| outstretched.clone().turn(Body, 0, 0, angle.to_degrees())).moving(290),
        );
    }
    unit.dies(1.9, AfterDeath::Dissipates(0xffa050))
}
