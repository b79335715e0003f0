//! Spell orders: finding the row that answers, sharing corpses among a group (S4), and autocast (S5).

use super::cast::{CastOrder, Origin};
use super::{Level, Sharing, Spell};
use crate::World;
use crate::corpses::Take;
use crate::orders::Task;
use crate::trace::Searcher;
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{Aim, Order, Refusal, Target, UnitId};
use std::collections::BTreeSet;

impl World {
    /// Gives each member's outcome, with those who had first pick first.
    pub(crate) fn order_spell(
        &mut self,
        members: &[UnitId],
        order: &Order,
        group: bool,
    ) -> Vec<(UnitId, Result<(), Refusal>)> {
        let book = self.setup.spellbook.clone();
        let (mut casters, mut outcomes) = (Vec::new(), Vec::new());
        for &id in members {
            let unit = &self.state.units[id];
            let Some(spell) = self.answering_spell(unit, order).and_then(|spell| book.get(spell.row)) else {
                outcomes.push((id, Err(Refusal::NoAbility)));
                continue;
            };
            if spell.orders.undo.as_ref() == Some(&order.name) {
                self.remove_buff(id, spell.row);
                outcomes.push((id, Ok(())));
            } else if spell.orders.cast.as_ref() != Some(&order.name) {
                outcomes.push((id, self.switch_autocast(id, spell, spell.orders.on.as_ref() == Some(&order.name))));
            } else if group && !order.queued && self.outlasts_group_orders(unit) {
                // Left alone, it neither takes the order nor refuses it. It is doing as told only if this is its spell.
                outcomes.extend((self.order_string(unit).as_deref() == Some(&order.name)).then_some((id, Ok(()))));
            } else {
                let sharing = self.working_level(unit, spell).map(|level| level.ability.sharing());
                let need = match order.target {
                    _ if sharing == Ok(Sharing::MostInjuredFirst) => self.life_fraction(unit),
                    Some(Target::Unit(target)) if self.state.units[target].is_alive() => {
                        self.position(unit).distance(self.position(&self.state.units[target])).into()
                    }
                    _ => 1.0,
                };
                casters.push((need.to_bits(), id, spell));
            }
        }
        casters.sort_by_key(|&(need, id, _)| (need, id));

        // Everyone picks before anyone starts, since a spell with no cast point lands at once.
        let mut taken = BTreeSet::new();
        let picks: Vec<_> =
            casters.into_iter().map(|(_, id, spell)| (id, self.pick(id, spell, order, &mut taken))).collect();
        for &(id, pick) in &picks {
            if let (Ok(cast), Some(_)) = (pick, self.state.units.living(id)) {
                let unit = &self.state.units[id];
                let level = book.get(cast.row).and_then(|spell| self.working_level(unit, spell).ok());
                match level.filter(|level| level.ability.is_instant() && !order.queued && !unit.is_stunned()) {
                    Some(level) => self.release(id, cast, level, &[]),
                    None => self.give_task(id, Task::Cast(cast), order.queued),
                }
            }
        }
        picks.into_iter().map(|(id, pick)| (id, pick.map(drop))).chain(outcomes).collect()
    }

    /// Of several rows that share the string, the first that could be cast now.
    fn answering_spell(&self, unit: &Unit, order: &Order) -> Option<&Spell> {
        let rows =
            unit.spells.iter().map(|known| known.row).filter(|&row| order.ability.is_none_or(|wanted| wanted == row));
        let spells = rows.filter_map(|row| self.setup.spellbook.get(row));
        let answering = spells.filter(|spell| spell.orders.all().any(|name| name == order.name));
        let switches_off =
            |spell: &Spell| unit.autocast == Some(spell.row) && spell.orders.off.as_ref() == Some(&order.name);
        answering.min_by_key(|spell| {
            (!switches_off(spell), self.working_level(unit, spell).is_err(), self.check_caster(unit, spell).is_err())
        })
    }

    fn pick(
        &mut self,
        id: UnitId,
        spell: &Spell,
        order: &Order,
        taken: &mut BTreeSet<UnitId>,
    ) -> Result<CastOrder, Refusal> {
        let unit = &self.state.units[id];
        let level = self.working_level(unit, spell)?;
        let mut cast = match (order.target, level.ability.corpses().map(|need| need.take)) {
            (None, _) if level.ability.aim() == Aim::Unit => return Err(Refusal::NeedsTarget),
            (None, _) => CastOrder::new(spell.row, Origin::Order),
            // Of a group, only the nearest who can casts on a living target.
            (Some(Target::Unit(target)), _) if level.ability.aim() == Aim::Unit && !taken.contains(&target) => {
                CastOrder { target: Some(target), ..CastOrder::new(spell.row, Origin::Order) }
            }
            (Some(Target::Unit(corpse)), Some(Take::OneOrNamed)) if !taken.contains(&corpse) => {
                CastOrder { corpse: Some(corpse), ..CastOrder::new(spell.row, Origin::Named) }
            }
            (Some(_), _) => return Err(Refusal::BadTarget),
        };
        // A queued order is checked when its turn comes, from wherever the unit then is.
        if !order.queued || matches!(unit.task, Task::Idle | Task::Hold) {
            let corpses = self.check_cast(id, cast, taken, Searcher::Order)?;
            cast.corpse = level.corpse_to_approach(&corpses);
            taken.extend(corpses);
        }
        taken.extend(cast.target);
        Ok(cast)
    }

    fn switch_autocast(&mut self, id: UnitId, spell: &Spell, on: bool) -> Result<(), Refusal> {
        if on {
            self.working_level(&self.state.units[id], spell)?;
            self.set_autocast(id, Some(spell.row));
        } else if self.state.units[id].autocast == Some(spell.row) {
            self.set_autocast(id, None);
        }
        Ok(())
    }

    /// A unit has one autocast at a time, so this replaces any other.
    pub(crate) fn set_autocast(&mut self, id: UnitId, row: Option<ObjectId>) {
        let unit = &mut self.state.units[id];
        unit.autocast = row.filter(|&row| unit.known_spell(row).is_some() && self.setup.spellbook.can_autocast(row));
        self.refresh_watch(id);
    }

    /// A failed try is silent.
    pub(crate) fn try_autocast(&mut self, id: UnitId, row: ObjectId) -> bool {
        let (unit, mut cast) = (&self.state.units[id], CastOrder::new(row, Origin::Autocast));
        let Some(spell) = self.setup.spellbook.get(row) else { return false };
        if let Some(level) = self.working_level(unit, spell).ok().filter(|level| level.ability.aim() == Aim::Unit) {
            cast.target = self.check_caster(unit, spell).ok().and_then(|()| self.autocast_target(unit, level));
            if cast.target.is_none() {
                return false;
            }
        }
        self.try_cast(id, cast, Searcher::Autocast).is_ok()
    }
}

impl Level {
    /// Of the corpses that a check found, the one that the caster must walk to.
    pub(super) fn corpse_to_approach(&self, found: &[UnitId]) -> Option<UnitId> {
        found
            .first()
            .copied()
            .filter(|_| self.ability.corpses().is_some_and(|need| !matches!(need.take, Take::UpTo(_))))
    }
}
