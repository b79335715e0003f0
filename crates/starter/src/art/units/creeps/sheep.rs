//! A cloud of wool on four sticks.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Beast::new([13, 9, 20], [21, 0, 12]);
    unit.legs(Ash, Soot, 2.8);
    let tuft = |x, y, z| ball(Linen, 5, [12, 12, 11]).yaw(x * 9).at(x, y, z);
    unit.put(
        Body,
        ball(Linen, 7, [25, 18, 16]).up(9) + (tuft(11, 8, 12) + tuft(-11, 9, 12)).mirrored() + tuft(0, 0, 18),
    );
    unit.put(Body, ball(Linen, 4, [7, 6, 6]).at(-27, 0, 13));
    let head = tube(Ash, 5, &[[0, 0, 5, 7], [9, 0, 4, 8], [20, 0, -2, 4]]) + eyes(Linen, 2).pitch(-45).at(14, 0, 8);
    let ear = plate(Ash, 4, &[[5, 8], [13, 10], [18, 4], [10, 4]]).at(5, 0, 0);
    unit.put(Neck, head + ear.mirrored() + ball(Linen, 5, [8, 8, 6]).at(4, 0, 12));
    unit.put(Neck, shell(Team, 6, &[[10, -2], [10, 3]]).pitch(80).up(3) + cone(Gold, 4, 4, 7).at(5, 0, -12));
    unit.walks(110, 0.5, 0.5).attacks(Gesture::Thrust, 0.3, 0.5).casts(0.3, 0.51);
    unit.dies(3.0, AfterDeath::Rots)
}
