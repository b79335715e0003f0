//! A death cart with a bed for eight corpses, ribs for rails and a throwing arm at the front.

use crate::art::{kit::*, props::*, rigs::*};

const AXLES: [Joint; 2] = [Part(0), Part(1)];
const THROWER: Joint = Part(2);
const LOAD: Joint = Part(3);
const TAILGATE: Joint = Part(4);
const CARGO: [&str; 8] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

pub fn build() -> Figure {
    let mut unit = Figure::default();
    unit.joint(Ground, Origin, [0, 0, 0]).joint(Body, Ground, [0, 0, 32]);
    for (axle, x, radius) in [(AXLES[0], 40, 21), (AXLES[1], -40, 27)] {
        unit.joint(axle, Ground, [x, 0, radius]).put(axle, wheel(radius).at(0, 43, 0).mirrored());
    }
    let bed = block(Timber, 136, 70, 8).up(-4) + block(Leather, 92, 14, 2).at(-20, 0, 4).row(4, [0, 16, 0]);
    let side = block(Team, 96, 5, 15).roll(-14).at(-20, 34, 2)
        + horn(Bone, 4, 36).yaw(-90).roll(-24).at(-22, 38, 0).row(4, [28, 0, 0]);
    let trestle = beam(Timber, [28, 24, 0], [44, 14, 52], 7) + beam(Timber, [64, 24, 0], [44, 14, 52], 7);
    unit.put(Body, bed + (side + trestle).mirrored() + beam(Iron, [44, -20, 50], [44, 20, 50], 7));
    let prow = loft(Team, 5, &[[-8, 20, 36, 62], [14, 12, 32, 58], [24, 4, 22, 54]])
        + horn(Bone, 5, 30).pitch(100).yaw(180).pitch(170).at(70, 22, 0).mirrored();
    unit.put(Body, prow + skull(Witchlight).scaled(1.5).pitch(-20).at(74, 0, 18));
    unit.joint(TAILGATE, Body, [-68, 0, 2]).put(TAILGATE, block(Team, 5, 68, 16));
    let scoop = shell(Iron, 6, &[[0, -8], [13, -4], [17, 6], [0, -2]]).pitch(50).at(4, 0, 66);
    unit.joint(THROWER, Body, [44, 0, 50])
        .put(THROWER, beam(Wood, [0, 0, -20], [0, 0, 60], 8) + scoop + ball(Iron, 5, [12, 10, 12]).faceted().up(-22));
    unit.joint(LOAD, THROWER, [9, 0, 70]).put(LOAD, offal());
    for (index, name) in (0..).zip(CARGO) {
        unit.point(&format!("Cargo {name}"), Body, [12 - 21 * (index / 2), 15 - 30 * (index % 2), 7]);
    }
    unit_points(&mut unit, Body, THROWER);
    animate(unit)
}

fn animate(mut unit: Figure) -> Figure {
    let cocked = rest().pitch(THROWER, -28);
    let rolling = |angle: f32| {
        let wheels = AXLES.into_iter().fold(cocked.clone(), |pose, axle| pose.pitch(axle, angle.to_degrees()));
        wheels.turn(Body, (3.0 * angle).sin(), 1.8 * (2.0 * angle).sin(), 0)
            + rest().pitch(THROWER, 3.0 * (3.0 * angle).cos())
    };
    unit.clip(Clip::cycle("Stand", 3.0, |angle| rest().pitch(THROWER, -28.0 + 1.5 * angle.sin())));
    unit.clip(Clip::cycle("Walk", 1.0, rolling).moving(150));
    let drawn = rest().pitch(THROWER, -68).pitch(Body, -3);
    let thrown = rest().pitch(THROWER, 12).pitch(Body, 3);
    let empty = rest().pitch(THROWER, 42).pitch(Body, 6).shift(Body, 3, 0, 4).scale(LOAD, 0);
    let rewound = drawn.clone().scale(LOAD, 0);
    unit.clip(Clip::keyed(
        "Attack",
        &[(0.0, &cocked), (0.55, &drawn), (0.7, &thrown), (0.76, &empty), (1.6, &rewound), (2.0, &cocked)],
    ));
    let tipped = rest().pitch(THROWER, -50).pitch(Body, -11).pitch(TAILGATE, -110);
    unit.clip(Clip::keyed("Spell", &[(0.0, &cocked), (0.35, &tipped), (0.6, &tipped), (1.01, &cocked)]));
    let jolted = rest().turn(Body, -9, 8, 0).shift(Body, 0, 0, 14).pitch(THROWER, 10);
    let broken = rest()
        .turn(Body, 7, -13, 8)
        .shift(Body, 0, 0, -24)
        .turn(THROWER, 70, 40, 0)
        .pitch(TAILGATE, -100)
        .scale(LOAD, 0);
    let broken = broken
        .turn(AXLES[0], 0, 16, 30)
        .shift(AXLES[0], 14, 0, -8)
        .turn(AXLES[1], 0, -18, -14)
        .shift(AXLES[1], -6, 0, -9);
    let planks = (0..6).map(|index| {
        block(Timber, 70, 11, 4).pitch(4).yaw(index * 47).at(index * 16 - 40, index % 3 * 18 - 18, index + 1)
    });
    let wreck = planks.sum::<Shape>()
        + wheel(27).roll(80).at(-40, 40, 6)
        + wheel(21).roll(98).at(40, -40, 5)
        + bone_heap().at(62, 8, 0);
    fall(unit, [&cocked, &jolted, &broken], 1.7, AfterDeath::Rots, wreck)
}
