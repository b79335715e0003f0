//! One unit attacking one target: approach, face, swing, wait, swing again.

use crate::ops::{Goal, Progress, Sim};
use crate::store::{Fight, Task, Victim};
use crate::trace::EndReason;
use gravefire_protocol::UnitId;

pub(super) fn fight(sim: &mut Sim, id: UnitId, mut fight: Fight) {
    let (Some(unit), now) = (sim.unit(id), sim.time()) else { return };
    let (unit_type, position) = (unit.unit_type(), sim.position(unit));
    let victim = match fight.victim {
        Victim::Prop(_) | Victim::Ground(_) => sim.locate_victim(fight.victim),
        // A building cannot slip away, so an order to attack one outlasts the sight of it.
        Victim::Unit(target) => (sim.unit(target).filter(|target| target.is_attackable()))
            .filter(|target| fight.leash.is_none() || sim.are_enemies(unit.owner(), target.owner()))
            .filter(|target| {
                sim.can_target(unit.owner(), target) || fight.leash.is_none() && target.unit_type().building
            })
            .map(|target| (sim.position(target), target.unit_type().collision)),
    };
    let (Some((point, radius)), Some(weapon)) = (victim, unit_type.weapon(fight.weapon)) else {
        return sim.end_activity(id, EndReason::TargetLost);
    };
    let (range, edges) = (unit.stats().range(weapon), unit_type.collision + radius);
    let (goal, gap) = (Goal::within(range + edges, point), position.distance(point) - edges);
    let within_buffer = gap <= range + weapon.range_buffer;

    if fight.hits_at.is_none() {
        if fight.leash.is_some_and(|leash| gap > leash) || gap.max(0.0) < unit_type.minimum_range {
            return sim.end_activity(id, EndReason::TargetLost);
        }
        if !goal.is_met_at(position) {
            if unit.task == Task::Hold || sim.walk(id, goal) == Progress::Blocked {
                sim.end_activity(id, EndReason::Unreachable);
            }
            return;
        }
        let (is_ready, has_journey) = (now >= unit.next_attack, unit.journey.is_some());
        let is_facing = sim.face(id, point) <= sim.rules.constants.facing_half_angle;
        if has_journey {
            sim.halt(id);
        }
        if !is_facing || !is_ready || !sim.start_swing(id, &mut fight) {
            return;
        }
    }
    if fight.hits_at.is_some_and(|hits_at| hits_at <= now) {
        sim.finish_swing(id, fight, within_buffer.then_some(point));
    }
}
