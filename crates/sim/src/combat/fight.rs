//! One unit attacking one target: approach, face, swing, wait, swing again.

use crate::World;
use crate::destructables::prop_radius;
use crate::movement::{Goal, Progress};
use crate::orders::Task;
use crate::trace::EndReason;
use crate::unit::{Activity, Gesture, GestureKind};
use gravefire_base::{Millis, STEP, Vec2};
use gravefire_data::rules::Delivery;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Victim {
    Unit(UnitId),
    Prop(u32),
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub victim: Victim,
    pub weapon: u8,
    /// During a swing, when its blow falls.
    pub blow_at: Option<Millis>,
    /// A fight that the unit picked itself is dropped when the gap grows past this.
    leash: Option<f32>,
}

impl World {
    pub(crate) fn start_fight(&mut self, id: UnitId, victim: Victim, weapon: u8, leash: Option<f32>) {
        self.start_activity(id, Activity::Fight(Fight { victim, weapon, blow_at: None, leash }));
    }

    /// The centre and the radius of a victim that can still be harmed.
    #[inline]
    pub(crate) fn locate(&self, victim: Victim) -> Option<(Vec2, f32)> {
        match victim {
            Victim::Unit(id) => {
                let unit = self.state.units.living(id).filter(|unit| !unit.invulnerable)?;
                Some((self.position(unit), self.type_of(unit).collision))
            }
            Victim::Prop(prop) => {
                let (prop, _) = self.standing_prop(prop)?;
                Some((prop.position, prop_radius(prop)))
            }
        }
    }

    pub(crate) fn fight(&mut self, id: UnitId, mut fight: Fight) {
        let (unit, now) = (&self.state.units[id], self.state.time);
        let in_sight = |&(point, _): &(Vec2, f32)| match fight.victim {
            Victim::Prop(_) => true,
            // A building cannot slip away, so an order to attack one outlasts the sight of it.
            Victim::Unit(target) => {
                self.sees(unit.owner, point)
                    || fight.leash.is_none() && self.type_of(&self.state.units[target]).building
            }
        };
        let Some((point, radius)) = self.locate(fight.victim).filter(in_sight) else {
            return self.end_activity(id, EndReason::TargetLost);
        };
        let (unit_type, position) = (self.type_of(unit), self.position(unit));
        let weapon = &unit_type.weapons[usize::from(fight.weapon)];
        let range = unit.stats.range(weapon);
        let edges = unit_type.collision + radius;
        let (goal, gap) = (Goal::within(range + edges, point), position.distance(point) - edges);
        let within_buffer = gap <= range + weapon.range_buffer;
        if fight.blow_at.is_none() {
            if fight.leash.is_some_and(|leash| gap > leash) || gap.max(0.0) < unit_type.minimum_range {
                return self.end_activity(id, EndReason::TargetLost);
            }
            if !goal.is_met_at(position) {
                if unit.task == Task::Hold || self.walk(id, goal) == Progress::Blocked {
                    self.end_activity(id, EndReason::Unreachable);
                }
                return;
            }
            let [cooldown, damage_point, backswing] =
                [weapon.cooldown, weapon.damage_point, weapon.backswing].map(|time| unit.stats.hasten(time));
            let facing = self.turn(id, point - position) <= self.setup.rules.constants.facing_half_angle;
            let unit = &mut self.state.units[id];
            unit.journey = None;
            if !facing || now < unit.next_attack {
                return;
            }
            // A swing that was due within this tick counts from then, so that the rate of attack is exact.
            let start = if now - unit.next_attack < STEP { unit.next_attack } else { now };
            unit.next_attack = start + cooldown;
            unit.gesture =
                Some(Gesture { kind: GestureKind::Attack, start: now, end: start + damage_point + backswing });
            fight.blow_at = Some(start + damage_point);
        }
        let falls = fight.blow_at.take_if(|&mut blow_at| blow_at <= now).is_some();
        self.state.units[id].activity = Activity::Fight(fight);
        if falls && within_buffer {
            self.deliver_blow(id, fight, point);
        }
    }

    fn deliver_blow(&mut self, id: UnitId, fight: Fight, aim: Vec2) {
        let (kind, stats) = (self.state.units[id].kind as usize, self.state.units[id].stats);
        let weapon = &self.setup.rules.units.all()[kind].weapons[usize::from(fight.weapon)];
        let rolled: f64 = (0..stats.dice(weapon)).map(|_| f64::from(self.state.random.below(weapon.sides) + 1)).sum();
        let damage = stats.damage(weapon, rolled);
        if weapon.delivery == Delivery::Instant {
            self.strike(id, fight.victim, weapon.attack_type, damage);
        } else {
            self.launch(id, fight, aim, damage);
        }
    }
}
