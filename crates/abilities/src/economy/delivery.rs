//! Carrying a load to a building that takes it.

use super::worker;
use crate::prelude::*;
use gravefire_protocol::Resource;
use gravefire_sim::{Job, WORK_REACH};

pub(super) fn job(store: &Store, unit: &Unit, target: Option<Target>) -> Result<Job, Refusal> {
    store.harvest_of(unit).ok_or(Refusal::NoAbility)?;
    store.load_of(unit.id).ok_or(Refusal::NoLoad)?;
    match target {
        None => nearest_depot(store, unit, &[]).map(|_| Job::Deliver { depot: None }).ok_or(Refusal::NoDepot),
        Some(Target::Unit(depot)) if store.unit(depot).is_some_and(|depot| takes_load(store, unit, depot)) => {
            Ok(Job::Deliver { depot: Some(depot) })
        }
        Some(_) => Err(Refusal::BadTarget),
    }
}

fn takes_load(store: &Store, worker: &Unit, depot: &Unit) -> bool {
    let takes = |(resource, _)| match resource {
        Resource::Gold => store.has_role(depot, |roles| roles.takes_gold),
        Resource::Lumber => store.has_role(depot, |roles| roles.takes_lumber),
    };
    depot.owner() == worker.owner() && !depot.is_uprooted() && store.load_of(worker.id).is_some_and(takes)
}

fn nearest_depot<'a>(store: &'a Store, worker: &Unit, except: &[UnitId]) -> Option<&'a Unit> {
    let depots = store.buildings().filter(|depot| takes_load(store, worker, depot) && !except.contains(&depot.id));
    depots.min_by_key(|depot| store.outline(depot).gap(store.position(worker)).to_bits())
}

/// One tick of taking a load to the nearest depot that can be reached. True once it is delivered.
fn carry_load(sim: &mut Sim, id: UnitId) -> Result<bool, Refusal> {
    let (Some((resource, amount)), Some(record)) = (sim.load_of(id), sim.worker(id)) else { return Ok(true) };
    let unit = worker(sim, id)?;
    let known = record.depot.and_then(|depot| sim.unit(depot)).filter(|depot| takes_load(sim, unit, depot));
    let lack = if record.unreachable_depots.is_empty() { Refusal::NoDepot } else { Refusal::Unreachable };
    let depot = known.or_else(|| nearest_depot(sim, unit, &record.unreachable_depots)).ok_or(lack)?;
    let (depot, outline) = (depot.id, sim.outline(depot));
    let arrived = sim.go_to(id, outline, WORK_REACH);
    sim.edit_worker(id, |worker| match arrived {
        Ok(false) => worker.depot = Some(depot),
        Ok(true) => (worker.load, worker.depot, worker.unreachable_depots) = Default::default(),
        Err(_) => {
            worker.depot = None;
            worker.unreachable_depots.push(depot);
        }
    });
    if arrived == Ok(true) {
        sim.deposit(id, resource, amount);
    }
    Ok(arrived == Ok(true))
}

/// The same within a round of harvesting, which ends at the delivery if other orders wait.
pub(super) fn carry_harvest(sim: &mut Sim, id: UnitId) -> Result<(), Refusal> {
    if carry_load(sim, id)? && worker(sim, id)?.has_queued_orders() {
        sim.end_task(id);
    }
    Ok(())
}

/// One tick of a delivery that was ordered. The worker then goes back to what it last harvested.
pub(super) fn deliver(sim: &mut Sim, id: UnitId, depot: Option<UnitId>) -> Result<(), Refusal> {
    if let Some(worker) = sim.worker_mut(id).filter(|it| it.depot.is_none() && it.unreachable_depots.is_empty()) {
        worker.depot = depot;
    }
    if carry_load(sim, id)? {
        let is_free = !worker(sim, id)?.has_queued_orders();
        match sim.worker(id).and_then(|worker| worker.last_harvest).filter(|_| is_free) {
            Some(job) => sim.switch_task(id, Task::Work(job)),
            None => sim.end_task(id),
        }
    }
    Ok(())
}
