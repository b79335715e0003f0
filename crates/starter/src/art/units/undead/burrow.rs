//! The alternate form of what digs itself in.

use crate::art::{kit::*, props::*, rigs::*};

/// A ring of earth with the top of a back and two eyes in it. The numbers are those of the type's row.
pub fn burrowed(radius: i32, speed: u16, death: f32, after_death: AfterDeath) -> Figure {
    let mut unit = Machine::new(1, [0, 0, 0]);
    let clod = ball(Earth, 5, [10, 13, 8]).rough(2, 1).at(22, 0, 1).around(7);
    let spines = horn(Bone, 2.4, 11).yaw(180).at(-3, 0, 8).row(3, [7, 0, 0]);
    unit.put(Body, clod + disc(Soot, 7, 20).up(2));
    unit.put(Head, ball(Team, 6, [15, 13, 10]) + spines + ball(Witchlight, 4, [3, 3, 3]).at(13, 5, 8).mirrored());
    unit.stays(speed).casts(0.3, 0.51);
    unit.dies(death, after_death, [Bone, Earth]).scaled(radius as f32 / 30.0)
}
