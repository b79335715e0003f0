//! Six-legged burrowers: the carrion beetle, and the horned king of its kind.

use std::f32::consts::PI;

use super::burrow::burrowed;
use crate::art::units::outfit::two_forms;
use crate::art::{kit::*, props::*, rigs::*};

fn wing_cases(paint: Paint) -> Shape {
    ball(paint, 7, [25, 13, 14]).roll(-18).yaw(-5).at(-10, 8, 6).mirrored()
}

/// The joints, with `leg` as each left leg. The jaws are its arms.
pub fn crawler(leg: &Shape) -> Figure {
    let mut unit = Figure::default();
    unit.joint(Ground, Origin, [0, 0, 0]).joint(Body, Ground, [0, 0, 16]).joint(Head, Body, [18, 0, 2]);
    unit.joints(Arm, |_| Head, [11, 5, -2]);
    for (pair, x, splay) in [(0, 12, -38), (1, 0, 4), (2, -12, 42)] {
        unit.joints(|side| Thigh(side, pair), |_| Body, [x, 10, -2]);
        unit.pair(|side| Thigh(side, pair), leg.clone().yaw(splay));
    }
    unit
}

fn beetle(armour: Paint) -> Figure {
    let mut unit = crawler(&tube(Chitin, 4, &[[0, 0, 0, 3], [0, 15, 7, 3], [0, 24, -14, 0]]));
    unit.put(
        Body,
        ball(Soot, 6, [27, 16, 9]).at(-6, 0, 0)
            + wing_cases(Team)
            + ball(armour, 6, [12, 18, 13]).faceted().at(11, 0, 6),
    );
    unit.put(Head, ball(Chitin, 6, [11, 10, 8]).at(6, 0, 0) + ball(Witchlight, 4, [3, 3, 3]).at(12, 5, 4).mirrored());
    unit.pair(Arm, tube(Bone, 4, &[[0, 0, 0, 3], [10, 6, 0, 3], [22, -2, 0, 0]]));
    unit
}

/// Every clip but Birth. The pairs are the speed and the time of a stride, and the times to and after a blow and a spell.
pub fn animate(
    mut unit: Figure,
    walk: (u16, f32),
    attack: [f32; 2],
    spell: [f32; 2],
    death: f32,
    after_death: AfterDeath,
) -> Figure {
    let (speed, stride) = walk;
    let jaws = |gape: f32| rest().turn(Arm(Left), 0, 0, gape).turn(Arm(Right), 0, 0, gape);
    let legs = |leg: &dyn Fn(f32) -> [f32; 2]| {
        let each = (0..3).flat_map(|pair| [(Left, pair, pair), (Right, pair, pair + 1)]);
        each.fold(rest(), |pose, (side, pair, tripod)| {
            let [lift, swing] = leg(PI * f32::from(tripod));
            pose.turn(Thigh(side, pair), 0, lift, swing)
        })
    };
    let idle = |angle: f32| {
        jaws(9.0 * (2.0 * angle).sin()).turn(Head, 0, 0, 7.0 * angle.cos()).shift(Body, 0, 0, 0.6 * angle.sin())
    };
    let scuttle = |angle: f32| legs(&|lag| [18.0 * (angle + lag).cos().max(0.0), -24.0 * (angle + lag).sin()]);
    unit.clip(Clip::cycle("Stand", 2.0, idle));
    unit.clip(Clip::cycle("Walk", stride, |angle| scuttle(angle).turn(Body, 0, 0, 3.0 * angle.sin())).moving(speed));
    let (still, reared) = (rest(), jaws(38.0).pitch(Body, -24).shift(Body, -5, 0, 6).pitch(Head, -10));
    let bite = jaws(-14.0).pitch(Body, 7).shift(Body, 12, 0, 0).pitch(Head, 10);
    let ([blow, backswing], [cast, after]) = (attack, spell);
    unit.clip(Clip::keyed(
        "Attack",
        &[(0.0, &still), (blow * 0.65, &reared), (blow, &bite), (blow + backswing, &still)],
    ));
    unit.clip(Clip::keyed(
        "Spell",
        &[(0.0, &still), (cast, &reared), (cast + after / 2.0, &reared), (cast + after, &still)],
    ));
    let upturned = legs(&|lag| [-38.0, 12.0 * lag.cos()]).turn(Body, 0, 172, 0).shift(Body, 0, 0, -3) + jaws(25.0);
    let tossed = reared.turn(Body, -15, 50, 0).shift(Body, 0, 0, 20);
    unit_points(&mut unit, Body, Head);
    fall(unit, [&still, &tossed, &upturned], death, after_death, husk())
}

/// Pale on a stain, as bones are, so that it is known for a corpse.
fn husk() -> Shape {
    let legs = tube(Bone, 3, &[[0, 9, 3, 2], [6, 19, 5, 2], [1, 28, 2, 0]]).row(3, [11, 0, 0]);
    wing_cases(Bone).scaled(0.62).at(-4, 0, 0)
        + legs.mirrored()
        + cone(Blood, 9, 22, 1.5).rough(0.5, 3)
        + skull(Soot).scaled(0.6).pitch(-50).at(16, 0, 5)
}

pub fn scarab() -> Figure {
    let mut unit = animate(beetle(Teal), (63, 1.2), [0.33, 0.64], [0.3, 0.51], 3.03, AfterDeath::Crumbles);
    let digging_out = |part: f32| {
        let left = 1.0 - ease(part);
        rest().shift(Body, -14.0 * left, 0, -55.0 * left).turn(
            Body,
            -65.0 * left.sqrt(),
            14.0 * left * (part * 16.0).sin(),
            0,
        )
    };
    unit.clip(Clip::sampled("Birth", 1.0, 12, digging_out));
    digging(&mut unit);
    two_forms(unit, burrowed(30, 63, 3.03, AfterDeath::Crumbles))
}

pub fn lord() -> Figure {
    let mut unit = beetle(Chitin);
    unit.put(
        Head,
        tube(Gold, 5, &[[8, 0, 3, 5], [19, 0, 13, 4], [22, 0, 27, 3], [16, 0, 38, 0]])
            + horn(Gold, 2, 12).roll(-50).at(21, 0, 24).mirrored(),
    );
    unit.put(
        Body,
        horn(Bone, 3.5, 20).roll(-38).at(10, 10, 12).mirrored()
            + horn(Gold, 3, 11).yaw(180).at(-8, 0, 19).row(4, [9, 0, 1]),
    );
    let plates = loft(Chitin, 6, &[[12, 27, 12, -10], [21, 20, 7, -7]]).faceted();
    let scythe = tube(Chitin, 4, &[[-14, 6, 2, 3], [-8, 20, 16, 3]])
        + blade(Gold, &[[-3, 3], [12, 6], [28, -12], [10, -3]]).at(-8, 20, 16);
    unit.put(Body, plates).pair(Arm, scythe);
    unit.put(Body, ball(Witchlight, 4, [5, 5, 4]).at(13, 0, 18));
    animate(unit, (180, 0.8), [0.46, 0.54], [0.4, 1.1], 3.0, AfterDeath::Dissipates(0x90ff70)).scaled(1.9)
}
