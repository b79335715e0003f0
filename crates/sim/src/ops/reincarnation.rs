//! Units that only seem to die. Nobody hears of such a death or gains from it, and no spell can use the body.

use super::Sim;
use crate::space::Spiral;
use crate::store::{Place, Source, Store};
use crate::trace::{DeathCause, TraceEvent};
use gravefire_base::Millis;
use gravefire_protocol::UnitId;

impl Store {
    /// The ability that would bring a unit back from this death. Its own come before those of its items.
    pub(super) fn second_life(&self, id: UnitId, cause: DeathCause) -> Option<Source> {
        use DeathCause::{Attack, Host, NoLife, Sacrificed};
        let unit = self.unit(id).filter(|unit| !unit.is_illusion() && !unit.is_reanimated())?;
        let ready = self.working_abilities(unit).filter(|(instance, level)| {
            let passes = || level.ability.questions.check.as_ref().is_none_or(|check| check(self, unit).is_ok());
            level.ability.reincarnation.is_some() && instance.ready_at <= self.state.time && passes()
        });
        let (instance, _) = ready.min_by_key(|(instance, _)| instance.from_item)?;
        self.source_of(unit, instance).filter(|_| matches!(cause, Attack { .. } | NoLife | Host | Sacrificed))
    }
}

impl Sim {
    /// In place of a death.
    pub(super) fn fall(&mut self, id: UnitId, source: Source) {
        let (row, cooldown) = (source.row, source.data().map_or(Millis::ZERO, |level| level.numbers.cooldown));
        self.set_cooldown(id, row, cooldown);
        self.spend_charge(id, row);
        self.edit(id, |unit| unit.reincarnation = Some(Box::new(source.clone())));
        self.end_life(id);
        self.leave_economy(id);
        let Some(at) = self.unit(id).map(|unit| self.position(unit)) else { return };
        source.with_hooks(id, None, |_, casting| {
            self.mark_ground(&casting, at, casting.source.data()?.ability.reincarnation?);
            Some(())
        });
    }

    /// Its time is up.
    pub(crate) fn reincarnate(&mut self, id: UnitId) {
        let Some((unit, source)) = self.unit(id).and_then(|unit| Some((unit, *unit.reincarnation.clone()?))) else {
            return;
        };
        let point = self.free_ground(&mut Spiral::new(self.position(unit), unit.facing), unit.unit_type(), &[]);
        self.atomically(|sim| {
            sim.return_to_life(id, Place::Ground(point));
            sim.post_guard(id, None);
            sim.record(|| TraceEvent::Reincarnated { unit: id, ability: source.row });
            sim.take_effect(id, &source, None, &[]);
        });
    }
}
