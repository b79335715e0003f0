//! The fights that units pick for themselves.

use super::Victim;
use crate::World;
use crate::orders::Task;
use crate::unit::{Activity, Unit};
use gravefire_base::Millis;
use gravefire_protocol::UnitId;

/// How much farther away a harmless target is reckoned to be, so that whatever fights back is fought first.
const HARMLESS_PENALTY: f32 = 1000.0;
/// How much nearer a new target must be to draw a unit off the one that it is walking to.
const SWITCH_MARGIN: f32 = 48.0;
/// How much the gap to a picked target may grow before the chase is dropped.
const CHASE_SLACK: f32 = 250.0;
const HELP_INTERVAL: Millis = Millis(2000);

impl World {
    pub(crate) fn picks_fights(&self, unit: &Unit) -> bool {
        let unit_type = self.type_of(unit);
        let is_willing = !unit_type.worker || matches!(unit.task, Task::AttackMove { .. } | Task::Patrol { .. });
        !unit_type.weapons.is_empty() && is_willing && unit.stats.acquisition_range > 0.0
    }

    /// The distance between two units' edges.
    fn gap(&self, one: &Unit, other: &Unit) -> f32 {
        self.position(one).distance(self.position(other)) - self.type_of(one).collision - self.type_of(other).collision
    }

    fn penalty(&self, target: &Unit) -> f32 {
        if target.is_working() && self.picks_fights(target) { 0.0 } else { HARMLESS_PENALTY }
    }

    /// The weapon with which a unit would take on a target this far off, unasked.
    fn weapon_to_pick(&self, unit: &Unit, target: &Unit, gap: f32) -> Option<u8> {
        let (unit_type, place) = (self.type_of(unit), self.weapon_against(unit, Victim::Unit(target.id))?);
        let rooted = unit.task == Task::Hold || unit_type.speed == 0.0;
        let reachable = !rooted || gap <= unit.stats.range(&unit_type.weapons[usize::from(place)]);
        let lets_lie = target.is_asleep() && !matches!(unit.task, Task::AttackMove { .. });
        (reachable
            && !lets_lie
            && gap.max(0.0) >= unit_type.minimum_range
            && self.sees(unit.owner, self.position(target)))
        .then_some(place)
    }

    /// Takes on the best enemy within acquisition range, if it is better than the present one.
    pub(crate) fn acquire(&mut self, id: UnitId) {
        let unit = &self.state.units[id];
        let (unit_type, position) = (self.type_of(unit), self.position(unit));
        let mut score_to_beat = f32::MAX;
        if let Activity::Fight(fight) = &unit.activity
            && let Victim::Unit(current) = fight.victim
            && let Some(current) = self.state.units.living(current)
        {
            let (gap, penalty) = (self.gap(unit, current), self.penalty(current));
            if penalty == 0.0 && gap <= unit.stats.range(&unit_type.weapons[usize::from(fight.weapon)]) + 1.0 {
                return;
            }
            score_to_beat =
                penalty + if unit.journey.is_some() { gap - SWITCH_MARGIN } else { -HARMLESS_PENALTY / 4.0 };
        }
        let range = unit.stats.acquisition_range;
        let reach = range.min(score_to_beat) + unit_type.collision + self.living.largest;
        let mut best = None;
        self.living.around(position, reach, self.enemies[unit.owner.index()], |body| {
            let gap = position.distance(body.position) - unit_type.collision - body.radius;
            if gap <= range && gap < score_to_beat {
                let target = &self.state.units[body.id];
                let score = gap + self.penalty(target);
                if score < score_to_beat
                    && let Some(weapon) = self.weapon_to_pick(unit, target, gap)
                {
                    (score_to_beat, best) = (score, Some((body.id, weapon)));
                }
            }
        });
        if let Some((target, weapon)) = best {
            self.start_fight(id, Victim::Unit(target), weapon, Some(range + CHASE_SLACK));
        }
    }

    /// A unit that is hit, and its idle friends nearby, turn on the attacker even from beyond their acquisition range.
    pub(super) fn call_for_help(&mut self, victim: UnitId, attacker: UnitId) {
        let (unit, now) = (&self.state.units[victim], self.state.time);
        let Some(enemy) = self.state.units.living(attacker) else { return };
        if now < unit.next_call_for_help || !self.are_enemies(unit.owner, enemy.owner) {
            return;
        }
        let (centre, range) = (self.position(unit), self.setup.rules.constants.call_for_help_range.max(0.0));
        let mut helpers = Vec::new();
        self.living.around(centre, range, 1 << unit.owner.0, |body| {
            if body.position.distance_squared(centre) > range * range {
                return;
            }
            let helper = &self.state.units[body.id];
            if matches!(helper.activity, Activity::None) && self.is_watchful(helper) && self.picks_fights(helper) {
                let gap = self.gap(helper, enemy);
                helpers.extend(self.weapon_to_pick(helper, enemy, gap).map(|weapon| (body.id, weapon, gap)));
            }
        });
        self.state.units[victim].next_call_for_help = now + HELP_INTERVAL;
        for (helper, weapon, gap) in helpers {
            self.start_fight(helper, Victim::Unit(attacker), weapon, Some(gap + CHASE_SLACK));
        }
    }
}
