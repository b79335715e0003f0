//! A walking volcano, and the blobs of lava that it spawns.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn firelord() -> Figure {
    let mut unit = Biped::new(Frame { leg: 50.0, hips: 8.0, torso: 44.0, shoulders: 30.0, arm: 50.0 });
    unit.arms(Ember, Ash, 8.0).pair(Arm, pauldron(Team, 18) + flame(Lamplight, 7, 28).roll(-24).at(0, 6, 9));
    let flow = tube(Ember, 3, &[[14, 0, 0, 4], [22, 0, -26, 6], [38, 0, -45, 5]]).yaw(30).around(5);
    let cone = lathe(Ash, 7, &[[38, -47], [22, -26], [15, 4]]).rough(2, 1);
    unit.put(Body, cone + flow + shell(Team, 7, &[[21, -6], [19, 7]]));
    unit.put(Chest, trunk(Ember, 44, 15, 24) + ball(Ash, 5, [22, 16, 17]).rough(2, 2).at(1, 13, 29).mirrored());
    let crater = lathe(Ash, 6, &[[10, 0], [13, 16], [17, 27]]).faceted() + eyes(Lamplight, 3.4).at(11.4, 0, 13);
    let blaze = flame(Lamplight, 11, 42) + flame(Ember, 7, 26).pitch(24).at(10, 0, 0).around(5);
    unit.put(Head, (crater + blaze.up(24)).pitch(-12).at(3, 0, 0)).pair(Hand, flame(Lamplight, 8, 22).up(6));
    unit.stance = unit.stance.clone().pitch(Hand(Right), 0);
    unit.drifts(250).attacks(Gesture::Hurl, 0.5, 0.54).casts(0.67, 0.4);
    unit.work_loop("Stand Channel", Gesture::Invoke, 1.8);
    unit.emitter(while_alive(embers(13).on(Head, [-4, 0, 46])));
    unit.dies(1.5, AfterDeath::Dissipates(0xffa050))
}

pub fn lava_spawn() -> Figure {
    let mut unit = Biped::new(Frame { leg: 20.0, hips: 8.0, torso: 30.0, shoulders: 25.0, arm: 32.0 });
    let crust = |size: i32, seed| ball(Ash, 5, [size, size, size * 2 / 3]).rough(2, seed);
    unit.arms(Ember, Ash, 7.0).pair(Arm, pauldron(Team, 13));
    unit.put(Body, lathe(Ember, 8, &[[34, -19], [24, -8], [23, 6]]) + crust(11, 1).at(29, 0, -13).around(5));
    let scab = |turn: i32| crust(13, turn as u64).pitch(60).at(18, 0, 19).yaw(turn);
    let maw =
        decal(Soot, &[[-10, 14], [-6, 7], [6, 7], [10, 14]]).at(22.4, 0, 0) + eyes(Soot, 4).scaled(1.4).at(21, 0, 21);
    unit.put(Chest, ball(Ember, 8, [24, 24, 24]).up(12) + maw + [75, 130, 180, 230, 285].map(scab).into_iter().sum());
    unit.put(Head, crust(16, 3).at(-3, 0, 3) + flame(Lamplight, 7, 22).up(8));
    unit.drifts(200).attacks(Gesture::Chop, 0.4, 0.77).casts(0.3, 0.51).rises();
    unit.emitter(while_alive(embers(9).on(Head, [0, 0, 20])));
    unit.dies(6.0, AfterDeath::Crumbles)
}
