//! What only a script does to a unit.

use super::Sim;
use crate::store::{AbilityFlags, Making, Settings, Statuses, TIMED_LIFE, TimerKind, TypeChanges, Unit};
use crate::trace::EndReason;
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_protocol::UnitId;

impl Sim {
    pub(crate) fn has_script(&self) -> bool {
        self.script.is_some()
    }

    pub fn edit_settings(&mut self, id: UnitId, change: impl FnOnce(&mut Settings)) {
        let Some(mut settings) = self.unit(id).map(|unit| *unit.settings()) else { return };
        change(&mut settings);
        self.store.write_settings(id, settings);
        self.hold_buffs(id);
        self.refresh_stats(id);
    }

    /// Unlike [`Self::add_status`], it is not counted.
    pub fn switch_status(&mut self, id: UnitId, statuses: Statuses, is_on: bool) {
        self.edit_settings(id, |settings| settings.statuses.set(statuses, is_on));
    }

    /// The buffs of a unit that a script has paused do not run out.
    pub fn hold_buffs(&mut self, id: UnitId) {
        let state = &mut self.store.state;
        let Some(unit) = state.units.get_mut(id) else { return };
        let (is_paused, keeps_life) =
            (unit.settings().statuses.contains(Statuses::PAUSED), unit.settings().timed_life_paused);
        for buff in &mut unit.buffs {
            let kinds = [TimerKind::BuffEnds(id, buff.id), TimerKind::BuffPulse(id, buff.id)];
            for (timer, kind) in [&mut buff.timer, &mut buff.pulse].into_iter().zip(kinds) {
                match (is_paused || (keeps_life && buff.id == TIMED_LIFE), timer) {
                    (true, Some(timer)) => state.timers.pause(timer, state.time),
                    (false, Some(timer)) => state.timers.resume(timer, state.time, kind),
                    (_, None) => {}
                }
            }
        }
    }

    /// Ends a buff as if its time had run out, so that taking timed life away kills. False if the unit lacks it.
    pub fn end_buff(&mut self, id: UnitId, buff: ObjectId) -> bool {
        let has_it = self.unit(id).is_some_and(|unit| unit.has_buff(buff));
        if has_it {
            self.expire_buff(id, buff);
        }
        has_it
    }

    pub fn change_type(&mut self, id: UnitId, change: impl FnOnce(&mut TypeChanges)) {
        let Some((mut type_ref, Some(base))) =
            self.unit(id).map(|unit| (unit.type_ref().clone(), self.shared_type(unit.kind())))
        else {
            return;
        };
        change(type_ref.changes.get_or_insert_default());
        type_ref.resolve(base);
        self.store.write_type(id, type_ref);
        self.refresh_stats(id);
    }

    /// Disabling an ability ends a cast of it.
    pub fn set_ability_flags(&mut self, id: UnitId, row: ObjectId, flags: AbilityFlags, is_on: bool) {
        self.atomically(|sim| {
            let unit = sim.unit_mut(id)?;
            let is_cast = unit.cast().is_some_and(|cast| cast.order.row == row);
            unit.ability_mut(row)?.flags.set(flags, is_on);
            if is_cast && is_on && flags.contains(AbilityFlags::DISABLED) {
                sim.end_activity(id, EndReason::Disabled);
            }
            sim.refresh_abilities(id);
            Some(())
        });
    }

    /// Moves a unit to the nearest place where it fits. It keeps its orders.
    pub fn place_unit(&mut self, id: UnitId, at: Vec2) {
        let Some(ignores) = self.unit(id).filter(|_| at.is_finite()).map(|unit| unit.ignores_collision()) else {
            return;
        };
        // It must not stand in its own way.
        self.store.write_ignores_collision(id, true);
        let point = self.unit(id).map_or(at, |unit| self.place_for(unit.unit_type(), unit.stats().statuses, at));
        self.store.write_ignores_collision(id, ignores);
        self.set_position(id, point);
    }

    /// Sends a unit that has walked up to an open gate to its exit. False if it is no such gate.
    pub(crate) fn pass_gate(&mut self, id: UnitId, gate: UnitId) -> bool {
        let is_within = |unit: &Unit, gate: &Unit| match self.gate_area(gate) {
            Some(size) => {
                let (offset, edge) = (self.position(unit) - self.position(gate), unit.unit_type().collision);
                (offset.x.abs() <= size.x / 2.0 + edge && offset.y.abs() <= size.y / 2.0 + edge)
                    || self.outline(gate).gap(self.position(unit)) <= edge + super::WORK_REACH
            }
            None => self.gap(unit, gate) <= self.gate_reach(),
        };
        let is_near = |gate| self.unit(id).is_some_and(|unit| is_within(unit, gate));
        let gate = self.living(gate).filter(|gate| gate.settings().is_gate_open && is_near(gate));
        let Some(exit) = gate.map(|gate| gate.settings().gate_exit) else { return false };
        self.atomically(|sim| {
            sim.place_unit(id, exit);
            sim.finish_task(id);
        });
        true
    }

    fn gate_reach(&self) -> f32 {
        self.rules.constants.follow_range.max(1.0) + 1.0
    }

    /// Makes the place where a creep now stands its post.
    pub fn repost_guard(&mut self, id: UnitId) {
        self.dismiss_guard(id);
        self.post_guard(id, None);
    }

    pub fn wake(&mut self, id: UnitId) {
        if self.unit(id).is_some_and(|unit| unit.is_asleep()) {
            self.set_mood(id, crate::store::Mood::Resting);
        }
    }

    /// With `keeps_present`, only the orders that wait.
    pub fn drop_orders(&mut self, id: UnitId, keeps_present: bool) {
        if keeps_present {
            self.edit(id, |unit| unit.queue.clear());
        } else {
            self.atomically(|sim| sim.stop(id, EndReason::NewOrder));
        }
    }

    /// A swing that is under way does no damage.
    pub fn interrupt_attack(&mut self, id: UnitId) {
        if self.unit(id).is_some_and(|unit| matches!(unit.activity, crate::store::Activity::Fight(_))) {
            self.end_activity(id, EndReason::Disabled);
        }
    }

    /// For a building that is unfinished. `progress` is from 0 to 1.
    pub fn set_construction_progress(&mut self, id: UnitId, progress: f64) {
        match self.living(id).filter(|unit| unit.is_under_construction()).map(|unit| unit.unit_type().build_time) {
            Some(time) if time.seconds() * (1.0 - progress) < 0.001 => self.finish_construction(id),
            Some(_) if progress >= 0.0 => self.atomically(|sim| sim.begin_construction(id, progress)),
            _ => {}
        }
    }

    /// Holds up whatever a building is making.
    pub fn delay_production(&mut self, id: UnitId, delay: Millis) {
        let entry = self.store.state.economy.queues.get_mut(&id).and_then(|queue| queue.first_mut());
        if let Some(ends) = entry.and_then(|entry| entry.ends.as_mut()) {
            *ends += delay;
        }
    }

    /// For a building that is turning into another.
    pub fn set_upgrade_progress(&mut self, id: UnitId, progress: f64) {
        let state = &mut self.store.state;
        let entry = state.economy.queues.get_mut(&id).and_then(|queue| queue.first_mut());
        if let Some(entry) = entry.filter(|entry| entry.making == Making::Upgrade && entry.ends.is_some()) {
            let left = Millis::from_seconds(entry.length.seconds() * (1.0 - progress.clamp(0.0, 1.0)));
            entry.ends = Some(state.time + left.max(gravefire_base::STEP));
        }
    }
}
