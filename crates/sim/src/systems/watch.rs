//! What a unit does of its own accord, between and during orders.

use crate::ops::Sim;
use crate::store::Activity;
use gravefire_protocol::UnitId;

#[inline]
pub(super) fn look_round(sim: &mut Sim, id: UnitId) {
    let Some(mut unit) = sim.unit(id) else { return };
    let is_committed = match &unit.activity {
        Activity::None => false,
        Activity::Fight(fight) => fight.hits_at.is_some(),
        Activity::Cast(_) => true,
    };
    if is_committed || !sim.is_watchful(unit) {
        return;
    }
    if let Some(row) = unit.autocast {
        let (false, Some(again)) = (sim.try_autocast(id, row), sim.living(id)) else { return };
        unit = again;
    }
    if unit.picks_fights()
        && let Some((target, weapon)) = sim.better_target(unit)
    {
        sim.pick_fight(id, target, weapon, unit.stats().acquisition_range);
    }
}
