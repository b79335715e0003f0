//! One tick of a task, for a unit that is not fighting or casting.

use super::fight::fight;
use crate::ops::{Goal, Progress, Sim, WORK_REACH};
use crate::store::{Activity, ItemOrder, Task, Victim};
use gravefire_base::Vec2;
use gravefire_data::footprint::Footprint;
use gravefire_data::rules::UnitType;
use gravefire_data::terrain::Pathing;
use gravefire_protocol::{Order, Refusal, UnitId};

#[inline]
pub(super) fn stand_at(point: Vec2, crowd_radius: f32) -> Goal {
    Goal { point, reach: 0.0, crowd_radius: Some(crowd_radius) }
}

#[inline]
pub(super) fn pursue(sim: &mut Sim, id: UnitId) {
    let Some(unit) = sim.unit(id) else { return };
    match unit.task {
        Task::Idle if unit.is_walking() => sim.step_aside(id),
        Task::Idle | Task::Hold => sim.rest(id),
        Task::Move { point, crowd_radius } | Task::AttackMove { point, crowd_radius } => {
            let progress = match unit.formation() {
                Some(formation) => sim.walk_in_formation(id, formation, point, crowd_radius),
                None => sim.walk(id, stand_at(point, crowd_radius)),
            };
            if progress != Progress::Walking {
                sim.finish_task(id);
                sim.unstack(id);
            }
        }
        Task::Patrol { point, back, crowd_radius } => {
            let (back, has_more) = (back.unwrap_or_else(|| sim.position(unit)), unit.has_queued_orders());
            let turns_back = sim.walk(id, stand_at(point, crowd_radius)) != Progress::Walking;
            let (point, back) = if turns_back { (back, point) } else { (point, back) };
            sim.amend_task(id, Task::Patrol { point, back: Some(back), crowd_radius });
            if turns_back && has_more {
                sim.finish_task(id);
            }
        }
        Task::Follow(leader) => follow(sim, id, leader),
        Task::Board(holder) => board(sim, id, holder),
        Task::Attack(victim) => match sim.weapon_against(unit, victim) {
            Some(weapon) => {
                sim.start_fight(id, victim, weapon, None);
                if let Some(Activity::Fight(state)) = sim.begin_turn(id) {
                    fight(sim, id, state);
                }
            }
            None => sim.end_task(id),
        },
        Task::AttackRemembered { target, at } => attack_remembered(sim, id, target, at),
        Task::Cast(order) => sim.start_ordered_cast(id, order),
        Task::Work(job) => sim.work(id, job),
        Task::Item(order) => carry_item(sim, id, order),
    }
}

fn follow(sim: &mut Sim, id: UnitId, leader: UnitId) {
    let Some(unit) = sim.unit(id) else { return };
    if let Some(gate) = sim.living(leader).filter(|gate| sim.gate_area(gate).is_some()) {
        let goal = Goal::within(0.0, sim.position(gate));
        let is_walking = sim.walk(id, goal) == Progress::Walking;
        if !sim.pass_gate(id, leader) && !is_walking {
            sim.finish_task(id);
        }
        return;
    }
    let Some(leader) = sim.living(leader).filter(|leader| sim.can_see(unit.owner(), leader)) else {
        return sim.end_task(id);
    };
    let edges = unit.unit_type().collision + leader.unit_type().collision;
    let range =
        if is_walked_over(leader.unit_type()) { 0.0 } else { sim.rules.constants.follow_range.max(1.0) + edges };
    let goal = Goal::within(range, sim.position(leader));
    // What cannot move needs no following.
    let has_more = unit.has_queued_orders() || leader.unit_type().speed == 0.0;
    let leader = leader.id;
    match sim.walk(id, goal) {
        Progress::Walking => {}
        _ if sim.pass_gate(id, leader) => {}
        Progress::Arrived if !has_more => {}
        Progress::Arrived | Progress::Blocked => sim.finish_task(id),
    }
}

/// A building that bars nobody's way, such as a circle that a map asks a unit to step on.
fn is_walked_over(kind: &UnitType) -> bool {
    let is_open = |footprint: &Footprint| !footprint.cells.iter().any(|cell| cell.contains(Pathing::NO_WALK));
    kind.building && kind.speed == 0.0 && kind.footprint.as_deref().is_some_and(is_open)
}

/// It waits beside a building that is not finished.
fn board(sim: &mut Sim, id: UnitId, holder: UnitId) {
    let Some(unit) = sim.unit(id) else { return };
    let Some(hold) = sim.living(holder).filter(|hold| hold.holder().is_none() && sim.is_friend(hold, unit)) else {
        return sim.end_task(id);
    };
    let (owner, outline, is_open) = (unit.owner(), sim.outline(hold), hold.is_working());
    let range = if is_open { sim.check_boarding(hold, unit) } else { Ok(0.0) };
    let (gap, edge) = (outline.gap(sim.position(unit)), unit.unit_type().collision);
    let arrival = range.and_then(|range| {
        let reach = edge + range.max(WORK_REACH);
        if gap <= reach {
            return Ok(true);
        }
        match sim.walk(id, Goal::within(outline.inner_radius() + reach - 1.0, outline.centre)) {
            Progress::Blocked if is_open => Err(Refusal::Unreachable),
            _ => Ok(false),
        }
    });
    match arrival {
        Ok(true) if is_open => _ = sim.load(holder, id),
        Ok(true) => sim.halt(id),
        Ok(false) => {}
        Err(refusal) => sim.atomically(|sim| {
            sim.refuse(owner, id, Order::BOARD, refusal);
            sim.end_task(id);
        }),
    }
}

/// Whether the building is still there shows only once the place is in sight.
fn attack_remembered(sim: &mut Sim, id: UnitId, target: UnitId, at: Vec2) {
    let Some(unit) = sim.unit(id) else { return };
    if !sim.sees(unit.owner(), at) {
        if sim.walk(id, Goal::within(0.0, at)) != Progress::Walking {
            sim.end_task(id);
        }
    } else if sim.weapon_against(unit, Victim::Unit(target)).is_some() {
        sim.switch_task(id, Task::Attack(Victim::Unit(target)));
    } else {
        sim.end_task(id);
    }
}

fn carry_item(sim: &mut Sim, id: UnitId, order: ItemOrder) {
    let Some((owner, goal)) = sim.unit(id).map(|unit| (unit.owner(), sim.check_item_order(unit, order))) else {
        return;
    };
    let arrival = goal.and_then(|goal| match sim.walk(id, goal) {
        Progress::Walking => Ok(None),
        Progress::Blocked => Err(Refusal::Unreachable),
        Progress::Arrived => Ok(Some(goal.point)),
    });
    let Some(arrival) = arrival.transpose() else { return };
    // The task ends before any handler hears of the item, so an order that the handler gives is not lost.
    sim.atomically(|sim| {
        if let Err(refusal) = arrival.and_then(|at| sim.hand_over(id, order, at)) {
            sim.refuse(owner, id, order.order_string(), refusal);
        }
        sim.end_task(id);
    });
}
