//! The orders that need no ability: move, attack, patrol, stop, hold and the right click.

use super::Outcomes;
use crate::ops::Sim;
use crate::ops::formation::Assignment;
use crate::store::{GivenOrder, ItemOrder, Store, Task, Unit, Victim};
use gravefire_base::Vec2;
use gravefire_protocol::{Order, Refusal, Target, UnitId};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The share of the ground that a loose crowd covers.
const CROWD_DENSITY: f32 = 0.5;
/// How far the middle of a crowd lies behind its head, in crowd radii.
const CROWD_OVERSHOOT: f32 = 0.7;

impl Sim {
    pub(super) fn order_basic(&mut self, members: &[UnitId], order: &Order, is_group: bool) -> Outcomes {
        let radii = members.iter().filter_map(|&id| self.unit(id)).map(|unit| unit.unit_type().collision);
        let area: f32 = radii.map(|radius| radius * radius).sum();
        let crowd_radius = if members.len() > 1 { (area / CROWD_DENSITY).sqrt() } else { 0.0 };
        let given = self.given(None, order);
        let assignments = match order.target {
            Some(Target::Point(point)) => self.plan_formations(members, order, point),
            _ => BTreeMap::new(),
        };
        let mut in_formations: BTreeMap<u32, Arc<GivenOrder>> = BTreeMap::new();
        let order = &match order.target {
            Some(Target::Point(point)) if members.len() > 1 && order.name != Order::ATTACK_GROUND => {
                Order { target: Some(Target::Point(self.head_of_crowd(members, point, crowd_radius))), ..order.clone() }
            }
            _ => order.clone(),
        };
        // A handler of one member's order may have done anything to the next.
        let mut give = |id: UnitId| {
            let unit = self.living(id).filter(|unit| unit.carrier().is_none()).ok_or(Refusal::Dead)?;
            if !(is_group && !order.queued && unit.outlasts_group_orders()) {
                let (task, assignment) = (self.basic_task(unit, order, crowd_radius)?, assignments.get(&id));
                let task = assignment.and_then(|it| it.place).map_or(task, |place| task.with_place(place));
                let given = assignment.map_or(&given, |&Assignment { formation, .. }| {
                    let in_formation = || Arc::new(GivenOrder { formation: Some(formation), ..(*given).clone() });
                    in_formations.entry(formation).or_insert_with(in_formation)
                });
                let gate = match task {
                    Task::Move { point, .. } if !order.queued && assignment.is_none() => self.shortcut(unit, point),
                    _ => None,
                };
                match gate {
                    Some(gate) => self.atomically(|sim| {
                        sim.assign(id, Task::Follow(gate), Some(given.clone()), false);
                        sim.give_task(id, task, true);
                    }),
                    None => self.assign(id, task, Some(given.clone()), order.queued),
                }
            }
            Ok(())
        };
        members.iter().map(|&id| (id, give(id))).collect()
    }
}

impl Store {
    /// A crowd builds up behind its first arrival, so it aims a little past the point in order to stand round it.
    fn head_of_crowd(&self, members: &[UnitId], point: Vec2, crowd_radius: f32) -> Vec2 {
        let units = || members.iter().filter_map(|&id| self.unit(id));
        let sum = units().fold(Vec2::ZERO, |sum, unit| sum + self.position(unit));
        let way = point - sum * (1.0 / members.len() as f32);
        let head = point + way.direction().unwrap_or_default() * (CROWD_OVERSHOOT * crowd_radius.min(way.length()));
        let floor = units().next().map(|first| self.index.ground.floor(crate::pathing::Walker::of(first.unit_type())));
        if floor.is_some_and(|floor| floor.is_clear(point, head)) { head } else { point }
    }

    pub(super) fn basic_task(&self, unit: &Unit, order: &Order, crowd_radius: f32) -> Result<Task, Refusal> {
        let name = order.name.as_str();
        let target = match (name, order.target) {
            (Order::STOP, _) => return Ok(Task::Idle),
            (Order::HOLD, _) => return Ok(Task::Hold),
            (_, target) => target.ok_or(Refusal::NeedsTarget)?,
        };
        let (point, victim, hostile): (Vec2, _, _) = match target {
            Target::Point(point) => (point, None, false),
            Target::Unit(id) => {
                let other = self.unit(id).ok_or(Refusal::BadTarget)?;
                (self.position(other), Some(Victim::Unit(id)), self.are_enemies(unit.owner(), other.owner()))
            }
            Target::Item(item) => {
                let (_, at) = self.item_in_sight(unit.owner(), item).ok_or(Refusal::BadTarget)?;
                if name == Order::SMART && unit.inventory_rules().takes {
                    return self.item_task(unit, ItemOrder::PickUp(item), order.queued);
                }
                (at, None, false)
            }
            Target::Prop(prop) => {
                (self.standing_prop(prop).ok_or(Refusal::BadTarget)?.0.position, Some(Victim::Prop(prop)), false)
            }
        };
        if name == Order::ATTACK_GROUND {
            let ground = Victim::Ground(point);
            return self.weapon_against(unit, ground).map(|_| Task::Attack(ground)).ok_or(Refusal::CannotAttack);
        }
        let is_open_hold = |hold: &Unit| self.is_friend(hold, unit) && self.check_boarding(hold, unit).is_ok();
        match (name, victim, victim.and_then(|victim| self.weapon_against(unit, victim))) {
            (Order::ATTACK, Some(victim), Some(_)) => Ok(Task::Attack(victim)),
            (Order::ATTACK, Some(_), None) => Err(Refusal::CannotAttack),
            (Order::SMART, Some(victim), Some(_)) if hostile => Ok(Task::Attack(victim)),
            _ if unit.unit_type().speed == 0.0 => Err(Refusal::CannotMove),
            (Order::ATTACK, ..) => Ok(Task::AttackMove { point, crowd_radius }),
            (Order::PATROL, ..) => Ok(Task::Patrol { point, back: None, crowd_radius }),
            (_, Some(Victim::Unit(id)), _) if id == unit.id => Err(Refusal::BadTarget),
            (Order::SMART, Some(Victim::Unit(id)), _) if self.living(id).is_some_and(is_open_hold) => {
                Ok(Task::Board(id))
            }
            (_, Some(Victim::Unit(id)), _) if self.living(id).is_some() => Ok(Task::Follow(id)),
            _ => Ok(Task::Move { point, crowd_radius }),
        }
    }

    /// An order about something out of sight goes by what the player knows, so that it gives nothing away.
    pub(super) fn task_in_fog(&self, unit: &Unit, order: &Order) -> Option<Result<Task, Refusal>> {
        let player = unit.owner();
        let (point, memory) = match order.target? {
            Target::Prop(prop)
                if self.is_known_destroyed(None, prop) && !self.is_known_destroyed(Some(player), prop) =>
            {
                (self.prop(prop)?.position, None)
            }
            Target::Unit(id) => self.known_unit(player, id).filter(|it| !it.in_sight).map(|it| (it.at, Some(it)))?,
            _ => return None,
        };
        let (unit_type, name) = (unit.unit_type(), order.name.as_str());
        let is_hostile = memory.is_some_and(|memory| self.are_enemies(player, memory.owner));
        let attacks = unit.weapons().next().is_some() && (name == Order::ATTACK || name == Order::SMART && is_hostile);
        Some(match (name, memory.filter(|_| attacks)) {
            (Order::STOP | Order::HOLD, _) => return None,
            _ if !Order::BASIC.contains(&name) => Err(Refusal::BadTarget),
            _ if unit_type.speed == 0.0 => Err(Refusal::CannotMove),
            (_, Some(memory)) => Ok(Task::AttackRemembered { target: memory.id, at: point }),
            (Order::PATROL, _) => Ok(Task::Patrol { point, back: None, crowd_radius: 0.0 }),
            _ => Ok(Task::Move { point, crowd_radius: 0.0 }),
        })
    }
}
