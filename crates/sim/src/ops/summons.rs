//! The one path by which a unit becomes a summon (R3, R4), and the limits on summons (R6, O2).

use super::{Casting, Sim};
use crate::events::EventKind;
use crate::space::Spiral;
use crate::store::{Buff, Gesture, GestureKind, Summon, SummonTerms, Unit};
use crate::trace::DeathCause;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_protocol::UnitId;
use std::f32::consts::FRAC_PI_2;

/// How long a unit takes to climb out of the ground. It takes orders meanwhile, but picks no fight.
const RISING_TIME: Millis = Millis(1000);

impl Sim {
    /// Makes a summon of each type in turn, at a point or on the nearest free ground.
    pub fn summon(
        &mut self,
        casting: &Casting<'_>,
        (at, facing): (Vec2, f32),
        kinds: impl IntoIterator<Item = ObjectId>,
        terms: SummonTerms,
    ) -> Vec<UnitId> {
        // Each ring starts at the side, so that two summons stand abreast.
        let mut spiral = Spiral::new(self.board.terrain.nearest_point(at), facing + FRAC_PI_2);
        self.atomically(|sim| {
            let make = |kind: ObjectId| {
                let unit_type = sim.rules.units.get(kind)?;
                let (point, autocast) = (sim.free_ground(&mut spiral, unit_type, &[]), unit_type.default_autocast);
                let id = sim.insert_living(kind, casting.player(), point, facing, &[])?;
                sim.set_autocast(id, autocast);
                sim.bind_summon(id, casting, terms);
                sim.show_rising(id);
                Some(id)
            };
            kinds.into_iter().filter_map(make).collect()
        })
    }

    /// Makes a living unit that is no summon the caster's summon. The caster may be dead, or gone.
    pub fn bind_summon(&mut self, id: UnitId, casting: &Casting<'_>, terms: SummonTerms) {
        let caster = casting.caster;
        let master = self.living(caster).map(|_| caster);
        let terms = SummonTerms { dies_with_caster: terms.dies_with_caster && master.is_some(), ..terms };
        if id == caster || self.living(id).is_none_or(Unit::is_summoned) {
            return;
        }
        self.atomically(|sim| {
            let summon = Summon { row: casting.row(), caster: master, since: sim.state.time, terms };
            sim.store.write_summon(id, Some(summon));
            if let Some(master) = sim.living_mut(caster) {
                master.minions.push(id);
            }
            if let Some(lifetime) = terms.lifetime {
                sim.add_timed_life(id, lifetime);
            }
            if let Some(buff) = casting.summon_buff {
                sim.add_buff(id, Buff::new(buff), None);
            }
            if terms.reanimated {
                sim.set_corpse_flags(id, true, true);
            }
            sim.refresh_abilities(id);
            sim.notify(EventKind::Summoned, id, |event| event.other = Some(caster));
        });
    }

    pub(super) fn show_rising(&mut self, id: UnitId) {
        let start = self.state.time;
        self.edit(id, |unit| unit.gesture = Some(Gesture { kind: GestureKind::Rise, start, end: start + RISING_TIME }));
    }

    /// Holds a player to the limit on living summons of one type, whatever made them.
    pub fn enforce_type_limit(&mut self, player: PlayerId, kind: ObjectId) {
        let summons = self.index.summons.iter().filter_map(|&id| self.unit(id));
        let counted = summons.filter(|unit| unit.owner() == player && unit.kind() == kind).map(|unit| unit.id);
        self.kill_oldest(counted.collect(), self.rules.constants.summon_limit);
    }

    /// Holds a caster to a number of living summons made by one row.
    pub fn enforce_caster_limit(&mut self, caster: UnitId, row: ObjectId, limit: u32) {
        let minions = self.unit(caster).into_iter().flat_map(|caster| caster.minions.iter().copied());
        self.kill_oldest(minions.filter(|&id| self.summoned_by(id) == Some(row)).collect(), limit);
    }

    fn kill_oldest(&mut self, mut summons: Vec<UnitId>, limit: u32) {
        summons.sort_by_key(|&id| (self.unit(id).and_then(|unit| Some(unit.summon()?.since)), id));
        // One death may take bound summons with it, and those need no other to die in their place.
        let mut living = summons.len();
        self.atomically(|sim| {
            for (place, &id) in summons.iter().enumerate() {
                let Some(unit) = sim.living(id).filter(|_| living > limit as usize) else { continue };
                let had_minions = !unit.minions.is_empty();
                living -= 1;
                sim.kill(id, DeathCause::OverLimit { limit });
                if had_minions {
                    living = summons[place..].iter().filter(|&&id| sim.living(id).is_some()).count();
                }
            }
        });
    }

    /// A dead summon stops counting, and a dead caster takes its bound summons with it.
    pub(super) fn release_summons_at_death(&mut self, id: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        let minions = unit.minions.clone();
        if let Some(&summon @ Summon { caster: Some(caster), .. }) = unit.summon() {
            self.store.write_summon(id, Some(Summon { caster: None, ..summon }));
            self.edit(caster, |caster| caster.minions.retain(|&minion| minion != id));
        }
        for minion in minions {
            if self.unit(minion).and_then(Unit::summon).is_some_and(|summon| summon.terms.dies_with_caster) {
                self.kill(minion, DeathCause::CasterDied);
            }
        }
    }
}
