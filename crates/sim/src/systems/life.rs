//! Regeneration, construction and decay.

use crate::ops::Sim;
use crate::trace::Removal;
use gravefire_base::{Millis, STEP};
use gravefire_protocol::{Stage, UnitId};

/// One tick of construction or regeneration.
#[inline]
pub(super) fn regenerate(sim: &mut Sim, id: UnitId) {
    let Some(unit) = sim.living(id) else { return };
    if unit.is_under_construction() {
        return sim.advance_construction(id, Millis::from_seconds(STEP.seconds() * sim.build_speed(id)));
    }
    let rate = sim.life_rate(unit);
    if !unit.may_regenerate() {
        sim.stop_regenerating(id);
    } else if rate != 0.0 {
        sim.regenerate_to(id, unit.life() + rate * STEP.seconds());
    }
}

/// The time of a dead unit's stage has run out (C4).
pub(super) fn end_stage(sim: &mut Sim, id: UnitId, due: Millis) {
    let Some(unit) = sim.unit(id) else { return };
    let unit_type = unit.unit_type();
    let stage = match unit.stage() {
        Stage::Dying if unit.is_reincarnating() => return sim.reincarnate(id),
        Stage::Dying if unit.no_decay || !(unit_type.decays || unit_type.hero) => {
            return sim.remove_unit(id, Removal::LeavesNothing);
        }
        Stage::Dying if unit_type.hero => Stage::Dissipating,
        Stage::Dying if unit_type.building => Stage::Ruin,
        Stage::Dying => Stage::Flesh,
        Stage::Flesh => Stage::Bone,
        Stage::Dissipating => Stage::Revivable,
        Stage::Bone | Stage::Ruin => return sim.remove_unit(id, Removal::Decayed),
        Stage::Alive | Stage::Revivable => return,
    };
    sim.enter_stage(id, stage, due);
}
