//! A vampire with a bat's ears and wings, in a black coat.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 52.0, hips: 10.0, torso: 42.0, shoulders: 25.0, arm: 50.0 });
    unit.legs(Soot, Iron, 6.5).arms(Soot, Pallor, 6.0).pair(Arm, pauldron(Gold, 13));
    unit.put(Body, kilt(Shroud, Gold, 26, 14));
    let cravat = plate(Linen, 8, &[[-9, 38], [9, 38], [0, 14]]).at(17, 0, 0);
    unit.put(Chest, trunk(Soot, 42, 13, 23) + cravat + ball(Ember, 4, [4, 4, 5]).at(21, 0, 32));
    unit.put(Cape, bat_wing(Soot, Team, 80).at(-4, 6, -4).mirrored());
    let ear = plate(Pallor, 6, &[[6, 14], [15, 12], [26, 44], [9, 28]]);
    let fang = cone(Bone, 3, 2, 9).roll(180).at(11, 4, 5);
    let head = loft(Pallor, 6, &[[-3, 5, 5, 6], [7, 11, 11, 2], [19, 12, 12, 0], [27, 5, 6, -1]]);
    let mouth = decal(Blood, &[[-6, 6], [0, 2], [6, 6]]).at(11.8, 0, 0);
    let head = head + (ear + fang).mirrored() + mouth + eyes(Ember, 3).at(11.4, 0, 14);
    unit.put(Head, head.scaled(1.15).pitch(-12).at(3, 0, 0));
    unit.pair(Hand, [-24, 0, 24].into_iter().map(|splay| horn(Bone, 2.6, 24).roll(180 + splay).yaw(180)).sum());
    unit.stance = unit.stance.clone().pitch(Hand(Left), -70).pitch(Hand(Right), -70);
    unit.walks(240, 0.9).attacks(Gesture::Rake, 0.55, 0.55).casts(0.3, 1.53);
    unit.dies(3.0, AfterDeath::Dissipates(0xc070ff))
}
