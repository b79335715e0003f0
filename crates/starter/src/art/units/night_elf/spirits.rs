//! Spirits of the night wood: the wisp, and hooded ghosts with a crescent blade, one towering and the rest small.

use super::bodies::leaf_ring;
use crate::art::{kit::*, props::*, rigs::*};

fn ghost(robe: Paint) -> Biped {
    let mut unit = Biped::new(Frame { leg: 50.0, hips: 5.0, torso: 26.0, shoulders: 15.0, arm: 30.0 });
    unit.arms(robe, Marble, 4.0);
    unit.put(Body, loft(robe, 6, &[[-42, 0, 0, -26], [-32, 6, 7, -11], [-12, 14, 16, -2], [5, 8, 10, 0]]));

    unit.put(
        Chest,
        loft(robe, 6, &[[0, 8, 10, 0], [20, 11, 15, 1]]) + loft(Team, 6, &[[17, 15, 23, 0], [29, 8, 10, 0]]),
    );
    unit.put(Cape, cape(Team, 20, 48, 14)).put(Head, hood(robe, Moonlight).scaled(0.9).pitch(-12));
    unit.put(Hand(Right), haft(Timber, 14, 14) + crescent(Moonlight).scaled(1.7).yaw(15).up(26));
    unit
}

fn haunting(mut unit: Biped, seconds: f32) -> Figure {
    unit.drifts(290).attacks(Gesture::Chop, 0.33, 0.64).casts(0.3, 0.51).rises();
    unit.dies(seconds, AfterDeath::Crumbles)
}

pub fn avatar() -> Figure {
    let mut unit = ghost(Shroud);
    let feather =
        |(lean, length)| blade(Lilac, &[[0, 0], [6, length / 2], [0, length], [-5, length / 2]]).yaw(90).roll(lean);
    let wing: Shape = [(-28, 52), (-54, 46), (-80, 38)].into_iter().map(feather).sum();
    unit.put(Chest, wing.pitch(-25).at(-10, 6, 20).mirrored())
        .put(Head, crescent(Marble).scaled(1.3).pitch(-25).at(3, 0, 33));
    haunting(unit, 1.0).scaled(1.6)
}

pub fn lesser() -> Figure {
    haunting(ghost(Marble), 1.13).scaled(0.8)
}

/// A seed of light in a whirl of leaves. It circles the tree or the building that it tends.
pub fn wisp() -> Figure {
    let mut unit = Machine::new(52, [0, 0, 0]);
    let seed = lathe(Moonlight, 6, &[[0, -13], [11, -6], [12, 3], [5, 14], [0, 26]]) + eyes(Chitin, 2.6).at(10.6, 0, 2);
    unit.put(Head, seed.pitch(-20)).put(Body, leaf_ring(Team, 5, 24, 8).up(-11));
    unit.rotor(Body, [0, 0, 0], Axis::Upright, ball(Moonlight, 4, [3, 3, 3]).at(27, 0, 4).around(3));
    unit.floats(200, 6.0, 16.0).casts(0.1, 0.41);
    let mut glow = Emitter::additive(Sprite::Glow, [0x70d0ff, 0x4090ff, 0x2040c0]).rate(12, 0.7).thrown(14, 180, 20);
    glow = glow.radii([28, 18, 4]).opacities([90, 90, 0], 0.4).on(Body, [0, 0, 0]);
    for name in ["Stand Work", "Stand Lumber"] {
        let circling = unit.running(name, 3.0, |part| {
            let angle = part * std::f32::consts::TAU;
            let place = Vec2::from_angle(angle) * 34.0;
            rest().shift(Body, place.x, place.y, 26.0 + 16.0 * (2.0 * angle).sin())
        });
        unit.clip(circling.looped());
        glow = glow.during(name, 0.0, 1.0);
    }
    unit.emitter(glow.during("Stand", 0.0, 1.0).during("Walk", 0.0, 1.0));
    unit.broken = rest().scale(Head, 0);
    unit.dies(3.0, AfterDeath::Crumbles, [Timber, Teal])
}
