//! Build: walking to a site and starting a building on it. Every type with a `Builds` list has it.

use super::{gold, worker};
use crate::prelude::*;
use gravefire_data::economy::Price;
use gravefire_data::rules::Movement;
use gravefire_protocol::Plan;
use gravefire_sim::{Job, JobKind, Outline, WORK_REACH};

/// The game has a row for each race's menu of buildings, but no type lists one, so this code is our own.
pub const BUILD: Registration = Registration::passive("Abui", "Build", load)
    .given_to(|unit_type| !unit_type.economy.builds.is_empty())
    .does("Starts the buildings that its type lists.");

fn load(_: &mut Loader<'_>) -> Loaded {
    Ok(Ability { work: Some(JobKind::Build), ..passive() }.on_work(|sim, id, job| match job {
        Job::Build { plan, price } => build(sim, id, plan, price),
        Job::HelpBuild { plan, builder } => help(sim, id, plan, builder),
        _ => Err(Refusal::NoAbility),
    }))
}

/// How far from a new building's walls a worker may be and still be moved out if the building shuts it in.
const RESCUE_RANGE: f32 = 512.0;

fn outline_of(store: &Store, plan: Plan) -> Result<Outline, Refusal> {
    let building = store.rules().units.get(plan.kind).ok_or(Refusal::NotOffered)?;
    Ok(Outline::of(plan.at, building.footprint.as_deref(), building.collision))
}

fn build(sim: &mut Sim, id: UnitId, plan: Plan, price: Price) -> Result<(), Refusal> {
    let outline = outline_of(sim, plan)?;
    if !sim.go_to(id, outline, WORK_REACH)? {
        return Ok(());
    }
    let unit = worker(sim, id)?;
    let (owner, by_hand, has_more) = (unit.owner(), sim.builds_by_hand(unit), unit.has_queued_orders());
    let is_own_mine = gold::may_mine(sim, unit, plan.kind, owner).is_ok();
    let at = sim.check_site(None, sim.rules().units.get(plan.kind).ok_or(Refusal::NotOffered)?, plan.at)?;
    let bystanders = bystanders(sim, unit, outline)?;
    let site = sim.start_building(plan.kind, owner, at, price, by_hand)?;
    if by_hand {
        sim.switch_task(id, Task::Work(Job::Repair { target: site, is_autocast: false }));
    } else if is_own_mine && !has_more {
        sim.switch_task(id, Task::Work(Job::Gold { mine: site, at }));
    } else {
        sim.end_task(id);
    }
    bystanders.into_iter().for_each(|bystander| sim.free_from(bystander, outline));
    Ok(())
}

/// The friends that a building would cover, and the workers that it might shut in. An enemy under it forbids it.
fn bystanders(store: &Store, builder: &Unit, outline: Outline) -> Result<Vec<UnitId>, Refusal> {
    let gap = |unit: &Unit| outline.gap(store.position(unit));
    let walks = |unit: &Unit| unit.unit_type().speed > 0.0 && unit.unit_type().movement != Movement::Fly;
    let is_under = |unit: &Unit| gap(unit) < unit.unit_type().collision;
    let near = store.living_within(outline.centre, outline.outer_radius() + RESCUE_RANGE).into_iter();
    let near = near.filter(|unit| walks(unit) && gap(unit) <= RESCUE_RANGE);
    let (enemies, friends): (Vec<_>, Vec<_>) = near.partition(|unit| store.are_enemies(builder.owner(), unit.owner()));
    let may_be_caught = |unit: &&Unit| is_under(unit) || store.harvest_of(unit).is_some() || unit.id == builder.id;
    if enemies.into_iter().any(|enemy| is_under(enemy) && !enemy.has(Statuses::YIELDS_TO_BUILDINGS)) {
        return Err(Refusal::Blocked);
    }
    Ok(friends.into_iter().filter(may_be_caught).map(|unit| unit.id).collect())
}

fn help(sim: &mut Sim, id: UnitId, plan: Plan, builder: UnitId) -> Result<(), Refusal> {
    if sim.living(builder).is_some_and(|builder| builder.plans().any(|(other, _)| other == plan)) {
        return sim.go_to(id, outline_of(sim, plan)?, WORK_REACH).map(drop);
    }
    let site = sim.sites().find(|site| sim.position(site) == plan.at).map(|site| site.id);
    match site {
        Some(target) => sim.switch_task(id, Task::Work(Job::Repair { target, is_autocast: false })),
        None => sim.end_task(id),
    }
    Ok(())
}
