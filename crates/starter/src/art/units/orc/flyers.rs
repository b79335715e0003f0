//! The clans' riders of the air.

use super::bodies::{TROLL_SKIN, javelin, torso, troll_head};
use super::cavalry::orc_rider;
use crate::art::units::mounts;
use crate::art::{kit::*, props::*, rigs::*};

/// A spearman on a giant vulture.
pub fn vulture_rider() -> Figure {
    let mut unit = Flyer::new(18, [[12, 12, 8], [30, 0, 4], [-32, 0, 2]], 104, 1.0);
    unit.feathered_wings(Team, Timber);
    unit.put(Body, mounts::trunk(Timber, 20, 15, 19) + mounts::talons(Gold).at(-8, 0, -12));
    let neck = tube(Rose, 5, &[[0, 0, 0, 8], [16, 0, -2, 6], [28, 0, 6, 6]]) + ball(Linen, 6, [10, 18, 16]).rough(2, 1);
    unit.put(Neck, neck + mounts::raptor_head(Rose, Bone, Soot).at(34, 0, 9)).put(Tail, mounts::tail_fan(Linen, 46));
    unit.stance =
        orc_rider(&mut unit, [-4, 19], 19, lathe(Hide, 6, &[[14, 17], [9, 25], [0, 27]])).pitch(Hand(Right), 74);
    unit.pair(Arm, pauldron(Team, 11)).put(Hand(Right), javelin());
    unit.flies(200).attacks(Gesture::Thrust, 0.6, 0.54).casts(0.3, 0.51);
    unit.dies(2.1, AfterDeath::Rots)
}

/// A troll with pots of burning pitch, on a great bat.
pub fn bat_rider() -> Figure {
    const RIDER: Frame = Frame { leg: 30.0, hips: 7.0, torso: 24.0, shoulders: 14.0, arm: 30.0 };
    let mut unit = Flyer::new(15, [[8, 10, 6], [24, 0, 2], [-24, 0, 0]], 88, 0.6);
    unit.webbed_wings(Soot, Team);
    let pot = lathe(Rust, 5, &[[4, -8], [9, 0], [4, 7]]) + cone(Ember, 4, 5, 14).up(6);
    unit.put(Body, mounts::trunk(Ash, 14, 12, 16) + pot.clone().at(-22, 11, 14).mirrored());
    let side = plate(Pallor, 5, &[[3, 6], [14, 2], [22, 30]]).pitch(-15)
        + ball(Ember, 4, [3, 3, 3]).at(10, 6, 4)
        + cone(Bone, 3, 2, 9).roll(180).at(13, 4, -4);
    let head = ball(Ash, 6, [13, 13, 11]) + ball(Rose, 4, [6, 6, 5]).at(13, 0, 0) + side.mirrored();
    unit.put(Neck, head.at(10, 0, 0)).put(Tail, mounts::tail_fan(Soot, 24));
    mounts::seat(&mut unit, RIDER, [-4, 15], 16, [TROLL_SKIN, Linen]);
    RIDER.arms(&mut unit, TROLL_SKIN, TROLL_SKIN, 4.2);
    unit.put(Head, (troll_head() + mounts::bristles(Ginger, 3, 16).up(19)).scaled(0.9).pitch(-18));
    unit.put(Chest, torso(TROLL_SKIN, RIDER)).put(Hand(Right), pot.up(8));
    unit.stance = Frame::guard().pitch(Hand(Right), 0);
    unit.flies(200).attacks(Gesture::Chop, 0.6, 0.54).casts(0.2, 0.3);
    unit.dies(2.33, AfterDeath::Rots)
}
