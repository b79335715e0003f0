//! A breaking wave with arms, held together by bands.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 42.0, hips: 8.0, torso: 42.0, shoulders: 29.0, arm: 48.0 });
    unit.arms(Azure, Ice, 9.0).pair(Forearm, shell(Team, 6, &[[12, -14], [13, -2]]));
    let spray = horn(Snow, 8, 18).pitch(20).at(27, 0, -38).around(7);
    let spout = lathe(Azure, 8, &[[34, -40], [17, -28], [13, -10], [17, 6]]);
    unit.put(Body, spout + spray + shell(Team, 8, &[[17, -6], [20, 6]]));
    unit.put(Chest, trunk(Azure, 42, 17, 28) + mantle(Team, 42, 24));
    unit.pair(Arm, ball(Ice, 5, [14, 13, 11]).rough(2, 2).up(4));
    let wave = tube(Ice, 6, &[[-14, 0, -10, 18], [-14, 0, 18, 15], [0, 0, 34, 11], [18, 0, 32, 6]]);
    let foam = ball(Snow, 5, [10, 8, 7]).rough(2, 4).at(16, 0, 33).row(3, [0, 11, 0]);
    let head = ball(Azure, 6, [14, 13, 14]).at(4, 0, 10) + eyes(Lamplight, 3.4).at(16, 0, 12);
    unit.put(Head, wave.stretched(1, 1.4, 1) + foam + head);
    unit.drifts(200).attacks(Gesture::Hurl, 0.4, 0.77).casts(0.3, 0.51).rises().sleeps();
    unit.dies(1.5, AfterDeath::Crumbles)
}
