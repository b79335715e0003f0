//! The elves' siege engine.

use super::bodies::{leaf_shape, throwing_star};
use crate::art::{kit::*, props::*, rigs::*};

/// A bow of living boughs on a swan-necked carriage, loaded with a great throwing star.
pub fn ballista() -> Figure {
    const SHOT: Joint = Part(0);
    let mut unit = Machine::new(30, [0, 0, 16]);
    let rim = shell(Marble, 9, &[[22, -3], [27, -3], [27, 3], [22, 3], [22, -3]]).faceted();
    let wheel = (rim + leaf_shape(Teal, 25).pitch(90).around(5) + cone(Gold, 4, 6, 10)).roll(-90);
    unit.axle([-26, 36, 27], wheel.clone()).axle([34, 28, 18], wheel.scaled(0.66));
    let keel = [[-66, 0, 22, 0], [-52, 0, 2, 10], [-20, 0, -2, 17], [36, 0, -6, 13], [62, 0, -2, 7], [74, 0, 14, 0]];
    let fender = leaf_shape(Team, 66).pitch(-84).roll(-24).at(18, 20, 10);
    unit.put(Body, tube(Timber, 6, &keel).stretched(1, 1.5, 1) + fender.mirrored());
    let limb = tube(Wood, 4, &[[40, 0, 4, 7], [38, 28, 7, 6], [22, 54, 9, 4], [26, 70, 14, 0]])
        + beam(Linen, [22, 54, 9], [-36, 0, 9], 2)
        + leaf_shape(Teal, 24).pitch(70).at(36, 28, 10)
        + leaf_shape(Lilac, 20).pitch(70).yaw(30).at(28, 46, 11);
    unit.put(Head, limb.mirrored() + block(Wood, 96, 12, 8) + crescent(Gold).scaled(1.3).at(47, 0, 14));
    unit.joint(SHOT, Head, [-8, 0, 13]).put(SHOT, throwing_star(Steel).scaled(2.8));
    unit.stance = rest().pitch(Head, -8);
    unit.rolls(150).shoots(0.1, 1.9).casts(0.3, 0.51);
    unit.layer("Attack", |part| rest().scale(SHOT, if (0.05..0.85).contains(&part) { 0 } else { 1 }));
    unit.dies(3.34, AfterDeath::Rots, [Timber, Teal])
}
