//! What the workshop builds: a flying barrel, and an iron tortoise on wheels.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn gyrocopter() -> Figure {
    let mut unit = Machine::new(24, [24, 0, -6]);
    let hull = tube(Wood, 7, &[[38, 0, 0, 8], [22, 0, 0, 18], [-12, 0, 0, 18], [-30, 0, 2, 7], [-72, 0, 8, 3]]);
    let hoops = shell(Gold, 7, &[[19, -3], [19, 3]]).pitch(90).at(5, 0, 0).row(2, [28, 0, 0]);
    let tail = plate(Team, 4, &[[-22, -8], [0, 12], [22, -8]]).pitch(90).at(-68, 0, 9)
        + blade(Team, &[[-58, 8], [-78, 8], [-80, 32]]);
    let wing = plate(Team, 6, &[[14, 16], [48, 8], [48, -8], [14, -12]]).pitch(90) + bomb().scaled(0.8).at(0, 36, -9);
    let pilot = face() + lathe(Leather, 6, &[[13, 16], [12, 23], [5, 28]]) + eyes(Moonlight, 4).at(12.4, 0, 19);
    let mast = beam(Iron, [-12, 0, 10], [-12, 0, 52], 6);
    unit.put(Body, hull + hoops + tail + wing.mirrored() + pilot.scaled(0.9).at(12, 0, 14) + mast);
    unit.put(Head, tube(Iron, 5, &[[0, 12, 0, 4], [26, 12, 0, 4], [30, 12, 0, 6]]).mirrored());
    let vane = plate(Linen, 3, &[[4, 0], [24, 6], [60, 7], [60, -5], [24, -4]]).pitch(90);
    unit.rotor(Body, [-12, 0, 52], Axis::Upright, vane.around(3) + cone(Gold, 5, 7, 8));
    unit.floats(200, 4.0, 12.0).shoots(0.03, 0.97).casts(0.3, 0.51);
    unit.dies(2.67, AfterDeath::Crumbles, [Wood, Linen])
}

/// Its alternate form has racks of rockets.
pub fn war_wagon() -> Figure {
    let rocket = lathe(Linen, 5, &[[5, -20], [5, 14]]) + cone(Team, 5, 7, 16).up(14);
    let rack = rocket.row(3, [0, 13, 0]) + block(Timber, 6, 42, 30).at(6, 0, -18);
    two_forms(tortoise(Shape::default()), tortoise(rack.scaled(1.25).pitch(74).at(-14, 44, 52).mirrored()))
}

fn tortoise(racks: Shape) -> Figure {
    let mut unit = Machine::new(34, [44, 0, 14]);
    unit.axle([34, 48, 22], wheel(22)).axle([-34, 48, 28], wheel(28));
    let hull = loft(Iron, 8, &[[-16, 62, 42, 0], [6, 70, 47, 0]]) + loft(Steel, 8, &[[6, 68, 46, 0], [30, 54, 37, -4]]);
    let roof = loft(Team, 8, &[[30, 52, 35, -4], [44, 32, 22, -6]]) + lathe(Gold, 6, &[[13, 44], [10, 51]]);
    let rivets = ball(Gold, 4, [4, 4, 4]).at(0, 40, 18).row(3, [20, 0, 0]).mirrored();
    let stack = lathe(Soot, 6, &[[9, 20], [8, 64], [14, 76]]).at(-44, 0, 0);
    let plough = prism(Iron, 70, &[[0, 0], [-26, -26], [0, -26]]).yaw(90).at(60, 0, 0);
    unit.put(Body, (hull + roof).faceted() + rivets + stack + plough + racks);
    let gun = lathe(Gold, 7, &[[17, 0], [12, 14], [11, 40], [15, 44], [15, 50]]) + disc(Soot, 7, 10).up(50.3);
    unit.put(Head, gun.pitch(82));
    unit.rolls(200).shoots(0.5, 0.5).casts(0.3, 0.51);
    unit.emitter(while_alive(exhaust().on(Body, [-44, 0, 78])));
    unit.dies(3.0, AfterDeath::Rots, [Iron, Steel])
}
