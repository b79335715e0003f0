//! A bull-headed tyrant of the pit, and the winged jailer that his curse lets out.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn pit_lord() -> Figure {
    let mut unit = Biped::new(Frame { leg: 44.0, hips: 21.0, torso: 62.0, shoulders: 43.0, arm: 60.0 });
    unit.legs(Ash, Soot, 14.0).arms(Shroud, Iron, 12.0);
    unit.pair(Arm, pauldron(Team, 25) + cone(Bone, 4, 6, 26).roll(-28).at(0, 8, 13).row(2, [17, 0, 0]));
    let tail = tube(Shroud, 5, &[[-22, 0, 2, 16], [-56, 0, -22, 11], [-86, 14, -32, 7], [-104, 30, -24, 0]]);
    unit.put(Body, kilt(Team, Iron, 18, 34) + tail);
    let gut = loft(Shroud, 8, &[[0, 33, 34, 3], [20, 39, 39, 7], [46, 29, 38, 1], [66, 14, 20, -2]]);
    let furnace = (hoop(Iron, 19) + disc(Ember, 8, 16)).pitch(84).at(44, 0, 20);
    unit.put(Chest, gut + furnace + flame(Ember, 9, 36).pitch(-30).at(-24, 0, 42).row(3, [6, 0, 11]));
    let muzzle =
        tube(Ash, 6, &[[-8, 0, 10, 12], [4, 0, 12, 18], [26, 0, 4, 11]]) + hoop(Gold, 8).pitch(70).at(29, 0, -3);
    let horn = tube(Bone, 5, &[[0, 12, 20, 8], [0, 36, 22, 7], [10, 46, 38, 4], [22, 40, 52, 0]]);
    unit.put(Head, (muzzle + (horn + ball(Lamplight, 4, [4, 4, 4]).at(15, 9, 20)).mirrored()).at(14, 0, 0));
    let prongs = cone(Ember, 4, 6, 38).row(3, [0, 15, 0]) + beam(Iron, [0, -19, 0], [0, 19, 0], 8);
    unit.put(Hand(Right), haft(Iron, 22, 44).scaled(1.7) + prongs.up(74));
    unit.stance = unit.stance.clone().turn(Hand(Right), 26, -14, 0);
    unit.walks(125, 1.3).attacks(Gesture::Chop, 0.8, 0.7).casts(0.75, 0.51);
    unit.dies(2.67, AfterDeath::Dissipates(0xffa050))
}

pub fn doom_guard() -> Figure {
    let mut unit = Biped::new(Frame { leg: 46.0, hips: 11.0, torso: 40.0, shoulders: 26.0, arm: 44.0 });
    unit.legs(Rust, Soot, 8.0).arms(Rust, Iron, 7.0).pair(Arm, pauldron(Iron, 14));
    unit.put(Body, kilt(Team, Gold, 18, 16)).put(Chest, trunk(Rust, 40, 14, 24) + mantle(Iron, 40, 23));
    unit.put(Cape, bat_wing(Rust, Team, 62).at(-4, 6, -4).mirrored());
    let helm = lathe(Iron, 6, &[[9, 0], [13, 10], [12, 22], [0, 30]]) + eyes(Ember, 3.2).at(11.4, 0, 14);
    let horn = tube(Bone, 4, &[[2, 8, 22, 6], [-6, 21, 28, 6], [-6, 25, 12, 4], [10, 23, 8, 0]]);
    unit.put(Head, (helm + horn.mirrored()).pitch(-10).at(3, 0, 0)).put(Hand(Right), sword(Ember, Iron, 70));
    unit.walks(210, 0.85).attacks(Gesture::Chop, 0.5, 0.7).casts(0.5, 0.51).rises().sleeps();
    unit.dies(3.0, AfterDeath::Rots)
}
