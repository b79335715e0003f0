//! Checks a command and shares it among its units. A refused command changes nothing.

use super::Task;
use crate::World;
use crate::combat::Victim;
use crate::items::Errand;
use crate::pathing::Walker;
use crate::trace::Event;
use crate::unit::Unit;
use gravefire_base::{PlayerId, Vec2};
use gravefire_protocol::{Command, MAX_QUEUED_ORDERS, Order, Refusal, Target, UnitId};
use std::collections::BTreeSet;

/// The share of the ground that a loose crowd covers.
const CROWD_DENSITY: f32 = 0.5;
/// How far the middle of a crowd lies behind its head, in crowd radii.
const CROWD_OVERSHOOT: f32 = 0.7;

impl World {
    /// Carries out a command at once. An order is refused only if none of its units takes it.
    pub fn command(&mut self, player: PlayerId, command: &Command) {
        let (subject, name) = match command {
            Command::Order { units, order } => (units.first(), order.name.as_str()),
            Command::Build { workers, .. } => (workers.first(), Order::BUILD),
            Command::Produce { buildings, .. } => (buildings.first(), "produce"),
            Command::Revive { altar, .. } => (Some(altar), "revive"),
            Command::Cancel { building, .. } => (Some(building), "cancel"),
            Command::Surrender => (None, "surrender"),
        };
        let outcome = match *command {
            _ if player.index() >= PlayerId::COUNT => return,
            _ if self.is_out(player) => Err(Refusal::OutOfMatch),
            Command::Order { ref units, ref order } => return self.order_units(player, units, order),
            Command::Build { ref workers, kind, at, queued } => {
                self.order_building(player, workers, (kind, at), queued)
            }
            Command::Produce { ref buildings, product } => self.order_product(player, buildings, product),
            Command::Revive { altar, hero } => self.order_revival(player, altar, hero),
            Command::Cancel { building, place } => self.order_cancel(player, building, place),
            Command::Surrender => return self.surrender(player),
        };
        if let (Some(&unit), Err(refusal)) = (subject, outcome) {
            self.refuse(player, unit, name, refusal);
        }
        self.ring_alarms();
    }

    /// A basic order to one unit, of which nobody hears if it is refused.
    pub(crate) fn give_order(&mut self, id: UnitId, order: &Order) -> Result<(), Refusal> {
        self.may_take_order(self.state.units[id].owner, id, order)?;
        self.order_work(id, order).unwrap_or_else(|| self.order_basic(&[id], order, false)[0].1)
    }

    fn order_units(&mut self, player: PlayerId, units: &[UnitId], order: &Order) {
        let order = Order { name: order.name.trim().to_lowercase(), ..order.clone() };
        let named: BTreeSet<UnitId> = units.iter().copied().collect();
        let (mut members, mut settled) = (Vec::new(), Vec::new());
        for &id in &named {
            match self.may_take_order(player, id, &order).map(|()| self.order_work(id, &order)) {
                Ok(None) => members.push(id),
                Ok(Some(outcome)) => settled.push((id, outcome)),
                Err(refusal) => settled.push((id, Err(refusal))),
            }
        }
        let group = named.len() > 1;
        let mut outcomes = if Order::BASIC.contains(&order.name.as_str()) {
            self.order_basic(&members, &order, group)
        } else if let Some(outcomes) = self.order_hero(&members, &order) {
            outcomes
        } else {
            self.order_spell(&members, &order, group)
        };
        outcomes.append(&mut settled);
        if outcomes.iter().all(|(_, outcome)| outcome.is_err()) {
            // That some of a mixed group lack the ability says less than why the others could not use it.
            let telling = outcomes.iter().find(|(_, outcome)| *outcome != Err(Refusal::NoAbility)).or(outcomes.first());
            if let Some(&(id, Err(refusal))) = telling {
                self.refuse(player, id, &order.name, refusal);
            }
        }
        self.ring_alarms();
    }

    pub(crate) fn refuse(&mut self, player: PlayerId, unit: UnitId, order: &str, refusal: Refusal) {
        self.record(|| Event::Refused { unit, order: order.to_owned(), refusal });
        self.cue_refusal(player, unit, refusal);
    }

    pub(crate) fn own_living(&self, player: PlayerId, id: UnitId) -> Result<&Unit, Refusal> {
        // Another's unit and a removed one get the same answer, which so gives nothing away.
        let unit = self.state.units.get(id).filter(|unit| unit.owner == player).ok_or(Refusal::NotYours)?;
        if unit.is_alive() { Ok(unit) } else { Err(Refusal::Dead) }
    }

    pub(crate) fn may_take_order(&self, player: PlayerId, id: UnitId, order: &Order) -> Result<(), Refusal> {
        let unit = self.own_living(player, id)?;
        if unit.construction.is_some() && !self.sets_rally(unit, order) {
            return Err(Refusal::UnderConstruction);
        } else if order.queued && unit.queue.len() >= MAX_QUEUED_ORDERS {
            return Err(Refusal::TooManyOrders);
        }
        match order.target {
            Some(Target::Point(point)) if !self.setup.board.terrain.contains(point) => Err(Refusal::OffMap),
            Some(Target::Unit(target))
                if !self.state.units.get(target).is_some_and(|target| self.shows(player, target))
                    && self.memory(player, target).is_none() =>
            {
                Err(Refusal::BadTarget)
            }
            _ => Ok(()),
        }
    }

    fn order_basic(&mut self, members: &[UnitId], order: &Order, group: bool) -> Vec<(UnitId, Result<(), Refusal>)> {
        let area: f32 =
            members.iter().map(|&id| self.type_of(&self.state.units[id]).collision).map(|radius| radius * radius).sum();
        let crowd_radius = if members.len() > 1 { (area / CROWD_DENSITY).sqrt() } else { 0.0 };
        let order = &match order.target {
            Some(Target::Point(point)) if members.len() > 1 => {
                Order { target: Some(Target::Point(self.head_of_crowd(members, point, crowd_radius))), ..order.clone() }
            }
            _ => order.clone(),
        };
        let give = |&id: &UnitId| {
            let unit = &self.state.units[id];
            if group && !order.queued && self.outlasts_group_orders(unit) {
                return (id, Ok(()));
            }
            (id, self.basic_task(unit, order, crowd_radius).map(|task| self.give_task(id, task, order.queued)))
        };
        members.iter().map(give).collect()
    }

    /// A crowd builds up behind its first arrival, so it aims a little past the point in order to stand round it.
    fn head_of_crowd(&mut self, members: &[UnitId], point: Vec2, crowd_radius: f32) -> Vec2 {
        let units = &self.state.units;
        let sum = members.iter().fold(Vec2::ZERO, |sum, &id| sum + self.position(&units[id]));
        let way = point - sum * (1.0 / members.len() as f32);
        let head = point + way.direction().unwrap_or_default() * (CROWD_OVERSHOOT * crowd_radius.min(way.length()));
        let walker = Walker::of(self.type_of(&units[members[0]]));
        if self.ground.floor(walker).is_clear(point, head) { head } else { point }
    }

    fn basic_task(&self, unit: &Unit, order: &Order, crowd_radius: f32) -> Result<Task, Refusal> {
        let name = order.name.as_str();
        let target = match (name, order.target) {
            (Order::STOP, _) => return Ok(Task::Idle),
            (Order::HOLD, _) => return Ok(Task::Hold),
            (_, target) => target.ok_or(Refusal::NeedsTarget)?,
        };
        let (point, victim, hostile): (Vec2, _, _) = match target {
            Target::Point(point) => (point, None, false),
            Target::Unit(id) => {
                let other = &self.state.units[id];
                (self.position(other), Some(Victim::Unit(id)), self.are_enemies(unit.owner, other.owner))
            }
            Target::Item(key) => {
                let at = self.item_in_sight(unit.owner, key).ok_or(Refusal::BadTarget)?.at;
                if name == Order::SMART && unit.pack().takes {
                    return self.errand_task(unit, Errand::PickUp(key), order.queued);
                }
                (at, None, false)
            }
            Target::Prop(prop) => {
                (self.standing_prop(prop).ok_or(Refusal::BadTarget)?.0.position, Some(Victim::Prop(prop)), false)
            }
        };
        match (name, victim, victim.and_then(|victim| self.weapon_against(unit, victim))) {
            (Order::ATTACK, Some(victim), Some(_)) => Ok(Task::Attack(victim)),
            (Order::ATTACK, Some(_), None) => Err(Refusal::CannotAttack),
            (Order::SMART, Some(victim), Some(_)) if hostile => Ok(Task::Attack(victim)),
            _ if self.type_of(unit).speed == 0.0 => Err(Refusal::CannotMove),
            (Order::ATTACK, ..) => Ok(Task::AttackMove { point, crowd_radius }),
            (Order::PATROL, ..) => Ok(Task::Patrol { point, back: None, crowd_radius }),
            (_, Some(Victim::Unit(id)), _) if id == unit.id => Err(Refusal::BadTarget),
            (_, Some(Victim::Unit(id)), _) if self.state.units[id].is_alive() => Ok(Task::Follow(id)),
            _ => Ok(Task::Move { point, crowd_radius }),
        }
    }
}
