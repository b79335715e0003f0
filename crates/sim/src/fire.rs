//! Which fire a building shows (F1 to F6).

use crate::World;
use crate::trace::Event;
use crate::unit::Unit;
use gravefire_data::fire::FireOverlays;
use gravefire_protocol::{EffectFlags, UnitId};

impl World {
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
}
