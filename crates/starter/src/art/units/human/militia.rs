//! A labourer under arms: a cooking pot on his head, a pitchfork, and the lid of a barrel for a shield.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 28.0, hips: 8.0, torso: 27.0, shoulders: 18.0, arm: 29.0 });
    unit.legs(Timber, Leather, 6.0).arms(Linen, Leather, 5.5).pair(Arm, pauldron(Team, 10));
    unit.put(Body, kilt(Team, Leather, 9, 15)).put(Chest, trunk(Team, 27, 16, 18));
    let pot = lathe(Iron, 7, &[[16, 0], [14, 3], [13, 14]]) + beam(Iron, [-12, 0, 4], [-32, 0, 6], 4);
    unit.put(Head, face() + beard(Ginger, 8) + pot.pitch(-14).yaw(30).up(17));
    let tines = cone(Steel, 3, 3, 26).row(3, [0, 9, 0]) + beam(Steel, [0, -11, 0], [0, 11, 0], 4);
    unit.put(Hand(Right), haft(Wood, 26, 44) + tines.up(44));
    let lid = lathe(Wood, 8, &[[17, -1], [17, 3]]) + block(Team, 9, 31, 2).up(3);
    unit.put(Hand(Left), lid.pitch(80).at(6, 0, 0));
    unit.walks(150, 0.7).attacks(Gesture::Thrust, 0.39, 0.44).casts(0.3, 0.51);
    unit.dies(3.34, AfterDeath::Rots)
}
