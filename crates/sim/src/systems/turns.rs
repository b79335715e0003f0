//! The turns of the busy units. In a large match the commonest are planned ahead: a stride, and a wait.

use super::batches::plan_and_commit;
use super::fight::{self, Situation};
use super::{casting, tasks};
use crate::events::EventKind;
use crate::ops::{Cruise, Manner, Sim, WalkPlan, WalkScratch};
use crate::parallel::MANY_UNITS;
use crate::store::{Activity, Statuses, Store, Task};
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;

enum Plan {
    /// It has nothing to do in this tick.
    Wait,
    Cruise {
        cruise: Cruise,
        order_count: u32,
    },
    Walk {
        walk: WalkPlan,
        order_count: u32,
    },
    /// Its turn is worked out when it comes.
    Later,
}

pub(super) fn take_turns(sim: &mut Sim, units: &[UnitId]) {
    if units.len() < MANY_UNITS {
        units.iter().for_each(|&id| announcing_moves(sim, id, |sim| take_turn(sim, id)));
    } else {
        plan_and_commit(sim, units, |store, id, scratch| plan(store, id, scratch).unwrap_or(Plan::Later), commit);
    }
    sim.settle_sight();
}

#[inline]
fn announcing_moves(sim: &mut Sim, id: UnitId, turn: impl FnOnce(&mut Sim)) {
    let position = |sim: &Sim| sim.living(id).map(|unit| sim.position(unit));
    let before = sim.hears(EventKind::Moved).then(|| position(sim));
    turn(sim);
    if before.is_some_and(|before| position(sim).is_some_and(|now| Some(now) != before)) {
        sim.notify(EventKind::Moved, id, |_| {});
    }
}

#[inline]
fn take_turn(sim: &mut Sim, id: UnitId) {
    match sim.begin_turn(id) {
        None => {}
        Some(Activity::Fight(state)) => fight::fight(sim, id, state),
        Some(Activity::Cast(cast)) => casting::advance(sim, id, cast),
        Some(Activity::None) => tasks::pursue(sim, id),
    }
}

#[inline]
fn plan(store: &Store, id: UnitId, scratch: &mut WalkScratch) -> Option<Plan> {
    let unit = store.living(id).filter(|unit| !unit.has(Statuses::CANNOT_ACT))?;
    let wait = || (unit.velocity == Vec2::ZERO).then_some(Plan::Wait);
    let (goal, manner) = match (&unit.activity, &unit.task) {
        (Activity::Fight(state), _) => match fight::assess(store, unit, state) {
            Situation::OutOfRange(goal) => (goal, Manner::PLAIN),
            Situation::InRange(point) if fight::only_waits(store, unit, point) => return wait(),
            Situation::Swinging(_) if state.hits_at > Some(store.time()) => return wait(),
            _ => return None,
        },
        (Activity::None, &(Task::Move { point, crowd_radius } | Task::AttackMove { point, crowd_radius })) => {
            (tasks::stand_at(point, crowd_radius), store.manner_out_of_ranks(unit, crowd_radius)?)
        }
        _ => return None,
    };
    if store.is_resting(unit) {
        return wait();
    } else if let Some(cruise) = store.plan_cruise(unit, goal, manner) {
        return Some(Plan::Cruise { cruise, order_count: unit.order_count });
    }
    let walk = store.plan_walk(unit, goal, manner, scratch);
    walk.goes_on().then_some(Plan::Walk { walk, order_count: unit.order_count })
}

#[inline]
fn commit(sim: &mut Sim, id: UnitId, plan: &mut Plan) {
    if matches!(plan, Plan::Wait) {
        return;
    }
    let holds = |sim: &Sim, order_count: u32, from, to| {
        sim.living(id).is_some_and(|unit| unit.order_count == order_count && sim.can_still_walk(unit, from, to))
    };
    announcing_moves(sim, id, |sim| match plan {
        Plan::Cruise { cruise, order_count } if holds(sim, *order_count, cruise.from, Some(cruise.to)) => {
            sim.commit_cruise(id, cruise);
        }
        // A queue would stretch out if each waited for room that the one ahead has already made.
        Plan::Walk { walk, .. } if walk.held_up_by.is_some_and(|ahead| sim.index.living.has_moved(ahead)) => {
            take_turn(sim, id);
        }
        Plan::Walk { walk, order_count } if holds(sim, *order_count, walk.from, walk.to) => sim.commit_walk(id, walk),
        _ => take_turn(sim, id),
    });
}
