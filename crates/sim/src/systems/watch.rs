//! What a unit does of its own accord, between and during orders.

use super::batches::plan_and_commit;
use crate::ops::Sim;
use crate::parallel::MANY_UNITS;
use crate::store::{Activity, Store, Unit, WATCH_PERIOD};
use gravefire_protocol::UnitId;

/// What a unit has seen on looking round.
struct Findings {
    order_count: u32,
    may_autocast: bool,
    /// With the weapon for it.
    target: Option<(UnitId, u8)>,
}

pub(super) fn look_round(sim: &mut Sim, units: &[UnitId]) {
    if units.len() * WATCH_PERIOD < MANY_UNITS || sim.state.busy.len() < MANY_UNITS {
        units.iter().for_each(|&id| look_and_act(sim, id));
    } else {
        plan_and_commit(sim, units, |store, id, (): &mut ()| look(store, id), |sim, id, seen| _ = act(sim, id, seen));
    }
}

#[inline]
fn free_to_look(store: &Store, id: UnitId) -> Option<&Unit> {
    let unit = store.unit(id)?;
    let is_committed = match &unit.activity {
        Activity::None => false,
        Activity::Fight(fight) => fight.hits_at.is_some(),
        Activity::Cast(_) => true,
    };
    (!is_committed && store.is_watchful(unit)).then_some(unit)
}

#[inline]
fn look_and_act(sim: &mut Sim, id: UnitId) {
    let Some(mut unit) = free_to_look(sim, id) else { return };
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

/// `None` if there is nothing to act on.
fn look(store: &Store, id: UnitId) -> Option<Findings> {
    let unit = free_to_look(store, id)?;
    let may_autocast = unit.autocast.is_some_and(|row| store.may_autocast(unit, row));
    let target = unit.picks_fights().then(|| store.better_target(unit)).flatten();
    (may_autocast || target.is_some()).then_some(Findings { order_count: unit.order_count, may_autocast, target })
}

/// A spell that an earlier unit has cast, or a handler, may have changed the unit or its target.
fn act(sim: &mut Sim, id: UnitId, seen: &Option<Findings>) -> Option<()> {
    let seen = seen.as_ref()?;
    let unit = free_to_look(sim, id).filter(|unit| unit.order_count == seen.order_count)?;
    if unit.autocast.filter(|_| seen.may_autocast).is_some_and(|row| sim.try_autocast(id, row)) {
        return None;
    }
    let (unit, (target, weapon)) = (sim.living(id).filter(|unit| unit.picks_fights())?, seen.target?);
    let enemy = sim.living(target).filter(|enemy| sim.are_enemies(unit.owner(), enemy.owner()))?;
    if sim.weapon_to_pick(unit, enemy, sim.gap(unit, enemy)) == Some(weapon) {
        sim.pick_fight(id, target, weapon, unit.stats().acquisition_range);
    }
    Some(())
}
