//! A masked witch hunter who turns spells with a great mirror, and throws a bladed ring.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 42.0, hips: 8.0, torso: 31.0, shoulders: 18.0, arm: 34.0 });
    unit.legs(Soot, Gold, 5.5).arms(Soot, Gold, 5.0).pair(Arm, pauldron(Gold, 10));
    unit.put(Body, kilt(Team, Gold, 22, 12)).put(Chest, trunk(Soot, 31, 11, 17) + mantle(Team, 31, 20));
    let fin = plate(Gold, 4, &[[8, 12], [14, 14], [24, 40], [9, 24]]).pitch(-24).at(8, 0, 0);
    let helm = lathe(Gold, 6, &[[8, 0], [12, 10], [11, 20], [0, 32]]) + eyes(Moonlight, 2.8).at(10.6, 0, 14);
    unit.put(Head, helm + fin.mirrored()).put(Cape, cape(Team, 14, 50, 0));
    let mirror = lathe(Gold, 8, &[[25, -1], [25, 3]]) + cone(Moonlight, 8, 19, 3).faceted().up(3);
    unit.put(Hand(Left), mirror.pitch(68).at(9, 0, 2));
    let teeth = cone(Steel, 3, 4, 12).pitch(90).at(14, 0, 0).yaw(60).around(3);
    unit.put(Hand(Right), (hoop(Steel, 16) + teeth).pitch(-40).up(13));
    unit.walks(300, 0.66).attacks(Gesture::Chop, 0.5, 0.5).casts(0.3, 0.51);
    unit.dies(2.0, AfterDeath::Rots)
}
