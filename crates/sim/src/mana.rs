//! Mana and its regeneration (B1).

use crate::World;
use crate::unit::Unit;
use gravefire_base::Millis;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

/// Mana as it was when last changed. Nothing depends on it between uses, so its regeneration is worked out on demand.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Mana {
    amount: f64,
    since: Millis,
}

impl World {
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
}
