//! Moving the army as one, from waypoint to waypoint, so that the quick do not arrive alone.

use super::force::Force;
use super::strategy::{HOME_RADIUS, Mission};
use crate::intelligence::Intelligence;
use crate::orders::Orders;
use crate::seconds;
use crate::situation::{Seen, Situation, nearest, total_strength};
use gravefire_base::{Millis, Vec2};
use gravefire_protocol::{Order, Target, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How far ahead of the army its next waypoint is set.
const STRIDE: f32 = 1000.0;
/// A unit this near the waypoint has kept up.
const CLOSE: f32 = 600.0;
/// The longest that the army waits for stragglers.
const MAX_WAIT: Millis = seconds(8);
/// A goal or a destination that has moved less than this is the same one.
const SLACK: f32 = 300.0;
/// New fighters wait at home until they are this share of the army in the field, rather than go one by one.
const REINFORCEMENT_SHARE: f32 = 0.25;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct March {
    /// The waypoints to come, the goal first and the next one last.
    route: Vec<Vec2>,
    moves_on_at: Millis,
    /// Where each fighter was last sent.
    sent: BTreeMap<UnitId, Vec2>,
}

impl March {
    pub fn advance(
        &mut self,
        situation: &Situation<'_>,
        known: &Intelligence,
        force: &Force<'_, '_>,
        (mission, goal): (Mission, Vec2),
        orders: &mut Orders,
    ) {
        self.sent.retain(|id, _| situation.view.units.contains_key(id));
        let waypoint = self.waypoint(situation, known, force, mission, goal);
        let is_soldier = |unit: &&Seen<'_>| !situation.board.is_creep(unit.unit.owner) && !unit.kind.worker;
        let foe = nearest(force.opponents.iter().copied().filter(is_soldier), force.centre);
        let (name, destination) = match (mission, foe) {
            (Mission::Retreat, _) => (Order::MOVE, waypoint),
            (Mission::Creep { .. }, None) if force.is_lured(situation) => (Order::MOVE, waypoint),
            (Mission::Attack | Mission::Defend | Mission::Creep { .. }, Some(foe)) => (Order::ATTACK, foe.at),
            _ => (Order::ATTACK, waypoint),
        };
        let muster = situation.landmarks.muster;
        let is_at_home = |unit: &Seen<'_>| unit.is_within(HOME_RADIUS, situation.landmarks.home);
        let is_afar = mission != Mission::Defend && force.centre.distance(situation.landmarks.home) > 2.5 * HOME_RADIUS;
        let reserve = total_strength(force.fighters.iter().copied().filter(|unit| is_at_home(unit)));
        let holds_reserve = mission == Mission::Retreat || is_afar && reserve < REINFORCEMENT_SHARE * force.strength;
        let has_left = |unit: &Seen<'_>| self.sent.get(&unit.id).is_some_and(|at| at.distance(muster) > SLACK);
        let (waiting, marching): (Vec<&Seen<'_>>, _) = (force.fighters.iter().copied())
            .filter(|unit| orders.is_free(unit.id))
            .partition(|unit| holds_reserve && is_at_home(unit) && !has_left(unit));
        let (unarmed, armed): (Vec<_>, Vec<_>) = waiting.into_iter().partition(|unit| unit.kind.weapons.is_empty());
        self.send(&unarmed, Order::MOVE, muster, false, orders);
        self.send(&armed, Order::ATTACK, muster, false, orders);
        // An order to attack would be refused, and would take them ahead of those who can.
        let (unarmed, armed): (Vec<_>, Vec<_>) = marching.into_iter().partition(|unit| unit.kind.weapons.is_empty());
        let is_led = name == Order::ATTACK && force.body.iter().any(|unit| !unit.kind.weapons.is_empty());
        self.send(&unarmed, Order::MOVE, if is_led { force.centre } else { destination }, false, orders);
        // Keeping ranks would hold back those who flee, or who hurry to a fight.
        let in_formation = name == Order::ATTACK && foe.is_none() && mission != Mission::Defend;
        self.send(&armed, name, destination, in_formation, orders);
    }

    /// Brings everyone near enough to a portal to be taken along.
    pub fn gather(&mut self, force: &Force<'_, '_>, portal: Vec2, orders: &mut Orders) {
        let free: Vec<_> = force.body.iter().copied().filter(|unit| orders.is_free(unit.id)).collect();
        self.send(&free, Order::MOVE, portal, false, orders);
    }

    fn waypoint(
        &mut self,
        situation: &Situation<'_>,
        known: &Intelligence,
        force: &Force<'_, '_>,
        mission: Mission,
        goal: Vec2,
    ) -> Vec2 {
        if goal.distance(force.centre) <= STRIDE {
            self.route.clear();
            return goal;
        }
        let is_astray = self.route.last().is_some_and(|next| next.distance(force.centre) > 3.0 * STRIDE);
        if is_astray || self.route.first().is_none_or(|end| end.distance(goal) > 2.0 * SLACK) {
            self.route = known.route(situation, force.centre, goal);
            self.route.reverse();
            self.moves_on_at = situation.now;
        }
        let next = self.route.last().copied().unwrap_or(goal);
        let close = force.body.iter().filter(|unit| unit.is_within(CLOSE, next)).count();
        let quorum = if let Mission::Retreat | Mission::Defend = mission { 1 } else { force.body.len() * 4 / 5 };
        if close >= quorum.max(1) || situation.now >= self.moves_on_at && force.opponents.is_empty() {
            let is_passed = |point: &Vec2| point.distance(force.centre) < STRIDE || point.distance(next) < SLACK;
            while self.route.len() > 1 && self.route.pop_if(|point| is_passed(point)).is_some() {}
            self.moves_on_at = situation.now + MAX_WAIT;
        }
        self.route.last().copied().unwrap_or(goal)
    }

    /// Orders only those that are not there, or on their way there, already.
    fn send(&mut self, units: &[&Seen<'_>], name: &str, destination: Vec2, formation: bool, orders: &mut Orders) {
        let crowd_radius = 200.0 + if formation { 80.0 } else { 50.0 } * (units.len() as f32).sqrt();
        let needs_order = |unit: &&&Seen<'_>| match unit.order() {
            None => !unit.is_within(crowd_radius, destination),
            Some(order) => order != name || self.sent.get(&unit.id).is_none_or(|at| at.distance(destination) > SLACK),
        };
        let ids: Vec<_> = units.iter().filter(needs_order).map(|unit| unit.id).collect();
        self.sent.extend(ids.iter().map(|&id| (id, destination)));
        orders.give_group(ids, Order { formation, ..Order::new(name, Some(Target::Point(destination))) });
    }
}
