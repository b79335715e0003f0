//! Life and mana, and what follows from them: regeneration, construction and fire.

use crate::World;
use crate::stats::Stats;
use crate::trace::{DeathCause, Event};
use crate::unit::Unit;
use gravefire_base::{Millis, STEP};
use gravefire_data::fire::{FireOverlays, health_byte};
use gravefire_data::rules::Regeneration;
use gravefire_protocol::{EffectFlags, Refusal, UnitId};
use serde::{Deserialize, Serialize};

/// The share of its life that a building has when construction starts.
const FOUNDATION_LIFE: f64 = 0.1;

/// Mana as it was when last changed. Nothing depends on it between uses, so its regeneration is worked out on demand.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Mana {
    amount: f64,
    since: Millis,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Construction {
    pub remaining: Millis,
}

impl World {
    /// The one writer of life. Zero or less kills, and the dead stay dead.
    pub(crate) fn set_life(&mut self, id: UnitId, life: f64) {
        self.set_life_or_die(id, life, DeathCause::NoLife);
    }

    pub(crate) fn set_life_or_die(&mut self, id: UnitId, life: f64, cause: DeathCause) {
        let Some(unit) = self.state.units.living(id) else { return };
        let (max_life, building) = (f64::from(unit.stats.max_life), self.type_of(unit).building);
        let before = self.health(unit);
        // The margin keeps a sum of many small gains from stopping a hair short of full.
        let life = if life >= max_life - 1e-6 { max_life } else { life.max(0.0) };
        self.state.units[id].life = life;
        if building && self.health(&self.state.units[id]) != before {
            self.refresh_fire(id);
        }
        if life == 0.0 {
            self.die(id, cause);
        } else if self.life_may_drift(&self.state.units[id]) {
            self.state.growing.insert(id);
        }
    }

    /// Whether regeneration or a buff could change its life, now or when the ground or the hour changes.
    fn life_may_drift(&self, unit: &Unit) -> bool {
        let regenerates = self.type_of(unit).regeneration != Regeneration::Never;
        let moves = |rate: f32| rate < 0.0 || (rate > 0.0 && unit.life < f64::from(unit.stats.max_life));
        (regenerates && moves(unit.stats.life_regeneration)) || moves(unit.stats.life_drift)
    }

    /// The one writer of a unit's stats once it is made. Life and mana keep their fractions.
    pub(crate) fn adopt_stats(&mut self, id: UnitId, stats: Stats) {
        let unit = &self.state.units[id];
        let scale =
            |value: f64, from: f32, to: f32| if from > 0.0 { value * (f64::from(to) / f64::from(from)) } else { value };
        let life = scale(unit.life, unit.stats.max_life, stats.max_life);
        let mana = scale(self.mana(unit), unit.stats.max_mana, stats.max_mana);
        self.state.units[id].stats = stats;
        self.set_mana(id, mana);
        self.set_life(id, life);
        self.refresh_fire(id);
    }

    /// Does nothing for the dead.
    pub(crate) fn heal(&mut self, id: UnitId, amount: f64) {
        if let Some(unit) = self.state.units.living(id) {
            self.set_life(id, unit.life + amount);
        }
    }

    /// Healing the unhurt is refused.
    pub(crate) fn check_hurt(&self, unit: &Unit) -> Result<(), Refusal> {
        if self.life_fraction(unit) < 1.0 { Ok(()) } else { Err(Refusal::FullLife) }
    }

    pub(crate) fn health(&self, unit: &Unit) -> u8 {
        health_byte(unit.life as f32, unit.stats.max_life)
    }

    pub(crate) fn life_fraction(&self, unit: &Unit) -> f64 {
        unit.life / f64::from(unit.stats.max_life)
    }

    /// The effect that a unit's life and state call for (F1, F5).
    pub(crate) fn implied_fire(&self, unit: &Unit) -> (u8, EffectFlags) {
        let unit_type = self.type_of(unit);
        let burns = unit_type.building && unit.is_working();
        let effect = if burns { FireOverlays::effect(unit_type.fire_family, self.health(unit)) } else { 0 };
        match self.setup.rules.fire.get(effect).map(|overlay| overlay.slot_mask()) {
            Some(slots) if slots != 0 => (effect, EffectFlags::fire(slots)),
            _ => (0, EffectFlags::default()),
        }
    }

    /// Called when the health byte changes and when construction starts or ends, never by the tick (F6).
    pub(crate) fn refresh_fire(&mut self, id: UnitId) {
        let (effect, flags) = self.implied_fire(&self.state.units[id]);
        let unit = &mut self.state.units[id];
        if unit.effect != effect {
            (unit.effect, unit.effect_flags) = (effect, flags);
            let life = unit.life;
            self.record(|| Event::Fire { unit: id, effect, life });
        }
    }

    pub(crate) fn mana(&self, unit: &Unit) -> f64 {
        let gained = f64::from(self.mana_rate(unit)) * (self.state.time - unit.mana.since).seconds();
        (unit.mana.amount + gained).min(unit.stats.max_mana.into()).max(0.0)
    }

    pub(crate) fn mana_rate(&self, unit: &Unit) -> f32 {
        if unit.is_working() { unit.stats.mana_regeneration } else { 0.0 }
    }

    pub(crate) fn set_mana(&mut self, id: UnitId, amount: f64) {
        let max_mana = self.state.units[id].stats.max_mana;
        self.state.units[id].mana = Mana { amount: amount.clamp(0.0, max_mana.into()), since: self.state.time };
    }

    /// The life that a unit gains in a second by construction or regeneration, here and now (B1).
    pub(crate) fn life_rate(&self, unit: &Unit) -> f64 {
        let unit_type = self.type_of(unit);
        if unit.construction.is_some() {
            return self.life_per_second_built(unit) * self.pace(unit.id);
        }
        let regenerates = match unit_type.regeneration {
            Regeneration::Never => false,
            Regeneration::Always => true,
            Regeneration::OnBlight => self.is_blighted(self.position(unit)),
            Regeneration::ByDay => self.daytime,
            Regeneration::ByNight => !self.daytime,
        };
        let regeneration = if regenerates { unit.stats.life_regeneration } else { 0.0 };
        if unit.is_alive() { f64::from(regeneration) + f64::from(unit.stats.life_drift) } else { 0.0 }
    }

    /// One tick of construction or regeneration.
    pub(crate) fn grow(&mut self, id: UnitId) {
        let unit = &self.state.units[id];
        if unit.construction.is_some() {
            return self.build(id, Millis::from_seconds(STEP.seconds() * self.pace(id)));
        }
        let rate = self.life_rate(unit);
        if !self.life_may_drift(unit) {
            self.state.growing.remove(&id);
        } else if rate != 0.0 {
            self.set_life(id, unit.life + rate * STEP.seconds());
        }
    }

    /// Turns a building that was just made into a site that is `progress` of the way to completion.
    pub(crate) fn begin_construction(&mut self, id: UnitId, progress: f64) {
        let unit_type = self.type_of(&self.state.units[id]);
        let max_life = f64::from(self.state.units[id].stats.max_life);
        let remaining = Millis::from_seconds(unit_type.build_time.seconds() * (1.0 - progress));
        if remaining > Millis::ZERO {
            let built = 1.0 - remaining.seconds() / unit_type.build_time.seconds();
            self.set_construction(id, Some(Construction { remaining }));
            self.set_life(id, max_life * (FOUNDATION_LIFE + (1.0 - FOUNDATION_LIFE) * built));
            self.state.growing.insert(id);
        }
    }

    fn life_per_second_built(&self, site: &Unit) -> f64 {
        (1.0 - FOUNDATION_LIFE) * f64::from(site.stats.max_life) / self.type_of(site).build_time.seconds()
    }

    /// The share of its life that a site would have by now if it had never been hurt.
    pub(crate) fn built_life(&self, site: &Unit) -> f64 {
        let remaining = site.construction.map_or(0.0, |construction| construction.remaining.seconds());
        1.0 - self.life_per_second_built(site) * remaining / f64::from(site.stats.max_life)
    }

    /// Does `work` of a site's build time. Damage taken meanwhile is still there at the end.
    pub(crate) fn build(&mut self, id: UnitId, work: Millis) {
        let Some(unit) = self.state.units.living(id) else { return };
        let Some(Construction { remaining }) = unit.construction else { return };
        self.set_life(id, unit.life + self.life_per_second_built(unit) * work.min(remaining).seconds());
        if work < remaining {
            self.state.units[id].construction = Some(Construction { remaining: remaining - work });
        } else {
            self.record(|| Event::Completed { unit: id });
            self.set_construction(id, None);
            self.announce_building(id);
        }
    }

    fn set_construction(&mut self, id: UnitId, construction: Option<Construction>) {
        self.set_mana(id, self.mana(&self.state.units[id]));
        self.unindex(id);
        self.state.units[id].construction = construction;
        self.index(id);
        self.refresh_fire(id);
        self.refresh_watch(id);
        self.refresh_passives(id);
        self.census_changed(id);
    }
}
