//! Life, mana and fire: what they are now, and how fast they change.

use crate::store::{Store, Unit};
use gravefire_base::{STEP, Vec2};
use gravefire_data::fire::{FireFamily, FireOverlays};
use gravefire_data::rules::Regeneration;
use gravefire_protocol::{EffectFlags, Refusal, UnitId};

/// The share of its life that a building has when construction starts.
pub(crate) const FOUNDATION_LIFE: f64 = 0.1;

impl Unit {
    /// Healing the unhurt is refused.
    pub fn check_hurt(&self) -> Result<(), Refusal> {
        if self.life_fraction() < 1.0 { Ok(()) } else { Err(Refusal::FullLife) }
    }

    /// Whether regeneration or a buff could change its life, now or when the ground or the hour changes.
    #[inline]
    pub(crate) fn may_regenerate(&self) -> bool {
        let (stats, regenerates) = (self.stats(), self.unit_type().regeneration != Regeneration::Never);
        let moves = |rate: f32| rate < 0.0 || (rate > 0.0 && self.life() < f64::from(stats.max_life));
        (regenerates && moves(stats.life_regeneration)) || moves(stats.life_per_second)
    }

    /// `None` for a unit that never burns.
    #[inline]
    pub(crate) fn fire_family(&self) -> Option<FireFamily> {
        let unit_type = self.unit_type();
        self.stats().burns_as.or(unit_type.building.then_some(unit_type.fire_family))
    }

    pub(crate) fn mana_rate(&self) -> f32 {
        if self.is_working() { self.stats().mana_regeneration } else { 0.0 }
    }

    /// The life that a site gains for each second of its build time.
    pub(crate) fn life_per_second_built(&self) -> f64 {
        (1.0 - FOUNDATION_LIFE) * f64::from(self.stats().max_life) / self.unit_type().build_time.seconds()
    }
}

impl Store {
    pub fn mana(&self, unit: &Unit) -> f64 {
        let gained = f64::from(unit.mana_rate()) * (self.state.time - unit.mana.since).seconds();
        (unit.mana.amount + gained).min(unit.stats().max_mana.into()).max(0.0)
    }

    /// The life that a unit gains in a second by construction or regeneration, here and now (B1).
    #[inline]
    pub fn life_rate(&self, unit: &Unit) -> f64 {
        if unit.is_under_construction() {
            return unit.life_per_second_built() * self.build_speed(unit.id);
        }
        let regenerates = match unit.unit_type().regeneration {
            Regeneration::Never => false,
            Regeneration::Always => true,
            Regeneration::OnBlight => self.is_blighted(self.position(unit)),
            Regeneration::ByDay => self.index.is_daytime,
            Regeneration::ByNight => !self.index.is_daytime,
        };
        let regeneration = if regenerates { unit.stats().life_regeneration } else { 0.0 };
        if unit.is_alive() { f64::from(regeneration) + f64::from(unit.stats().life_per_second) } else { 0.0 }
    }

    /// How many seconds of its build time a site gains in a second.
    pub(crate) fn build_speed(&self, id: UnitId) -> f64 {
        let Some(site) = self.state.economy.sites.get(&id) else { return 1.0 };
        if !site.by_hand {
            let hurried = site.length.zip(self.unit(id));
            return hurried.map_or(1.0, |(own, unit)| unit.unit_type().build_time.seconds() / own.max(STEP).seconds());
        }
        let helpers = site.crew.iter().skip(1).filter_map(|&helper| self.repair_of(self.unit(helper)?));
        if site.crew.is_empty() { 0.0 } else { 1.0 + helpers.map(|repair| f64::from(repair.helper_pace)).sum::<f64>() }
    }

    #[inline]
    pub fn is_blighted(&self, point: Vec2) -> bool {
        self.state.economy.blight.contains(self.board.terrain.corner_index(point))
    }

    pub fn is_daytime(&self) -> bool {
        self.index.is_daytime
    }

    pub fn hour(&self) -> f64 {
        self.rules.constants.hour_at(self.day_time())
    }

    /// The overlay that a unit's life and state call for (F1, F5).
    pub(crate) fn implied_fire(&self, unit: &Unit) -> (u8, EffectFlags) {
        let effect = unit.fire_family().filter(|_| unit.is_working());
        let effect = effect.map_or(0, |family| FireOverlays::effect(family, unit.health()));
        match self.rules.fire.get(effect).map(|overlay| overlay.slot_mask()) {
            Some(slots) if slots != 0 => (effect, EffectFlags::fire(slots)),
            _ => (0, EffectFlags::default()),
        }
    }
}
