//! Harvesting, building, repair, mines, depots and blight.

mod blight;
mod build;
mod buildings;
mod delivery;
mod entangled_mine;
mod gold;
mod harvest;
mod lumber;
mod relics;
mod repair;
mod roles;
mod salvage;

pub(crate) use build::bystanders;
pub(crate) use entangled_mine::release_mine;
pub use roles::read_role;

use crate::prelude::*;
use gravefire_sim::{Job, KnownUnit};

pub const ALL: &[crate::Family] = &[
    ("Gathering", &[harvest::HARVEST, harvest::WISP_HARVEST, MINE, HAUNTED_MINE, DEPOT]),
    ("Entangled mines", entangled_mine::ALL),
    ("Building", build::ALL),
    ("Repair and blight", &[repair::REPAIR, blight::BLIGHT, blight::PLACEMENT]),
    ("Salvage", salvage::ALL),
    ("Parts of buildings", buildings::ALL),
    ("Rows with little in the tables", relics::ALL),
];

// A mine's numbers are a part of its type, since clients and bots need them too: see `read_role`.
const MINE: Registration = Registration::passive("Agld", "Gold Mine", |row| mine(row, b"ABC"))
    .does("Holds gold, which workers enter to fetch.");
const HAUNTED_MINE: Registration = Registration::passive("Abgm", "Haunted Gold Mine", |row| mine(row, b"ABCD"))
    .does("Gives gold to the workers who stand round it.");
const DEPOT: Registration = Registration::passive("Artn", "Return", |row| {
    Ok(with_roles(Roles { takes_gold: row.flag("DataA")?, takes_lumber: row.flag("DataB")?, ..Roles::default() }))
})
.does("Takes in workers' gold or lumber.");

fn mine(row: &mut Loader<'_>, columns: &[u8]) -> Loaded {
    roles::read_mine(row.code, row.fields_for(columns))?;
    Ok(with_roles(Roles { is_mine: true, ..Roles::default() }))
}

/// A passive ability that only gives its owner a part to play. Whatever button that needs is not its own.
pub(crate) fn with_roles(roles: Roles) -> Ability {
    Ability { roles, hides_button: true, ..passive() }
}

/// A worker that is free goes back to what it last harvested.
pub(crate) fn back_to_work(sim: &mut Sim, id: UnitId) {
    let job = sim.worker(id).and_then(|record| record.last_harvest);
    if let Some(job) = job.filter(|_| sim.living(id).is_some_and(Unit::is_idle)) {
        sim.give_task(id, Task::Work(job), false);
    }
}

/// The job that an order gives a worker. Harvest and repair share it, since a right click may mean either.
fn job_for_order(store: &Store, unit: &Unit, order: &Order) -> Option<Result<Task, Refusal>> {
    let known = if let Some(Target::Unit(id)) = order.target { store.known_unit(unit.owner(), id) } else { None };
    if let Some(task) = entangled_mine::way_in(store, unit, order) {
        return Some(task);
    }
    let job = match order.name.as_str() {
        Order::HARVEST => harvest::job(store, unit, order.target, known),
        Order::RETURN => delivery::job(store, unit, order.target),
        Order::SMART => obvious_job(store, unit, order.target, known)?,
        name if Some(name) != store.repair_order(unit) => return None,
        _ if order.target.is_none() => Err(Refusal::NeedsTarget),
        _ => repair::job(store, unit, known),
    };
    Some(job.map(Task::Work))
}

/// What a right click means to a worker. A mine that it cannot work is worth a refusal; anything else is a move.
fn obvious_job(
    store: &Store,
    unit: &Unit,
    target: Option<Target>,
    known: Option<KnownUnit>,
) -> Option<Result<Job, Refusal>> {
    let is_hostile = known.is_some_and(|known| store.are_enemies(unit.owner(), known.owner));
    let mines_gold = store.harvest_of(unit).is_some_and(|harvest| harvest.on_ring || harvest.gold_capacity > 0);
    match harvest::job(store, unit, target, known) {
        Ok(job) => Some(Ok(job)),
        Err(Refusal::WrongMine) if !is_hostile && mines_gold => Some(Err(Refusal::WrongMine)),
        harvest => match delivery::job(store, unit, target).or_else(|_| repair::job(store, unit, known)) {
            Ok(job) => Some(Ok(job)),
            lack @ Err(Refusal::NoGold | Refusal::NoLumber) => Some(lack),
            Err(_) => (harvest == Err(Refusal::RingFull)).then_some(harvest),
        },
    }
}

fn worker(store: &Store, id: UnitId) -> Result<&Unit, Refusal> {
    store.living(id).ok_or(Refusal::Dead)
}
