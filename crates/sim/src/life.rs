//! Life: its one writer, and regeneration.

use crate::World;
use crate::stats::Stats;
use crate::trace::DeathCause;
use crate::unit::Unit;
use gravefire_base::{Millis, STEP};
use gravefire_data::fire::health_byte;
use gravefire_data::rules::Regeneration;
use gravefire_protocol::{Refusal, UnitId};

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
}
