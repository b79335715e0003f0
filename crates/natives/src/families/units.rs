//! Making, finding and ending units.

use crate::prelude::*;
use gravefire_sim::DeathCause;

/// What a lane keeps about units.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Units {}

impl Units {
    pub fn forget_removed(&mut self, _: &Store) {}
}

natives! {
    write CreateUnit(sim, owner: PlayerId, kind: ObjectId, x: f32, y: f32, degrees: f32) -> UnitId {
        let at = sim.free_ground_near(sim.board().terrain.nearest_point(Vec2::new(x, y)), sim.rules().units.get(kind)?);
        sim.spawn_trained_unit(kind, owner, at, degrees.to_radians())?
    }
    write KillUnit(sim, unit: UnitId) { sim.kill(unit, DeathCause::Host) }
    lane GetUnitX(cx, unit: UnitId) -> f32 { cx.world.position(cx.world.unit(unit)?).x }
    lane GetUnitY(cx, unit: UnitId) -> f32 { cx.world.position(cx.world.unit(unit)?).y }
    lane GetUnitTypeId(cx, unit: UnitId) -> ObjectId { cx.world.unit(unit)?.kind() }
    lane GetOwningPlayer(cx, unit: UnitId) -> PlayerId { cx.world.owner(unit)? }
}
