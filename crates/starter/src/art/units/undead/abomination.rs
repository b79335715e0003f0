//! A hill of sewn flesh with a muzzled head, a vat on its back and a gravestone for a club.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 42.0, hips: 22.0, torso: 74.0, shoulders: 47.0, arm: 68.0 });
    unit.legs(Pallor, Timber, 15.0).arms(Pallor, Rot, 14.0);
    unit.put(
        Body,
        loft(Team, 8, &[[-16, 38, 43, 2], [6, 40, 43, 5]]) + loft(Iron, 8, &[[2, 43, 46, 6], [11, 46, 48, 7]]),
    );
    unit.put(
        Chest,
        loft(
            Pallor,
            8,
            &[[-14, 22, 26, 0], [4, 42, 44, 7], [24, 48, 48, 9], [46, 38, 44, 3], [66, 33, 46, -3], [82, 18, 26, -6]],
        ),
    );
    let scar = beam(Blood, [0, -19, 0], [0, 19, 0], 3) + beam(Soot, [1, 0, -6], [1, 0, 6], 2.4).row(3, [0, 12, 0]);
    unit.put(
        Chest,
        scar.clone().roll(15).pitch(-35).at(47, 0, 35) + scar.clone().scaled(0.7).roll(70).pitch(-20).at(34, -8, 55),
    );
    unit.put(Chest, ball(Rot, 6, [20, 16, 20]).at(22, 26, 40) + ball(Meat, 5, [14, 12, 14]).at(24, -33, 26));
    unit.put(
        Chest,
        scar.clone().roll(-12).pitch(-20).yaw(140).at(-24, 24, 38) + scar.roll(20).pitch(-12).yaw(215).at(-25, -25, 28),
    );
    let vat = lathe(Rust, 7, &[[15, 0], [20, 18], [16, 40]])
        + disc(Witchlight, 7, 13).up(40.4)
        + shell(Iron, 7, &[[21, 15], [21, 22]]);
    unit.put(Chest, vat.pitch(-12).at(-34, 0, 44));
    let spikes = cone(Bone, 4, 5, 22).roll(-25).at(0, 9, 14).row(2, [16, 0, 0]);
    unit.put(Arm(Left), pauldron(Team, 27) + spikes).put(Arm(Right), pauldron(Team, 21).flipped());
    let muzzle = loft(Iron, 6, &[[-3, 12, 13, 5], [9, 16, 17, 3]]) + cone(Bone, 3, 3, 10).at(16, 7, 8).mirrored();
    let head = loft(Rot, 6, &[[4, 14, 15, 1], [18, 13, 13, 1], [26, 6, 6, 0]]) + eyes(Witchlight, 3.4).at(12.8, 0, 15);
    unit.put(Head, (head + muzzle).scaled(1.45).pitch(-18).at(16, 0, -4));
    let slab = grave_slab().stretched(1.8, 1.3, 1.4);
    let strap = block(Iron, 17, 39, 7).up(-2);
    unit.put(Hand(Right), haft(Timber, 10, 24).scaled(2) + (slab + strap).yaw(30).up(38));
    unit.put(Hand(Left), horn(Iron, 6, 34).roll(180).yaw(180).at(2, 0, -4).row(2, [0, 12, 0]));
    unit.stance =
        unit.stance.clone().pitch(Chest, 6).turn(Arm(Left), 0, 26, 0).pitch(Forearm(Left), -45).pitch(Hand(Left), -50);
    unit.walks(210, 1.05).attacks(Gesture::Chop, 0.5, 1.17).casts(0.3, 0.51).eats();
    unit.dies(2.17, AfterDeath::Rots)
}
