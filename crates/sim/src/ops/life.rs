//! Life, mana and stats, and the fire that follows from them.

use super::Sim;
use crate::events::EventKind;
use crate::store::{Mana, Statuses};
use crate::trace::{DeathCause, EndReason, TraceEvent};
use gravefire_protocol::UnitId;

impl Sim {
    /// Zero or less kills, and the dead stay dead. A number that is not one does nothing.
    #[inline]
    pub fn set_life(&mut self, id: UnitId, life: f64) {
        // A unit whose stats have just changed may not be among the regenerating yet.
        self.change_life(id, life, DeathCause::NoLife, false);
    }

    /// Killing the dead does nothing.
    pub fn kill(&mut self, id: UnitId, cause: DeathCause) {
        self.set_life_or_die(id, 0.0, cause);
    }

    /// Does nothing for the dead.
    pub fn heal(&mut self, id: UnitId, amount: f64) {
        if let Some(unit) = self.living(id) {
            self.set_life(id, unit.life() + amount);
        }
    }

    pub(super) fn set_life_or_die(&mut self, id: UnitId, life: f64, cause: DeathCause) {
        let is_listed = self.unit(id).is_some_and(|unit| unit.may_regenerate());
        self.change_life(id, life, cause, is_listed);
    }

    /// The same as [`Self::set_life`], for a unit that is known to be among the regenerating.
    #[inline]
    pub(crate) fn regenerate_to(&mut self, id: UnitId, life: f64) {
        self.change_life(id, life, DeathCause::NoLife, true);
    }

    #[inline]
    fn change_life(&mut self, id: UnitId, life: f64, cause: DeathCause, is_listed: bool) {
        let Some(unit) = self.living(id).filter(|_| !life.is_nan()) else { return };
        let (max_life, before) = (f64::from(unit.stats().max_life), unit.life());
        let health = unit.fire_family().map(|_| unit.health());
        // The margin keeps a sum of many small gains from stopping a hair short of full.
        let life = if life >= max_life - 1e-6 { max_life } else { life.max(0.0) };
        self.store.write_life(id, life);
        if health.is_some() && self.unit(id).map(|unit| unit.health()) != health {
            self.refresh_fire(id);
        }
        if life == 0.0 {
            return self.die(id, cause);
        } else if !is_listed && self.unit(id).is_some_and(|unit| unit.may_regenerate()) {
            self.store.state.regenerating.insert(id);
        }
        if life != before {
            self.notify(EventKind::LifeChanged, id, |_| {});
        }
    }

    pub(crate) fn stop_regenerating(&mut self, id: UnitId) {
        self.store.state.regenerating.remove(&id);
    }

    pub fn set_mana(&mut self, id: UnitId, amount: f64) {
        let Some(before) = self.unit(id).filter(|_| !amount.is_nan()).map(|unit| self.mana(unit)) else { return };
        self.write_mana(id, amount);
        if self.hears(EventKind::ManaChanged) && self.unit(id).is_some_and(|unit| self.mana(unit) != before) {
            self.notify(EventKind::ManaChanged, id, |_| {});
        }
    }

    pub fn add_mana(&mut self, id: UnitId, amount: f64) {
        if let Some(unit) = self.living(id) {
            self.set_mana(id, self.mana(unit) + amount);
        }
    }

    pub(super) fn write_mana(&mut self, id: UnitId, amount: f64) {
        let since = self.state.time;
        self.edit(id, |unit| unit.mana = Mana { amount: amount.clamp(0.0, unit.stats().max_mana.into()), since });
    }

    /// Banks the mana regenerated so far. It must come before anything that changes the rate.
    pub(super) fn settle_mana(&mut self, id: UnitId) {
        if let Some(unit) = self.unit(id) {
            self.write_mana(id, self.mana(unit));
        }
    }

    /// Works a unit's stats out again. Life and mana keep their fractions.
    pub(super) fn refresh_stats(&mut self, id: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        let (old, new) = (*unit.stats(), self.derive_stats(unit));
        if old == new {
            return;
        }
        let scale =
            |value: f64, from: f32, to: f32| if from > 0.0 { value * (f64::from(to) / f64::from(from)) } else { value };
        let (life, mana) =
            (scale(unit.life(), old.max_life, new.max_life), scale(self.mana(unit), old.max_mana, new.max_mana));
        self.atomically(|sim| {
            sim.store.write_stats(id, new);
            sim.write_mana(id, mana);
            // A unit that is dying has no life left, and must not die twice.
            if life > 0.0 {
                sim.set_life(id, life);
            }
            sim.refresh_fire(id);
            sim.statuses_gained(id, new.statuses - old.statuses);
            if old.weapons & !new.weapons != 0 {
                sim.interrupt_attack(id);
            }
        });
    }

    fn statuses_gained(&mut self, id: UnitId, gained: Statuses) {
        let Some(unit) = self.living(id).filter(|_| !gained.is_empty()) else { return };
        let casts_by_itself = unit.cast().and_then(|cast| unit.ability(cast.order.row)).is_some_and(|it| !it.from_item);
        // A hidden unit keeps its cast, since maps cast spells through hidden helpers.
        let must_stop = gained.contains(Statuses::PAUSED)
            || (gained.contains(Statuses::SILENCED) && casts_by_itself)
            || gained.contains(Statuses::POLYMORPHED)
            || (gained.intersects(Statuses::HIDDEN | Statuses::ETHEREAL | Statuses::DISARMED) && unit.cast().is_none());
        if gained.contains(Statuses::STUNNED) {
            self.end_activity(id, EndReason::Stunned);
            self.edit(id, |unit| unit.gesture = None);
        } else if must_stop {
            self.end_activity(id, EndReason::Disabled);
        }
        if gained.contains(Statuses::INVISIBLE) {
            self.edit(id, |unit| unit.detected_by = 0);
        }
        if gained.contains(Statuses::HIDDEN) {
            self.notify(EventKind::Hidden, id, |_| {});
        }
    }

    /// Called when the health byte changes and when construction starts or ends, never by the tick (F6).
    pub(super) fn refresh_fire(&mut self, id: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        let (fire, life) = (self.implied_fire(unit), unit.life());
        if unit.fire != fire {
            self.edit(id, |unit| unit.fire = fire);
            self.record(|| TraceEvent::Fire { unit: id, effect: fire.0, life });
        }
    }
}
