//! Harvest: the ability behind a worker's rounds between a mine or a tree and a depot.

use super::{delivery, gold, job_for_order, lumber, roles};
use crate::prelude::*;
use gravefire_sim::{Job, JobKind, KnownUnit};

pub const HARVEST: Registration =
    Registration::spell("Ahar Ahrl Aaha", "Gather", Order::HARVEST, load).does("Fetches gold or lumber.");

pub const WISP_HARVEST: Registration = Registration::spell("Awha", "Gather (Wisp)", Order::HARVEST, load)
    .does(
        "Gains `DataA` lumber every `Dur` from a tree of its own, which it does not harm, or enters an entangled mine.",
    )
    .ours("It keeps to its tree and circles no higher, so `DataB` and `DataC` do nothing.")
    .ignores("BC");

/// How far from a new depot its builders look for something to harvest.
const WORK_RANGE: f32 = 1000.0;

fn load(row: &mut Loader<'_>) -> Loaded {
    let columns: &[u8] = if &row.code.0 == b"Awha" { b"A" } else { b"ABC" };
    let harvest = roles::read_harvest(row.row, row.code, row.fields_for(columns))?;
    let ability = Ability { work: Some(JobKind::Harvest), harvest: Some(harvest), ..Ability::default() };
    Ok(ability.on_order(job_for_order).on_built(start_work_at).on_work(move |sim, id, job| {
        sim.pass_through_others(id);
        match job {
            Job::Gold { mine, at } => gold::mine(sim, id, harvest, mine, at),
            Job::Lumber { tree } if harvest.tends_trees => lumber::tend(sim, id, harvest, tree),
            Job::Lumber { tree } => lumber::cut(sim, id, harvest, tree),
            Job::Deliver { depot } => delivery::deliver(sim, id, depot),
            _ => Err(Refusal::NoAbility),
        }
    }))
}

pub(super) fn job(
    store: &Store,
    unit: &Unit,
    target: Option<Target>,
    known: Option<KnownUnit>,
) -> Result<Job, Refusal> {
    let harvest = store.harvest_of(unit).ok_or(Refusal::NoAbility)?;
    match (target.ok_or(Refusal::NeedsTarget)?, known) {
        (Target::Prop(tree), _)
            if harvest.lumber_capacity > 0
                && lumber::tree(store, tree).is_some()
                && !store.is_known_destroyed(Some(unit.owner()), tree) =>
        {
            Ok(Job::Lumber { tree: lumber::tree_near(store, unit, harvest, tree) })
        }
        (_, Some(mine)) if !mine.in_sight || store.living(mine.id).is_some() => {
            let numbers = gold::may_mine(store, unit, mine.kind, mine.owner)?;
            if numbers.ring.is_some() {
                gold::free_ring_place(store, unit, (mine.id, mine.at), numbers)?;
            }
            Ok(Job::Gold { mine: mine.id, at: mine.at })
        }
        _ => Err(Refusal::BadTarget),
    }
}

/// A builder with nothing else to do starts to harvest for the depot that it has finished.
fn start_work_at(sim: &mut Sim, id: UnitId, depot: UnitId) {
    let (Some(unit), Some(depot)) = (sim.living(id), sim.living(depot)) else { return };
    let (takes, centre) = (&depot.unit_type().economy, sim.position(depot));
    let distance = |at: Vec2| Some(at.distance(centre)).filter(|&far| far <= WORK_RANGE).map(f32::to_bits);
    let job = if unit.task != Task::Idle || unit.owner() != depot.owner() {
        None
    } else if takes.takes_gold {
        let mines = sim.mines().filter(|mine| gold::may_mine(sim, unit, mine.kind(), mine.owner()).is_ok());
        let nearest = mines.filter_map(|mine| Some((distance(sim.position(mine))?, mine))).min_by_key(|&(far, _)| far);
        nearest.map(|(_, mine)| Job::Gold { mine: mine.id, at: sim.position(mine) })
    } else if let Some(harvest) =
        sim.harvest_of(unit).filter(|harvest| takes.takes_lumber && harvest.lumber_capacity > 0)
    {
        let standing = sim.props_near(centre, WORK_RANGE).filter(|&prop| sim.standing_prop(prop).is_some());
        let nearest = standing.filter_map(|prop| Some((distance(lumber::tree(sim, prop)?.centre)?, prop))).min();
        nearest.map(|(_, tree)| Job::Lumber { tree: lumber::tree_near(sim, unit, harvest, tree) })
    } else {
        None
    };
    if let Some(job) = job {
        sim.give_task(id, Task::Work(job), false);
    }
}
