//! Mining: at the open mine that workers enter in turn, and at the haunted one that they stand round.

use super::{delivery, worker};
use crate::prelude::*;
use gravefire_base::PlayerId;
use gravefire_data::economy::{Harvest, Mine};
use gravefire_protocol::Resource;
use gravefire_sim::{Goal, Job, Post, Progress, WORK_REACH};
use std::f32::consts::{FRAC_PI_2, TAU};

/// How near its place on a ring a worker must stand.
const PLACE_TOLERANCE: f32 = 8.0;

/// Anyone can work an open mine, and only its owner a haunted one.
pub(super) fn may_mine(store: &Store, worker: &Unit, kind: ObjectId, owner: PlayerId) -> Result<Mine, Refusal> {
    let mine = store.rules().units.get(kind).and_then(|kind| kind.economy.mine).ok_or(Refusal::BadTarget)?;
    let can_work = store.harvest_of(worker).is_some_and(|harvest| harvest.can_work(mine));
    if can_work && (mine.ring.is_none() || owner == worker.owner()) { Ok(mine) } else { Err(Refusal::WrongMine) }
}

pub(super) fn mine(sim: &mut Sim, id: UnitId, harvest: Harvest, mine: UnitId, at: Vec2) -> Result<(), Refusal> {
    sim.edit_worker(id, |worker| worker.last_harvest = Some(Job::Gold { mine, at }));
    if let Some((Resource::Gold, _)) = sim.load_of(id) {
        sim.set_post(id, Post::None);
        return delivery::carry_harvest(sim, id);
    }
    let Some(target) = sim.living(mine).filter(|mine| mine.holder().is_none()) else {
        return look_for_mine(sim, id, at);
    };
    let numbers = may_mine(sim, worker(sim, id)?, target.kind(), target.owner())?;
    require(target.is_under_construction() || sim.has_role(target, |roles| roles.is_mine), Refusal::WrongMine)?;
    match (numbers.ring, sim.post_of(id)) {
        (Some(ring), _) => return work_ring(sim, id, (mine, sim.position(target)), numbers, ring),
        (None, Post::Shaft { until: Some(until), .. }) if until <= sim.time() => {
            let taken = sim.draw_gold(id, mine, with_research(sim, id, b"rmin", harvest.gold_capacity));
            sim.edit_worker(id, |worker| worker.load = (taken > 0).then_some((Resource::Gold, taken)));
            sim.set_post(id, Post::None);
        }
        (None, Post::Shaft { .. }) => {}
        (None, _) => {
            if sim.go_to(id, sim.outline(target), WORK_REACH)? {
                sim.set_post(id, Post::Shaft { mine, until: None });
            }
        }
    }
    Ok(())
}

/// An amount of gold, with what the upgrades of a unit's type add by an effect code.
pub(super) fn with_research(store: &Store, id: UnitId, code: &[u8; 4], gold: u32) -> u32 {
    let more = store.unit(id).and_then(|unit| store.upgraded(unit, code)).unwrap_or(0.0);
    gold.saturating_add_signed(more as i32)
}

/// The mine has collapsed or been built on, which the worker learns by looking.
fn look_for_mine(sim: &mut Sim, id: UnitId, at: Vec2) -> Result<(), Refusal> {
    if !sim.sees(worker(sim, id)?.owner(), at) && sim.walk(id, Goal::within(0.0, at)) == Progress::Walking {
        return Ok(());
    }
    let unit = worker(sim, id)?;
    let is_successor = |other: &&Unit| {
        sim.position(other) == at
            && other.holder().is_none()
            && may_mine(sim, unit, other.kind(), other.owner()).is_ok()
    };
    let successor = sim.mines().find(is_successor).map(|other| other.id);
    match successor {
        Some(mine) => sim.switch_task(id, Task::Work(Job::Gold { mine, at })),
        None => sim.end_task(id),
    }
    Ok(())
}

fn ring_place(store: &Store, centre: Vec2, numbers: Mine, place: u32) -> Vec2 {
    let way = Vec2::from_angle(FRAC_PI_2 + TAU * place as f32 / numbers.capacity as f32);
    store.board().terrain.nearest_point(centre + way * numbers.ring.map_or(0.0, |(radius, _)| radius))
}

/// The nearest place on a ring that nobody else holds.
pub(super) fn free_ring_place(
    store: &Store,
    worker: &Unit,
    (mine, centre): (UnitId, Vec2),
    numbers: Mine,
) -> Result<u32, Refusal> {
    let others = || store.miners(mine).iter().filter(|&&miner| miner != worker.id);
    let holds = |miner: UnitId, wanted| matches!(store.post_of(miner), Post::Ring { place, .. } if place == wanted);
    let free = (0..numbers.capacity).filter(|&place| !others().any(|&miner| holds(miner, place)));
    let distance = |&place: &u32| ring_place(store, centre, numbers, place).distance(store.position(worker)).to_bits();
    free.min_by_key(distance).ok_or(Refusal::RingFull)
}

fn work_ring(
    sim: &mut Sim,
    id: UnitId,
    (mine, centre): (UnitId, Vec2),
    numbers: Mine,
    (radius, load): (f32, u32),
) -> Result<(), Refusal> {
    let (unit, now) = (worker(sim, id)?, sim.time());
    let Post::Ring { place, next_load, .. } = sim.post_of(id) else {
        let place = free_ring_place(sim, unit, (mine, centre), numbers)?;
        sim.set_post(id, Post::Ring { mine, place, next_load: None });
        return Ok(());
    };
    let next_load = match next_load {
        Some(_) if unit.has_queued_orders() => {
            sim.end_task(id);
            return Ok(());
        }
        Some(due) if now < due => due,
        Some(due) => {
            let taken = sim.draw_gold(id, mine, with_research(sim, id, b"rmin", load));
            sim.deposit(id, Resource::Gold, taken);
            // One that was stunned does not make up the loads that it missed.
            (due + numbers.load_time).max(now)
        }
        None => {
            // A place that is walled off is worked from as near as the worker can get.
            let is_far = sim.position(unit).distance(centre) > 2.0 * radius;
            match sim.walk(id, Goal::within(PLACE_TOLERANCE, ring_place(sim, centre, numbers, place))) {
                Progress::Walking => return Ok(()),
                Progress::Blocked if is_far => return Err(Refusal::Unreachable),
                _ if !sim.unit(mine).is_some_and(Unit::is_working) => return Ok(()),
                _ => now + numbers.load_time,
            }
        }
    };
    sim.face(id, centre);
    // The last load may have emptied the mine, which sends its workers away.
    if let Post::Ring { .. } = sim.post_of(id) {
        sim.set_post(id, Post::Ring { mine, place, next_load: Some(next_load) });
    }
    Ok(())
}
