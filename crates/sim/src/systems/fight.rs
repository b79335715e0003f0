//! One unit attacking one target: approach, face, swing, wait, swing again.

use crate::ops::{Goal, Progress, Sim};
use crate::store::{Fight, Store, Task, Unit, Victim};
use crate::trace::EndReason;
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;

pub(super) enum Situation {
    Over(EndReason),
    OutOfRange(Goal),
    /// With where the victim is.
    InRange(Vec2),
    /// The same, if the victim is still within reach.
    Swinging(Option<Vec2>),
}

#[inline]
pub(super) fn assess(store: &Store, unit: &Unit, fight: &Fight) -> Situation {
    let (unit_type, position) = (unit.unit_type(), store.position(unit));
    let victim = match fight.victim {
        Victim::Prop(_) | Victim::Ground(_) => store.locate_victim(fight.victim),
        // A building cannot slip away, so an order to attack one outlasts the sight of it.
        Victim::Unit(target) => (store.unit(target).filter(|target| target.is_attackable()))
            .filter(|target| fight.leash.is_none() || store.are_enemies(unit.owner(), target.owner()))
            .filter(|target| {
                store.can_target(unit.owner(), target) || fight.leash.is_none() && target.unit_type().building
            })
            .map(|target| (store.position(target), target.unit_type().collision)),
    };
    let (Some((point, radius)), Some(weapon)) = (victim, unit_type.weapon(fight.weapon)) else {
        return Situation::Over(EndReason::TargetLost);
    };
    let (range, edges) = (unit.stats().range(weapon), unit_type.collision + radius);
    let (goal, gap) = (Goal::within(range + edges, point), position.distance(point) - edges);
    if fight.hits_at.is_some() {
        Situation::Swinging((gap <= range + weapon.range_buffer).then_some(point))
    } else if fight.leash.is_some_and(|leash| gap > leash) || gap.max(0.0) < unit_type.minimum_range {
        Situation::Over(EndReason::TargetLost)
    } else if goal.is_met_at(position) {
        Situation::InRange(point)
    } else if matches!(unit.task, Task::Hold) {
        Situation::Over(EndReason::Unreachable)
    } else {
        Situation::OutOfRange(goal)
    }
}

/// Whether a unit in range stands facing this point, and is not ready to swing.
#[inline]
pub(super) fn only_waits(store: &Store, unit: &Unit, point: Vec2) -> bool {
    store.time() < unit.next_attack
        && unit.journey.is_none()
        && unit.turned_towards(point - store.position(unit)).0 == unit.facing
}

#[inline]
pub(super) fn fight(sim: &mut Sim, id: UnitId, mut fight: Fight) {
    let (Some(unit), now) = (sim.unit(id), sim.time()) else { return };
    let aim = match assess(sim, unit, &fight) {
        Situation::Over(why) => return sim.end_activity(id, why),
        Situation::OutOfRange(goal) => {
            if sim.walk(id, goal) == Progress::Blocked {
                sim.end_activity(id, EndReason::Unreachable);
            }
            return;
        }
        Situation::InRange(point) => {
            let (is_ready, has_journey) = (now >= unit.next_attack, unit.journey.is_some());
            let is_facing = sim.face(id, point) <= sim.rules.constants.facing_half_angle;
            if has_journey {
                sim.halt(id);
            }
            if !is_facing || !is_ready || !sim.start_swing(id, &mut fight) {
                return;
            }
            Some(point)
        }
        Situation::Swinging(aim) => aim,
    };
    if fight.hits_at.is_some_and(|hits_at| hits_at <= now) {
        sim.finish_swing(id, fight, aim);
    }
}
