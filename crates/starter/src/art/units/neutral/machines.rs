//! What goblins build, and the ferry that they sell.

use super::goblins::goblin_head;
use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn zeppelin() -> Figure {
    let mut unit = Machine::new(22, [22, 0, 8]);
    let bag = |paint, rings: &[[i32; 2]]| shell(paint, 8, rings).pitch(90).up(72);
    let envelope = bag(Hide, &[[0, -88], [24, -66], [38, -30]])
        + bag(Team, &[[38, -30], [42, 0], [40, 24]])
        + bag(Hide, &[[40, 24], [30, 56], [12, 74]])
        + bag(Gold, &[[13, 73], [0, 90]]);
    let fins = plate(Team, 4, &[[14, -56], [44, -78], [42, -98], [4, -84]]).around(4).pitch(90).up(72);
    let boat = loft(Wood, 6, &[[-18, 30, 10, 0], [8, 52, 22, 0]]).faceted();
    let ropes = beam(Timber, [0, 17, 8], [0, 30, 50], 2.5).row(2, [46, 0, 0]);
    unit.put(Body, envelope + fins + boat + (ropes + beam(Iron, [-14, 16, 4], [-14, 54, 14], 5)).mirrored());
    unit.put(Head, goblin_head());
    for side in [54, -54] {
        let screw = plate(Linen, 3, &[[0, 0], [6, 16], [0, 23], [-6, 16]]);
        unit.rotor(Body, [-18, side, 14], Axis::Forward, screw.clone().roll(180) + screw + ball(Gold, 4, [8, 5, 5]));
    }
    unit.floats(200, 4.0, 3.0).casts(0.3, 0.51);
    unit.dies(3.0, AfterDeath::Crumbles, [Wood, Hide])
}

/// A walking boiler with a saw for one hand and tongs for the other.
pub fn shredder() -> Figure {
    let mut unit = Biped::new(Frame { leg: 40.0, hips: 17.0, torso: 50.0, shoulders: 36.0, arm: 52.0 });
    unit.legs(Iron, Rust, 10.0).arms(Iron, Rust, 8.0).pair(Arm, pauldron(Team, 18));
    let boiler = lathe(Rust, 8, &[[20, -8], [30, 6], [30, 38]]) + lathe(Team, 8, &[[31, 38], [19, 51]]);
    let grate = block(Ember, 4, 4, 14).at(27, 0, 12).row(3, [0, 7, 0]);
    let stack = lathe(Iron, 5, &[[7, 20], [6, 72], [10, 80]]).at(-28, 12, 0);
    unit.put(Chest, boiler.faceted() + grate + stack).put(Head, goblin_head().pitch(-12));
    let saw = lathe(Steel, 8, &[[23, -1], [23, 1]]) + cone(Steel, 3, 5, 10).pitch(90).at(21, 0, 0).around(8);
    unit.put(Hand(Right), haft(Iron, 0, 22) + (saw + cone(Gold, 5, 7, 6)).pitch(-75).up(28));
    unit.put(Hand(Left), horn(Steel, 6, 30).yaw(-90).at(0, 9, 0).mirrored().pitch(95));
    unit.walks(200, 0.9).attacks(Gesture::Chop, 0.3, 0.6).casts(0.5, 0.51);
    unit.work_loop("Attack Lumber", Gesture::Thrust, 1.0);
    unit.carries(PartGroup::Lumber, log_bundle().scaled(1.4).at(-44, 0, 26), 200, 0.9);
    unit.emitter(while_alive(exhaust().on(Chest, [-28, 12, 82])));
    unit.dies(3.0, AfterDeath::Crumbles)
}

/// A bomb on legs, with a key in its back.
pub fn clockwork() -> Figure {
    let mut unit = Biped::new(Frame { leg: 18.0, hips: 7.0, torso: 24.0, shoulders: 16.0, arm: 20.0 });
    unit.legs(Iron, Gold, 3.6).arms(Iron, Gold, 3.4);
    unit.put(Chest, ball(Iron, 7, [16, 16, 16]).up(9) + eyes(Lamplight, 3.6).at(14, 0, 12));
    unit.put(Head, lathe(Team, 7, &[[14, -6], [5, 3]]).at(-2, 0, 0) + flame(Ember, 3, 13).at(-2, 0, 2));
    let key = beam(Gold, [0, 0, 0], [-12, 0, 0], 3) + hoop(Gold, 9).at(-16, 8, 0).mirrored();
    unit.joint(Part(0), Chest, [-14, 0, 12]).put(Part(0), key).put(Hand(Right), haft(Steel, 2, 16));
    unit.walks(200, 0.4).attacks(Gesture::Chop, 0.33, 0.64).casts(0.3, 0.51).rises();
    for clip in ["Stand", "Walk"] {
        unit.layer(clip, |part| rest().turn(Part(0), 0, 360.0 * part, 0));
    }
    let cogs = cog(Gold, 8).pitch(-80).at(15, 0, 2).around(3);
    unit.dies_leaving(2.5, AfterDeath::Rots, Some(cone(Ash, 7, 24, 3) + ball(Iron, 6, [11, 11, 9]).up(3) + cogs))
}

/// A tin shed with a hopper and a chute, that turns out clockworks.
pub fn factory() -> Figure {
    let mut unit = Machine::new(10, [-12, -16, 66]);
    let shed = tiers(Iron, &[[-10, 104, 104], [0, 98, 98]]) + tiers(Rust, &[[0, 82, 86], [48, 76, 80]]);
    let chute = block(Ember, 4, 30, 28).at(40, 0, 6) + block(Steel, 40, 34, 4).pitch(18).at(56, 0, -2);
    let stack = lathe(Iron, 6, &[[11, 48], [9, 98], [14, 108]]).at(-22, 24, 0);
    unit.put(Body, shed + tiers(Team, &[[48, 90, 94], [66, 54, 58]]) + chute + stack);
    unit.put(Head, shell(Steel, 6, &[[7, 0], [22, 24], [0, 10]]).faceted());
    unit.rotor(Body, [6, 46, 28], Axis::Sideways, cog(Gold, 20).yaw(90));
    unit.rotor(Body, [6, -46, 28], Axis::Sideways, cog(Gold, 20).yaw(-90));
    unit.stays(200).casts(0.3, 0.51).rises();
    unit.emitter(exhaust().on(Body, [-22, 24, 110]).during("Stand", 0.0, 1.0));
    unit.dies(0.64, AfterDeath::Rots, [Iron, Rust])
}

pub fn ferry() -> Figure {
    let mut unit = Machine::new(10, [10, 0, 24]);
    let hull = loft(Timber, 10, &[[-22, 84, 30, -4], [6, 112, 50, 0], [24, 124, 54, 4]]).faceted();
    let deck =
        loft(Team, 10, &[[24, 125, 56, 4], [30, 126, 56, 4]]) + loft(Wood, 10, &[[30, 114, 47, 4], [31, 114, 47, 4]]);
    let cabin = block(Hide, 44, 56, 28).at(-72, 0, 30) + prism(Team, 54, &[[-34, 58], [34, 58], [0, 76]]).at(-72, 0, 0);
    let prow = tube(Timber, 4, &[[112, 0, 14, 9], [134, 0, 42, 7], [130, 0, 64, 4]])
        + ball(Lamplight, 4, [7, 7, 9]).at(138, 0, 66);
    unit.put(Body, hull + deck + cabin + prow + block(Leather, 24, 24, 20).yaw(20).at(66, 10, 31));
    let sail = |paint, y: i32| loft(paint, 4, &[[40, 3, 24, 8], [84, 3, 26, 24], [130, 3, 22, 6]]).at(0, y, 0);
    let spars = beam(Timber, [0, 0, 0], [0, 0, 150], 8) + beam(Timber, [5, -56, 130], [5, 56, 130], 6);
    unit.put(Head, spars + sail(Team, 0) + sail(Linen, 34).mirrored());
    unit.floats(200, 2.0, -2.0).casts(0.3, 0.51);
    unit.dies(3.73, AfterDeath::Crumbles, [Timber, Wood])
}
