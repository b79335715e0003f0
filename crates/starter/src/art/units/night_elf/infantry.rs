//! Elves on foot.

use super::bodies::{ELF_SKIN, SLENDER, bowshot, changes_shape, elf, elf_head, leaf_shape, longbow, quiver, sickle};
use crate::art::{kit::*, props::*, rigs::*};

/// A scout in a short cloak, with a white braid and a bow as tall as she is.
pub fn archer() -> Figure {
    let mut unit = elf(SLENDER, [Needle, Leather], 4.8);
    unit.put(Chest, quiver() + loft(Team, 6, &[[20, 13, 21, -1], [31, 6, 8, 0]])).put(Cape, cape(Team, 17, 36, 8));
    unit.put(Head, (elf_head(Snow) + leaf_shape(Leaf, 22).pitch(-40).at(0, 6, 20)).pitch(-12));
    unit.put(Hand(Left), longbow(Straw));
    unit.stance = unit.stance.clone().pitch(Forearm(Right), -30).turn(Hand(Left), -6, 0, 20);
    let shot = bowshot(&unit.stance, 0.72, 0.28);
    unit.walks(290, 0.66).casts(0.3, 0.51).clip(shot);
    unit.dies(3.0, AfterDeath::Rots)
}

/// A masked dancer with a burning sickle in each hand. His alternate form is a horned shadow on wings.
pub fn duellist() -> Figure {
    let frame = Frame { leg: 52.0, hips: 9.0, torso: 38.0, shoulders: 22.0, arm: 42.0 };
    let mut unit = elf(frame, [Soot, Marble], 6.4);
    let mask = plate(Bone, 7, &[[0, -2], [9, 7], [13, 34], [5, 20], [-5, 20], [-13, 34], [-9, 7]]).at(10, 0, 0);
    unit.put(Head, (elf_head(Meat) + mask + eyes(Witchlight, 2.8).at(13.4, 0, 12)).scaled(1.12).pitch(-14));
    let scarf = plate(Team, 7, &[[2, 0], [12, 0], [26, -62], [16, -52], [10, -66]]).pitch(30).mirrored();
    unit.put(Cape, scarf).put(Chest, lathe(Team, 6, &[[17, 32], [11, 42]])).pair(Arm, pauldron(Marble, 13));
    unit.pair(Hand, sickle(Witchlight, 2.3).flipped());
    unit.stance = both_ready(unit.stance.clone().pitch(Chest, 8));
    unit.walks(300, 0.72).attacks(Gesture::Rake, 0.3, 0.6).casts(0.3, 0.47);
    changes_shape(&mut unit, 1.5, 0x80ff50);
    unit.dies(5.0, AfterDeath::Dissipates(0x90ff70)).alternating_with(shadow())
}

fn both_ready(stance: Pose) -> Pose {
    let arm = |pose: Pose, side| pose.turn(Arm(side), 0, 30, 0).pitch(Forearm(side), -60).turn(Hand(side), 55, -28, 0);
    [Left, Right].into_iter().fold(stance, arm)
}

fn shadow() -> Figure {
    let frame = Frame { leg: 56.0, hips: 12.0, torso: 48.0, shoulders: 30.0, arm: 54.0 };
    let mut unit = elf(frame, [Shroud, Soot], 9.0);
    let head = loft(Soot, 6, &[[-2, 5, 5, 6], [10, 13, 12, 2], [24, 9, 10, 0]]) + eyes(Witchlight, 3.6).at(13, 0, 13);
    unit.put(Head, (head + horn(Bone, 5, 38).roll(-34).at(0, 7, 18).mirrored()).pitch(-14).at(3, 0, 0));
    let web = plate(Team, 8, &[[0, 0], [34, 44], [84, 20], [66, 6], [70, -26], [46, -16], [34, -44], [18, -22]]);
    let spar = tube(Soot, 4, &[[0, 0, 0, 6], [0, 34, 46, 5], [0, 88, 20, 0]]) + cone(Bone, 3, 4, 16).at(0, 34, 48);
    unit.put(Cape, (web + spar).yaw(22).pitch(-30).at(-4, 6, -6).mirrored());
    unit.put(Chest, ball(Witchlight, 4, [6, 9, 13]).at(22, 0, 29)).pair(Arm, pauldron(Soot, 17));
    unit.pair(Hand, horn(Witchlight, 3.6, 30).row(3, [0, 7, 0]).pitch(30));
    unit.stance = both_ready(unit.stance.clone().pitch(Chest, 12));
    unit.walks(350, 0.76).attacks(Gesture::Rake, 0.26, 0.64).casts(0.3, 0.47);
    changes_shape(&mut unit, 1.5, 0x80ff50);
    unit.dies(3.0, AfterDeath::Dissipates(0x90ff70))
}

/// A hooded huntress of fugitives, in silver, with a fan of knives at her back and a long glaive.
pub fn assassin() -> Figure {
    let frame = Frame { leg: 52.0, hips: 8.0, torso: 35.0, shoulders: 19.0, arm: 38.0 };
    let mut unit = elf(frame, [Chitin, Steel], 5.8);
    let ear = plate(ELF_SKIN, 4, &[[11, 8], [28, 24], [11, 15]]).mirrored();
    unit.put(Head, (hood(Chitin, Moonlight) + ear + crescent(Gold).scaled(0.8).pitch(-30).at(11, 0, 27)).pitch(-14));
    let knives: Shape = (-3..=3).map(|step| leaf_shape(Steel, 52).stretched(1, 0.5, 1).roll(step * 24)).sum();
    unit.put(Chest, knives.pitch(-30).at(-13, 0, 26)).pair(Arm, pauldron(Gold, 13) + pauldron(Team, 11).at(0, 1, 4));
    unit.put(Cape, cape(Team, 29, 74, 14));
    let edge = blade(Moonlight, &[[-3, 44], [8, 50], [13, 68], [2, 94], [2, 68]]).yaw(-45);
    unit.put(Hand(Right), haft(Soot, 34, 48) + edge + ball(Gold, 4, [6, 6, 6]).up(45));
    unit.stance = unit.stance.clone().pitch(Forearm(Left), -40).turn(Hand(Right), 44, -22, 0);
    unit.walks(300, 0.72).attacks(Gesture::Chop, 0.3, 0.7).casts(0.5, 0.83);
    unit.dies(1.0, AfterDeath::Dissipates(0x80d8ff))
}
