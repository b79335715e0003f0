//! Wander: now and then an idle, neutral critter strolls a little way.

use crate::prelude::*;
use gravefire_sim::Task;
use std::f32::consts::TAU;

pub const WANDER: Registration =
    Registration::passive(&[b"Awan"], |_| Ok(Ability { pulse: Some(INTERVAL), ..Ability::default() }.on_timer(stroll)));

const INTERVAL: Millis = Millis(2000);
/// It sets off at one pulse in this many, so that a flock does not move as one.
const PULSES_PER_STROLL: u32 = 4;
const DISTANCE: (f32, f32) = (100.0, 300.0);

fn stroll(sim: &mut Sim, casting: &Casting<'_>) {
    // A player's unit stays where it was put.
    let is_free = |unit: &&Unit| !sim.board().is_seat(unit.owner()) && unit.is_idle() && !unit.is_guard();
    let Some(from) = sim.living(casting.caster).filter(is_free).map(|unit| sim.position(unit)) else { return };
    let random = sim.random();
    if random.below(PULSES_PER_STROLL) != 0 {
        return;
    }
    let point = from + Vec2::from_angle(random.between(0.0, TAU)) * random.between(DISTANCE.0, DISTANCE.1);
    // Only a straight walk, which needs no search for a path.
    if sim.living(casting.caster).is_some_and(|unit| sim.has_clear_way(unit, point)) {
        sim.give_task(casting.caster, Task::Move { point, crowd_radius: 0.0 }, false);
    }
}
