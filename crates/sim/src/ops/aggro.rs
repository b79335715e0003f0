//! How a unit that is hurt, and those near it, turn on the attacker; and the moods of creeps.

use super::Sim;
use crate::store::{Activity, AttackWarning, Buff, Guard, Mood, SLEEP, Task, TimerKind, Victim};
use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::{Alert, UnitId};

/// How much the gap to a picked target may grow before the chase is dropped.
const CHASE_SLACK: f32 = 250.0;
const HELP_INTERVAL: Millis = Millis(2000);
/// How often a creep decides whether to sleep or go home. It is longer than a unit takes to look round for enemies.
const GUARD_INTERVAL: Millis = Millis(500);
/// A creep this near its post will settle beside whoever stands on it.
const POST_RADIUS: f32 = 64.0;

impl Sim {
    /// Takes on a target that the unit has picked from this far off.
    pub(crate) fn pick_fight(&mut self, id: UnitId, target: UnitId, weapon: u8, distance: f32) {
        self.start_fight(id, Victim::Unit(target), weapon, Some(distance + CHASE_SLACK));
    }

    pub(super) fn react_to_damage(&mut self, id: UnitId, attacker: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        if unit.is_guard() {
            self.provoke(id, attacker);
        } else {
            self.glimpse(unit.owner(), attacker);
            self.call_for_help(id, attacker);
        }
        self.warn_of_attack(id, attacker);
    }

    /// A unit that is hit, and its idle friends nearby, turn on the attacker even from beyond their acquisition range.
    fn call_for_help(&mut self, victim: UnitId, attacker: UnitId) -> Option<()> {
        let (unit, enemy, now) = (self.unit(victim)?, self.living(attacker)?, self.state.time);
        if now < unit.next_call_for_help || !self.are_enemies(unit.owner(), enemy.owner()) {
            return None;
        }
        let (centre, range) = (self.position(unit), self.rules.constants.call_for_help_range.max(0.0));
        let mut helpers = Vec::new();
        self.index.living.near(centre, range, 1 << unit.owner().0, |body| {
            if body.position.distance_squared(centre) <= range * range
                && let Some(helper) = self.unit(body.id)
                && matches!(helper.activity, Activity::None)
                && self.is_watchful(helper)
                && helper.picks_fights()
            {
                let gap = self.gap(helper, enemy);
                helpers.extend(self.weapon_to_pick(helper, enemy, gap).map(|weapon| (body.id, weapon, gap)));
            }
        });
        self.unit_mut(victim)?.next_call_for_help = now + HELP_INTERVAL;
        helpers.into_iter().for_each(|(helper, weapon, gap)| self.pick_fight(helper, attacker, weapon, gap));
        Some(())
    }

    /// Warns the victim's owner and its allies, unless they were just told of a fight near by.
    fn warn_of_attack(&mut self, victim: UnitId, attacker: UnitId) -> Option<()> {
        let (unit, now, constants) = (self.unit(victim)?, self.state.time, &self.rules.constants.economy);
        let (owner, at, range) = (unit.owner(), self.position(unit), constants.attack_alert_range);
        let is_known =
            |warning: &AttackWarning| now < warning.until && warning.at.distance_squared(at) <= range * range;
        if unit.settings().raises_no_alarm
            || self.state.economy.accounts.get(&owner)?.warnings.iter().any(is_known)
            || self.owner(attacker).is_some_and(|attacker| !self.are_enemies(owner, attacker))
        {
            return None;
        }
        let warning = AttackWarning { at, until: now + constants.attack_alert_delay };
        let is_town = unit.unit_type().building || unit.unit_type().worker;
        let warnings = &mut self.store.state.economy.accounts.get_mut(&owner)?.warnings;
        warnings.retain(|warning| now < warning.until);
        warnings.push(warning);
        self.alert(owner, if is_town { Alert::TownAttacked } else { Alert::UnitAttacked }, victim);
        let allies: Vec<PlayerId> =
            self.players().filter(|&other| other != owner && self.are_allies(other, owner)).collect();
        allies.into_iter().for_each(|ally| self.alert(ally, Alert::AllyAttacked, victim));
        Some(())
    }

    /// Makes the place where a creep stands its post. It does nothing for any other unit.
    pub(super) fn post_guard(&mut self, id: UnitId, resting_range: Option<f32>) {
        let Some(unit) = self.living(id).filter(|unit| self.board.is_creep(unit.owner()) && unit.stats().speed > 0.0)
        else {
            return;
        };
        let (post, facing, state) = (self.position(unit), unit.facing, &mut self.store.state);
        let timer = state.timers.start(state.time, GUARD_INTERVAL, TimerKind::Guard(id));
        self.edit(id, |unit| {
            unit.guard = Some(Box::new(Guard { post, facing, resting_range, mood: Mood::Resting, timer }))
        });
        self.refresh_stats(id);
    }

    /// A creep no longer keeps to its camp.
    pub fn dismiss_guard(&mut self, id: UnitId) {
        if let Some(guard) = self.unit_mut(id).and_then(|unit| unit.guard.take()) {
            self.store.state.timers.cancel(Some(guard.timer));
            self.remove_buffs(id, |buff| buff.id == SLEEP && guard.mood == Mood::Asleep);
            self.refresh_stats(id);
        }
    }

    pub(crate) fn restart_guard_timer(&mut self, id: UnitId, from: Millis) {
        let state = &mut self.store.state;
        if let Some(guard) = state.units.get_mut(id).and_then(|unit| unit.guard.as_mut()) {
            guard.timer = state.timers.start(from, GUARD_INTERVAL, TimerKind::Guard(id));
        }
    }

    pub(crate) fn set_mood(&mut self, id: UnitId, mood: Mood) {
        let stays_up = mood == Mood::Asleep && self.owner(id).is_some_and(|it| !self.player_terms(it).creeps_sleep);
        let mood = if stays_up { Mood::Resting } else { mood };
        let Some(guard) = self.unit_mut(id).and_then(|unit| unit.guard.as_mut()) else { return };
        let before = std::mem::replace(&mut guard.mood, mood);
        if std::mem::discriminant(&before) == std::mem::discriminant(&mood) {
            return;
        } else if mood == Mood::Asleep {
            self.add_buff(id, Buff::new(SLEEP), None);
        } else if before == Mood::Asleep {
            self.remove_buff(id, SLEEP);
        }
        self.refresh_stats(id);
    }

    pub(crate) fn send_guard_home(&mut self, id: UnitId) {
        if let Some(point) = self.unit(id).and_then(|unit| Some(unit.guard.as_ref()?.post)) {
            self.give_task(id, Task::Move { point, crowd_radius: POST_RADIUS }, false);
            self.set_mood(id, Mood::Returning);
        }
    }

    /// A creep has been hit.
    fn provoke(&mut self, id: UnitId, attacker: UnitId) -> Option<()> {
        let (unit, foe) = (self.unit(id)?, self.living(attacker)?);
        let guard = unit.guard.as_ref().filter(|_| self.are_enemies(unit.owner(), foe.owner()))?;
        let is_far = self.position(unit).distance(guard.post) > self.rules.constants.guard.distance;
        match guard.mood {
            Mood::Returning if is_far => None,
            Mood::Roused { .. } => self.rouse(id, attacker),
            _ => self.rouse_camp(id, attacker),
        }
    }

    /// Those who answer do not call in turn, so that one fight cannot wake a whole map.
    pub(crate) fn rouse_camp(&mut self, caller: UnitId, foe: UnitId) -> Option<()> {
        let unit = self.unit(caller)?;
        let near = self.living_within(self.position(unit), self.rules.constants.guard.help_range).into_iter();
        let answers = |other: &&crate::store::Unit| {
            let rests = other.guard.as_ref().is_some_and(|guard| matches!(guard.mood, Mood::Resting | Mood::Asleep));
            rests && other.owner() == unit.owner()
        };
        let camp: std::collections::BTreeSet<UnitId> = near.filter(answers).map(|it| it.id).chain([caller]).collect();
        camp.into_iter().for_each(|id| _ = self.rouse(id, foe));
        Some(())
    }

    /// One that cannot see its foe goes to where the foe stood, so that it cannot be shot for nothing from the dark.
    fn rouse(&mut self, id: UnitId, foe: UnitId) -> Option<()> {
        self.set_mood(id, Mood::Roused { since: self.state.time, idle: false });
        let (unit, point) = (self.unit(id)?, self.position(self.living(foe)?));
        if matches!(unit.activity, Activity::None) && !matches!(unit.task, Task::AttackMove { .. }) {
            self.give_task(id, Task::AttackMove { point, crowd_radius: POST_RADIUS }, false);
        }
        Some(())
    }
}
