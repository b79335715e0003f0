//! Hooded ghosts of the night wood, with a crescent blade: a towering one, and the small ones that it calls.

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
