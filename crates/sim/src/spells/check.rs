//! The one check of whether a spell can be cast. It serves orders, autocast, buttons and the moment before the effect.

use super::cast::{CastOrder, Origin};
use super::{Level, Spell};
use crate::World;
use crate::corpses::{CorpseNeed, CorpseQuery, Take};
use crate::orders::Task;
use crate::trace::{Detail, Event, Searcher};
use crate::unit::Unit;
use gravefire_protocol::{Refusal, UnitId};
use std::collections::BTreeSet;

pub(super) static NONE_TAKEN: BTreeSet<UnitId> = BTreeSet::new();

impl World {
    /// All of the check but the search for corpses.
    pub(crate) fn check_caster(&self, unit: &Unit, spell: &Spell) -> Result<(), Refusal> {
        let level = self.working_level(unit, spell)?;
        level.ability.check(self, unit)?;
        if unit.known_spell(spell.row).is_some_and(|known| self.state.time < known.ready_at) {
            Err(Refusal::Cooldown)
        } else if self.mana(unit) < f64::from(level.numbers.mana_cost) {
            Err(Refusal::NoMana)
        } else {
            Ok(())
        }
    }

    /// Gives the corpses that the spell would use. A lack of them is reported before any other (R2, K2).
    pub(super) fn check_cast(
        &mut self,
        id: UnitId,
        order: CastOrder,
        taken: &BTreeSet<UnitId>,
        searcher: Searcher,
    ) -> Result<Vec<UnitId>, Refusal> {
        let unit = &self.state.units[id];
        let spell = self.setup.spellbook.get(order.row).ok_or(Refusal::NoAbility)?;
        let level = self.working_level(unit, spell)?;
        let ready = self.check_caster(unit, spell);
        if let Some(target) = order.target {
            ready?;
            self.check_target(unit, level, target)?;
        }
        let Some(need) = level.ability.corpses() else { return ready.map(|()| Vec::new()) };
        if searcher == Searcher::Autocast {
            // Nobody hears why an autocast failed, so the cheap reasons may come first.
            ready?;
        }
        let query = self.corpse_query(unit, level, need, order.origin, taken);
        let still_usable = |&corpse: &UnitId| {
            self.state.units.get(corpse).is_some_and(|corpse| self.unusable(&query, corpse).is_none())
        };
        let corpses = match order.corpse.filter(still_usable) {
            Some(corpse) => vec![corpse],
            None if order.origin == Origin::Named => Vec::new(),
            None => {
                let corpses = self.find_corpses(&query);
                if self.trace.detail == Detail::Explanations {
                    let ((candidates, unlisted), radius) = (self.explain_search(&query, &corpses), query.need.radius);
                    self.record(|| Event::Search {
                        unit: id,
                        ability: order.row,
                        searcher,
                        radius,
                        candidates,
                        unlisted,
                    });
                }
                corpses
            }
        };
        if corpses.is_empty() { Err(Refusal::NoCorpse) } else { ready.map(|()| corpses) }
    }

    pub(super) fn corpse_query<'a>(
        &self,
        unit: &'a Unit,
        level: &Level,
        mut need: CorpseNeed,
        origin: Origin,
        taken: &'a BTreeSet<UnitId>,
    ) -> CorpseQuery<'a> {
        let unit_type = self.type_of(unit);
        if origin == Origin::Autocast {
            need.radius = need.radius.min(unit_type.acquisition_range);
        }
        let rooted = unit_type.speed == 0.0 || (origin == Origin::Autocast && unit.task == Task::Hold);
        let fixed_range = (rooted && !matches!(need.take, Take::UpTo(_))).then_some(level.numbers.range);
        CorpseQuery { caster: unit, need, mask: level.numbers.targets, fixed_range, taken }
    }
}
