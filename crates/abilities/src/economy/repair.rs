//! Repair: working on a site, and repairing what is finished.

use super::{job_for_order, roles, worker};
use crate::prelude::*;
use gravefire_data::economy::{Price, Repair};
use gravefire_data::rules::Movement;
use gravefire_sim::{Job, JobKind, KnownUnit, Post, WORK_REACH};

pub const REPAIR: Registration = Registration::spell("Arep Arst Aren", "Repair", "repair", load)
    .with_autocast()
    .does("Mends a building or a machine, at a price.");

fn load(row: &mut Loader<'_>) -> Loaded {
    let ability = Ability {
        work: Some(JobKind::Repair),
        repair: Some(roles::read_repair(row.row, row.fields_for(b"ABCDE"))?),
        ..Ability::default()
    };
    Ok(ability.on_order(job_for_order).on_autocast(|sim, id| autocast(sim, id).is_some()).on_work(|sim, id, job| {
        match job {
            Job::Repair { target, .. } => repair(sim, id, target),
            _ => Err(Refusal::NoAbility),
        }
    }))
}

pub(super) fn job(store: &Store, unit: &Unit, known: Option<KnownUnit>) -> Result<Job, Refusal> {
    let target = known.filter(|known| known.in_sight).ok_or(Refusal::BadTarget)?.id;
    may_repair(store, unit, target).map(|_| Job::Repair { target, is_autocast: false })
}

fn may_repair(store: &Store, worker: &Unit, target: UnitId) -> Result<Repair, Refusal> {
    let repair = store.repair_of(worker).ok_or(Refusal::NoAbility)?;
    let target = store.living(target).filter(|target| target.id != worker.id && target.holder().is_none());
    let target =
        target.filter(|target| repair.targets.allows(store.traits(worker, target))).ok_or(Refusal::BadTarget)?;
    if target.has(Statuses::NO_REPAIR) {
        Err(Refusal::NotNow)
    } else if target.is_under_construction() {
        if store.crew(target.id).is_some() && store.builds_by_hand(worker) {
            Ok(repair)
        } else {
            Err(Refusal::UnderConstruction)
        }
    } else if target.life_fraction() >= 1.0 {
        Err(Refusal::Unhurt)
    } else {
        can_go_on_paying(store, worker, target.unit_type().economy.repair_price, repair.cost_ratio.into())
            .map(|()| repair)
    }
}

/// Work that costs something needs at least one of each thing that it costs.
fn can_go_on_paying(store: &Store, worker: &Unit, price: Price, share: f64) -> Result<(), Refusal> {
    let has = store.spendable(worker.owner());
    match [(price.gold, has.gold), (price.lumber, has.lumber)].map(|(cost, has)| share > 0.0 && cost > 0 && has == 0) {
        [true, _] => Err(Refusal::NoGold),
        [_, true] => Err(Refusal::NoLumber),
        _ => Ok(()),
    }
}

/// Pays a share of a price in whole pieces, as they fall due.
fn charge(sim: &mut Sim, id: UnitId, price: Price, share: f64) -> Result<(), Refusal> {
    let unit = worker(sim, id)?;
    can_go_on_paying(sim, unit, price, share)?;
    let (owner, has) = (unit.owner(), sim.spendable(unit.owner()));
    let [old_gold, old_lumber] = sim.worker(id).map_or([0.0; 2], |worker| worker.owed);
    let owed = [old_gold + f64::from(price.gold) * share, old_lumber + f64::from(price.lumber) * share];
    // The margin keeps a sum of many small shares from stopping a hair short of a whole piece.
    let [gold, lumber] = owed.map(|owed| (owed + 1e-4) as u32);
    if gold > has.gold || lumber > has.lumber {
        return Err(if gold > has.gold { Refusal::NoGold } else { Refusal::NoLumber });
    }
    sim.edit_worker(id, |worker| worker.owed = [owed[0] - f64::from(gold), owed[1] - f64::from(lumber)]);
    sim.pay(owner, Price { gold, lumber, food: 0 });
    Ok(())
}

fn repair(sim: &mut Sim, id: UnitId, target: UnitId) -> Result<(), Refusal> {
    let numbers = match may_repair(sim, worker(sim, id)?, target) {
        Err(Refusal::BadTarget | Refusal::Unhurt) => {
            sim.end_task(id);
            return Ok(());
        }
        verdict => verdict?,
    };
    let patient = sim.unit(target).ok_or(Refusal::BadTarget)?;
    let (outline, floats) = (sim.outline(patient), patient.unit_type().movement == Movement::Float);
    let range = numbers.range + if floats { numbers.naval_range } else { 0.0 };
    if !sim.go_to(id, outline, range.max(WORK_REACH))? {
        sim.set_post(id, Post::None);
        return Ok(());
    }
    sim.face(id, outline.centre);
    let building = sim.unit(target).ok_or(Refusal::BadTarget)?;
    let (economy, build_time) = (&building.unit_type().economy, building.unit_type().build_time);
    if let Some(crew) = sim.crew(target) {
        if crew.first().is_some_and(|&first| first != id) {
            charge(sim, id, economy.price, f64::from(numbers.helper_cost) * STEP.seconds() / build_time.seconds())?;
        }
        sim.set_post(id, Post::Crew { site: target });
        return Ok(());
    }
    let whole_time = economy.repair_time.seconds() * f64::from(numbers.time_ratio);
    let share = (STEP.seconds() / whole_time).min(1.0 - building.life_fraction());
    let life = building.life() + share * f64::from(building.stats().max_life);
    charge(sim, id, economy.repair_price, share * f64::from(numbers.cost_ratio))?;
    if sim.post_of(id) == Post::None {
        sim.set_post(id, Post::Repairing);
        sim.tally(worker(sim, id)?.owner(), |figures| &mut figures.repairs);
        sim.record(|| TraceEvent::Repairing { unit: id, target });
    }
    sim.set_life(target, life);
    Ok(())
}

/// The nearest hurt thing of its owner's. It then goes back to what it was doing.
fn autocast(sim: &mut Sim, id: UnitId) -> Option<()> {
    let unit = sim.living(id)?;
    let (unit_type, position) = (unit.unit_type(), sim.position(unit));
    let range = if unit.task == Task::Hold { sim.repair_of(unit)?.range } else { unit_type.acquisition_range };
    let near = sim.own_units_near(unit.owner(), position, range).into_iter();
    let hurt = near
        .filter(|other| other.is_working() && other.life_fraction() < 1.0 && may_repair(sim, unit, other.id).is_ok());
    let gaps = hurt.map(|other| (sim.outline(other).gap(position), other.id));
    let (_, target) =
        gaps.filter(|&(gap, _)| gap <= range + unit_type.collision).map(|(gap, id)| (gap.to_bits(), id)).min()?;
    sim.interrupt_task(id, Task::Work(Job::Repair { target, is_autocast: true }));
    Some(())
}
