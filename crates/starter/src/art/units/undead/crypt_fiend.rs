//! A tomb spider on high legs, with a bloated belly and a shrouded body that rears from its front.

use super::beetles::{animate, crawler};
use super::burrow::burrowed;
use crate::art::units::outfit::two_forms;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let thigh = tube(Shroud, 4, &[[0, 0, 0, 3], [0, 13, 17, 2]]);
    let mut unit = crawler(&(thigh + tube(Bone, 4, &[[0, 12, 19, 2], [0, 22, 6, 2], [0, 26, -14, 0]])));
    let belly =
        ball(Shroud, 8, [19, 15, 14]) + plate(Team, 14, &[[0, -19], [11, -2], [0, 16], [-11, -2]]).pitch(-90).up(10);
    let spines = horn(Bone, 2, 9).yaw(180).up(15).row(3, [8, 0, 0]);
    unit.put(Body, ball(Soot, 6, [17, 12, 7]).at(3, 0, 0) + (belly + spines).pitch(22).at(-22, 0, 9));
    let trunk = loft(Pallor, 6, &[[-3, 6, 7, -3], [8, 6, 7, -2], [18, 7, 11, 0]]);
    let shawl = loft(Team, 6, &[[14, 9, 14, -1], [20, 7, 11, 0], [24, 4, 4, 1]]);
    let fangs = horn(Bone, 1.6, 9).roll(180).yaw(180).at(7, 3, -1).mirrored();
    let gaze =
        eyes(Witchlight, 3.2).scaled(0.6).at(6.4, 0, 1) + eyes(Witchlight, 2.0).scaled(0.6).pitch(-40).at(5, 0, 4);
    let head = ball(Soot, 6, [7, 7, 6])
        + fangs
        + gaze
        + plate(Bone, 3, &[[0, 2], [9, 5], [7, 13], [0, 9], [-7, 13], [-9, 5]]).pitch(-30);
    unit.put(Head, trunk + shawl + head.at(4, 0, 27));
    unit.pair(
        Arm,
        tube(Pallor, 4, &[[-10, 6, 19, 3], [-3, 10, 10, 2], [5, 7, 15, 2]]) + horn(Bone, 2, 11).pitch(100).at(5, 7, 15),
    );
    let unit = animate(unit, (180, 0.7), [0.64, 0.36], [0.25, 0.51], 3.04, AfterDeath::Rots).scaled(1.9);
    two_forms(unit, burrowed(54, 180, 3.04, AfterDeath::Rots))
}
