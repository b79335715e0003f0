//! Harvesting, building, repair, mines, depots and blight.

mod blight;
mod build;
mod delivery;
mod gold;
mod harvest;
mod lumber;
mod repair;
mod roles;
mod shop;
mod transport;

pub use roles::read_role;

use crate::prelude::*;
use gravefire_sim::{Job, KnownUnit};

pub const ALL: &[crate::Family] = &[
    (
        "Gathering and building",
        &[harvest::HARVEST, build::BUILD, repair::REPAIR, MINE, HAUNTED_MINE, DEPOT, blight::BLIGHT],
    ),
    ("Shops", shop::ALL),
    ("Transports", transport::ALL),
];

// What these do is a part of their owner's type, since clients and bots need it too: see `read_role`.
const MINE: Registration =
    Registration::passive("Agld", "Gold Mine", |_| Ok(passive())).does("Holds gold, which workers enter to fetch.");
const HAUNTED_MINE: Registration = Registration::passive("Abgm", "Haunted Gold Mine", |_| Ok(passive()))
    .does("Gives gold to the workers who stand round it.");
const DEPOT: Registration =
    Registration::passive("Artn", "Return", |_| Ok(passive())).does("Takes in workers' gold or lumber.");

/// The job that an order gives a worker. Harvest and repair share it, since a right click may mean either.
fn job_for_order(store: &Store, unit: &Unit, order: &Order) -> Option<Result<Task, Refusal>> {
    let known = if let Some(Target::Unit(id)) = order.target { store.known_unit(unit.owner(), id) } else { None };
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
