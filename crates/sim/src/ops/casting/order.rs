//! Spell orders: finding the row that answers, sharing targets among a group (S4), and autocast (S5).

use crate::ops::Sim;
use crate::ops::orders::Outcomes;
use crate::store::{AbilityInstance, CastOrder, Origin, Sharing, Spell, Statuses, Store, Take, Task, Unit};
use crate::trace::Searcher;
use gravefire_base::ObjectId;
use gravefire_protocol::{Aim, Order, Refusal, Target, UnitId};
use std::collections::BTreeSet;
use std::sync::Arc;

impl Store {
    /// Of several rows that share the string, the first that could be cast now.
    pub(in crate::ops) fn answering_ability<'a>(
        &self,
        unit: &'a Unit,
        order: &Order,
    ) -> Option<(&'a AbilityInstance, &'a Arc<Spell>)> {
        let named = unit.abilities.iter().filter(|instance| order.ability.is_none_or(|wanted| wanted == instance.row));
        let spells = named.filter_map(|instance| Some((instance, instance.spell.as_ref()?)));
        let answering = spells.filter(|(_, spell)| spell.orders.all().any(|name| name == order.name));
        answering.min_by_key(|(instance, spell)| {
            let switches_off =
                unit.autocast == Some(spell.row) && spell.orders.autocast_off.as_ref() == Some(&order.name);
            (!switches_off, self.working_level(unit, instance).is_err(), self.check_caster(unit, instance).is_err())
        })
    }

    /// Why a unit that has no answer to an order refuses it.
    fn lack_of_ability(&self, id: UnitId, order: &Order) -> Refusal {
        let missing = self.unit(id).into_iter().flat_map(|unit| &unit.abilities).filter(|it| !it.is_implemented());
        let mut rows = missing.filter_map(|instance| self.rules.abilities.get(instance.row));
        let is_meant = rows.any(|row| order.ability == Some(row.id) || row.order.as_ref() == Some(&order.name));
        if is_meant { Refusal::NotImplemented } else { Refusal::NoAbility }
    }

    /// Who picks first among a group: the lowest.
    pub(super) fn turn_to_pick(&self, unit: &Unit, instance: &AbilityInstance, order: &Order) -> f64 {
        let sharing = self.working_level(unit, instance).map(|level| level.ability.sharing);
        match order.target {
            _ if sharing == Ok(Sharing::MostInjuredFirst) => unit.life_fraction(),
            Some(Target::Unit(target)) if self.living(target).is_none() => 1.0,
            Some(target) => self.locate(target).map_or(1.0, |(at, _)| self.position(unit).distance(at).into()),
            None => 1.0,
        }
    }
}

impl Sim {
    /// Gives each member's outcome, with those who had first pick first.
    pub(in crate::ops) fn order_spell(&mut self, members: &[UnitId], order: &Order, is_group: bool) -> Outcomes {
        let (mut casters, mut outcomes) = (Vec::new(), Vec::new());
        for &id in members {
            let Some((unit, (instance, spell))) =
                self.living(id).and_then(|it| Some((it, self.answering_ability(it, order)?)))
            else {
                outcomes.push((id, Err(self.lack_of_ability(id, order))));
                continue;
            };
            let (row, is_named) = (spell.row, |name: &Option<String>| name.as_ref() == Some(&order.name));
            if is_named(&spell.orders.turn_off) {
                let is_on = self.is_turned_on(unit, instance);
                if is_on {
                    self.carry_out(id, CastOrder { turns_off: true, ..CastOrder::new(row, Origin::Order) }, order);
                }
                outcomes.push((id, Ok(())));
            } else if !is_named(&spell.orders.cast) {
                let on = is_named(&spell.orders.autocast_on);
                outcomes.push((id, self.switch_autocast(id, row, on, order)));
            } else if is_group && !order.queued && unit.outlasts_group_orders() {
                // Left alone, it neither takes the order nor refuses it. It is doing as told only if this is its spell.
                outcomes.extend((self.order_string(unit).as_deref() == Some(&order.name)).then_some((id, Ok(()))));
            } else {
                casters.push((self.turn_to_pick(unit, instance, order).to_bits(), id, row));
            }
        }
        casters.sort_unstable();
        // Everyone picks before anyone starts, since a spell with no cast point lands at once.
        let (mut taken, mut is_aimed) = (BTreeSet::new(), false);
        let picks: Vec<_> = casters
            .into_iter()
            .map(|(_, id, row)| (id, self.pick(id, row, order, &mut taken, &mut is_aimed)))
            .collect();
        for &(id, pick) in &picks {
            if let Ok(cast) = pick {
                self.carry_out(id, cast, order);
            }
        }
        picks.into_iter().map(|(id, pick)| (id, pick.map(drop))).chain(outcomes).collect()
    }

    fn carry_out(&mut self, id: UnitId, cast: CastOrder, order: &Order) {
        let Some(unit) = self.living(id).filter(|unit| unit.carrier().is_none()) else { return };
        let level = unit.ability(cast.row).and_then(|it| it.spell.as_ref()?.level(self.ability_level(unit, it)));
        let is_free = cast.turns_off || (!order.queued && !unit.has(Statuses::CANNOT_ACT));
        let given = self.given(Some(id), order);
        if !(is_free && level.is_some_and(|level| level.ability.is_instant)) {
            return self.assign(id, Task::Cast(cast), Some(given), order.queued);
        }
        // The handler of this order, or of another member's, may have made the cast impossible.
        if self.goes_on_after(id, |sim| sim.announce_order(id, &given))
            && (cast.turns_off || self.check_cast(id, cast, &BTreeSet::new(), Searcher::Again).is_ok())
        {
            self.cast_instantly(id, cast);
        }
    }

    /// Of a group, only the nearest who can casts at a target that the order names.
    fn pick(
        &mut self,
        id: UnitId,
        row: ObjectId,
        order: &Order,
        taken: &mut BTreeSet<UnitId>,
        is_aimed: &mut bool,
    ) -> Result<CastOrder, Refusal> {
        let mut cast = CastOrder::new(row, Origin::Order);
        let (level, task) = (self.cast_level(id, cast)?, self.unit(id).map(|unit| unit.task));
        let aim = level.ability.aim;
        match (order.target, level.ability.corpses.map(|need| need.take)) {
            (None, _) if aim != Aim::Nothing => return Err(Refusal::NeedsTarget),
            (None, _) => {}
            // A click that lands on a unit aims an area spell at where it stands.
            (Some(target), _) if aim == Aim::Point && !*is_aimed => {
                cast.target = Some(Target::Point(self.locate(target).ok_or(Refusal::BadTarget)?.0));
            }
            (Some(target), _) if aim.takes(target) && !*is_aimed => cast.target = Some(target),
            (Some(Target::Unit(corpse)), Some(Take::OneOrNamed)) if !taken.contains(&corpse) => {
                (cast.corpse, cast.origin) = (Some(corpse), Origin::Named);
            }
            (Some(_), _) => return Err(Refusal::BadTarget),
        }
        // A queued order is checked when its turn comes, from wherever the unit then is.
        if !order.queued || matches!(task, Some(Task::Idle | Task::Hold)) {
            let corpses = self.check_cast(id, cast, taken, Searcher::Order)?;
            cast.corpse = level.corpse_to_approach(&corpses);
            taken.extend(corpses);
        }
        *is_aimed |= cast.target.is_some();
        Ok(cast)
    }

    /// Orders an ability's autocast, or failing that the ability itself, on or off. A refusal changes nothing.
    pub(in crate::ops) fn switch_ability(&mut self, id: UnitId, row: ObjectId, on: bool) {
        let Some(orders) = self.spellbook.get(row).map(|spell| &spell.orders) else { return };
        let name = match (&orders.autocast_on, on) {
            (Some(_), true) => return self.set_autocast(id, Some(row)),
            (Some(_), false) => orders.autocast_off.clone(),
            (None, true) => orders.turn_off.as_ref().and(orders.cast.clone()),
            (None, false) => orders.turn_off.clone(),
        };
        if let Some(name) = name {
            _ = self.issue_order(id, &Order { ability: Some(row), ..Order::new(&name, None) });
        }
    }

    fn switch_autocast(&mut self, id: UnitId, row: ObjectId, on: bool, order: &Order) -> Result<(), Refusal> {
        if on {
            self.cast_level(id, CastOrder::new(row, Origin::Order))?;
            self.set_autocast(id, Some(row));
        } else if self.unit(id).is_some_and(|unit| unit.autocast == Some(row)) {
            self.set_autocast(id, None);
        }
        self.announce_order(id, &self.given(Some(id), order));
        Ok(())
    }

    /// Whether it has found something to do. A failed try is silent.
    pub(crate) fn try_autocast(&mut self, id: UnitId, row: ObjectId) -> bool {
        let mut cast = CastOrder::new(row, Origin::Autocast);
        let (Some(unit), Ok(level)) = (self.unit(id), self.cast_level(id, cast)) else { return false };
        if let Some(hook) = &level.hooks().on_autocast {
            return hook(self, id);
        } else if level.ability.aim != Aim::Nothing {
            let is_ready = unit.ability(row).is_some_and(|instance| self.check_caster(unit, instance).is_ok());
            cast.target = is_ready.then(|| self.autocast_target(unit, &level)).flatten().map(Target::Unit);
            if cast.target.is_none() {
                return false;
            }
        }
        self.try_cast(id, cast, Searcher::Autocast).is_ok()
    }
}
