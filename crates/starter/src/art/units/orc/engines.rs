//! The clans' siege engine.

use crate::art::{kit::*, props::*, rigs::*};

/// A sledge of logs on solid wheels, with a tusked prow and a spoon of burning rock.
pub fn catapult() -> Figure {
    const SHOT: Joint = Part(0);
    let mut unit = Machine::new(28, [8, 0, 6]);
    let wheel = (lathe(Wood, 8, &[[23, -5], [23, 5]]).faceted() + cone(Iron, 5, 9, 20).up(5)).roll(-90);
    unit.axle([36, 42, 22], wheel.clone()).axle([-38, 42, 22], wheel);
    let side = log(8, 124).yaw(90).at(0, 27, 0)
        + beam(Timber, [6, 27, 0], [34, 20, 50], 8)
        + beam(Timber, [52, 27, 0], [34, 20, 50], 8)
        + tube(Bone, 4, &[[56, 27, 0, 7], [78, 32, 4, 6], [92, 26, 26, 0]]);
    let hide = prism(Team, 6, &[[-32, -6], [32, -6], [22, 46], [-22, 46]]).pitch(-24).at(60, 0, 2);
    let frame = log(7, 62).at(34, 0, 50)
        + log(7, 70).at(-52, 0, 2)
        + lathe(Straw, 6, &[[11, -20], [11, 20]]).roll(90).at(8, 0, 4);
    let shot = ball(Granite, 5, [11, 11, 10]).rough(2, 1).at(-32, 17, 12).mirrored();
    unit.put(Body, side.mirrored() + hide + frame + shot + block(Team, 44, 50, 3).at(-28, 0, 2));
    unit.put(Body, beast_skull().scaled(1.3).pitch(30).at(48, 0, 36));
    let spoon = shell(Iron, 6, &[[0, -8], [14, -4], [18, 7], [0, -2]]).pitch(70).at(2, 0, 76);
    unit.put(Head, beam(Wood, [0, 0, -4], [0, 0, 70], 9) + spoon);
    unit.joint(SHOT, Head, [9, 0, 78]).put(SHOT, ball(Ember, 5, [12, 12, 12]).rough(2, 2));
    unit.stance = rest().pitch(Head, -58);
    unit.broken = rest().scale(SHOT, 0);
    unit.rolls(185).throws([4, 76], 0.1, 1.9).casts(0.3, 0.51);
    unit.layer("Attack", |part| rest().scale(SHOT, if (0.06..0.9).contains(&part) { 0 } else { 1 }));
    unit.dies(3.34, AfterDeath::Rots, [Timber, Hide])
}
