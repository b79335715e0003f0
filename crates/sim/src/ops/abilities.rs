//! Giving, taking and changing a unit's abilities, and keeping their timers.

use super::Sim;
use crate::store::{AbilityInstance, TimerKind};
use crate::trace::{Detail, EndReason, TraceEvent};
use gravefire_base::{Millis, ObjectId, PlayerId, STEP};
use gravefire_data::Problem;
use gravefire_protocol::UnitId;
use std::sync::Arc;

/// How many numbers an ability may remember for one unit.
const MAX_STATE: usize = 256;

impl Sim {
    /// A row that is not implemented is kept too, and works once it is. False if the unit had it, or the rules lack it.
    pub fn add_ability(&mut self, id: UnitId, row: ObjectId) -> bool {
        self.atomically(|sim| {
            let is_added = sim.rules.abilities.get(row).is_some() && sim.insert_ability(id, row, false);
            sim.refresh_abilities(id);
            is_added
        })
    }

    /// A cast of it ends. Buffs that it has given stay.
    pub fn remove_ability(&mut self, id: UnitId, row: ObjectId) {
        self.atomically(|sim| {
            sim.delete_ability(id, row);
            sim.refresh_abilities(id);
        });
    }

    pub(super) fn insert_ability(&mut self, id: UnitId, row: ObjectId, from_item: bool) -> bool {
        let instance = AbilityInstance { from_item, ..AbilityInstance::new(row, &self.spellbook) };
        let Some(unit) = self.unit_mut(id) else { return false };
        match unit.ability_mut(row) {
            // One that an item had lent becomes its own.
            Some(had) => !from_item && std::mem::take(&mut had.from_item),
            None => {
                unit.abilities.push(instance);
                true
            }
        }
    }

    pub(super) fn delete_ability(&mut self, id: UnitId, row: ObjectId) {
        let Some(unit) = self.unit(id) else { return };
        let level = unit.ability(row).and_then(|instance| instance.spell.as_ref()?.level(1));
        let was_hold = level.is_some_and(|level| level.ability.corpse_capacity + level.ability.passenger_capacity > 0);
        let is_lent = unit.items().filter_map(|(_, item)| self.rules.items.get(self.item(item)?.kind));
        let is_lent = is_lent.into_iter().any(|item| item.abilities.contains(&row));
        if unit.cast().is_some_and(|cast| cast.order.row == row) {
            self.end_activity(id, EndReason::Disabled);
        }
        self.announce_stop(id, row);
        let Some(unit) = self.store.state.units.get_mut(id) else { return };
        unit.autocast = unit.autocast.filter(|&autocast| autocast != row);
        for instance in unit.abilities.extract_if(.., |instance| instance.row == row) {
            self.store.state.timers.cancel(instance.timer);
        }
        self.store.refresh_watch(id);
        if is_lent {
            self.insert_ability(id, row, true);
        }
        let capacity = self.unit(id).map(|unit| self.capacity(unit, |it| it.corpse_capacity + it.passenger_capacity));
        if was_hold && capacity == Some(0) {
            self.unload_all(id);
        }
    }

    pub fn set_ability_level(&mut self, id: UnitId, row: ObjectId, level: u32) {
        let most = self.rules.abilities.get(row).map_or(1, |row| row.level_count);
        self.edit_ability(id, row, |instance| {
            let before = std::mem::replace(&mut instance.level, level.clamp(1, most));
            instance.has_started &= instance.level == before;
        });
        self.refresh_abilities(id);
    }

    /// Pays for a use that is no cast, such as an arrow, in mana and cooldown.
    pub fn pay_for(&mut self, casting: &super::Casting<'_>) {
        self.atomically(|sim| {
            sim.add_mana(casting.caster, (-casting.numbers.mana_cost).into());
            sim.set_cooldown(casting.caster, casting.row(), casting.numbers.cooldown);
        });
    }

    /// With zero, it is ready.
    pub fn set_cooldown(&mut self, id: UnitId, row: ObjectId, remaining: Millis) {
        let ready_at = self.state.time + remaining;
        self.edit_ability(id, row, |instance| instance.ready_at = ready_at);
    }

    /// Gives one unit's ability its own text for a column of the row, such as `DataA1`. A value that the row could not
    /// have is refused.
    pub fn set_ability_field(&mut self, id: UnitId, row: ObjectId, column: &str, text: &str) -> Result<(), Problem> {
        let Some(instance) = self.unit(id).and_then(|unit| unit.ability(row)) else { return Ok(()) };
        let mut overrides = instance.overrides.clone();
        Arc::make_mut(overrides.get_or_insert_default()).insert(column.to_ascii_lowercase(), text.to_owned());
        let spell = self.spellbook.with_overrides(&self.rules, row, &overrides)?;
        self.edit_ability(id, row, |instance| (instance.overrides, instance.spell) = (overrides, spell));
        self.refresh_abilities(id);
        Ok(())
    }

    pub fn set_ability_state(&mut self, id: UnitId, row: ObjectId, slot: usize, value: f64) {
        if slot < MAX_STATE && value.is_finite() {
            self.edit_ability(id, row, |instance| {
                instance.state.resize(instance.state.len().max(slot + 1), 0.0);
                instance.state[slot] = value;
            });
        }
    }

    /// Has the ability's timer hook called once, in a tick at the soonest, unless the ability stops working first.
    pub fn set_ability_timer(&mut self, id: UnitId, row: ObjectId, delay: Millis) {
        if self.unit(id).is_some_and(|unit| unit.is_working() && self.level_of_row(unit, row).is_ok()) {
            self.restart_ability_timer(id, row, self.state.time, Some(delay.max(STEP)));
        }
    }

    /// In a large match, brings the ability's next pulse forward to a tick of the unit's own, so that many which began
    /// together do not all fall in one. It suits a pulse that only renews something.
    pub fn stagger_pulse(&mut self, id: UnitId, row: ObjectId, period: Millis) {
        if self.state.busy.len() >= crate::parallel::MANY_UNITS {
            // Serials often come in strides, which the multiplication scatters.
            let own_tick = u64::from(id.serial.wrapping_mul(0x9E37_79B1) >> 16);
            let early = (self.state.time.0 / STEP.0 + own_tick) % (period.0 / STEP.0).max(1);
            if early > 0 {
                self.set_ability_timer(id, row, period - Millis(early * STEP.0));
            }
        }
    }

    fn restart_ability_timer(&mut self, id: UnitId, row: ObjectId, from: Millis, length: Option<Millis>) {
        let state = &mut self.store.state;
        if let Some(instance) = state.units.get_mut(id).and_then(|unit| unit.ability_mut(row)) {
            state.timers.cancel(instance.timer);
            instance.timer = length.map(|length| state.timers.start(from, length, TimerKind::Ability(id, row)));
        }
    }

    fn edit_ability(&mut self, id: UnitId, row: ObjectId, change: impl FnOnce(&mut AbilityInstance)) {
        if let Some(instance) = self.unit_mut(id).and_then(|unit| unit.ability_mut(row)) {
            change(instance);
        }
    }

    pub(crate) fn run_ability_timer(&mut self, id: UnitId, row: ObjectId, due: Millis) {
        let source = self.unit(id).and_then(|unit| self.source_of(unit, unit.ability(row)?));
        let pulse = source.as_ref().and_then(|source| source.data()?.ability.pulse);
        self.restart_ability_timer(id, row, due, pulse);
        if let Some(source) = source.filter(|_| self.unit(id).is_some_and(|unit| !unit.is_illusion())) {
            source.with_hooks(id, None, |hooks, casting| hooks.on_timer.as_ref().map(|hook| hook(self, &casting)));
        }
    }

    /// Starts the abilities that have begun to work and stops the others (G1), and works out what they make of the
    /// unit. To be called whenever that may have changed.
    pub(crate) fn refresh_abilities(&mut self, id: UnitId) {
        self.atomically(|sim| {
            sim.refresh_inventory(id);
            for place in 0..sim.unit(id).map_or(0, |unit| unit.abilities.len()) {
                sim.refresh_ability(id, place);
            }
            sim.refresh_stats(id);
        });
    }

    fn refresh_ability(&mut self, id: UnitId, place: usize) -> Option<()> {
        let unit = self.unit(id)?;
        let instance = unit.abilities.get(place)?;
        let level = unit.is_working().then(|| self.working_level(unit, instance).ok()).flatten();
        let (row, pulse, works) = (instance.row, level.and_then(|level| level.ability.pulse), level.is_some());
        let starts = level.is_some_and(|level| !instance.has_started && level.hooks().on_start.is_some());
        let source = starts.then(|| self.source_of(unit, instance)).flatten();
        if !instance.is_implemented() && self.trace.detail != Detail::Nothing {
            self.report_missing(row);
            return None;
        }
        let (has_timer, stops) = (instance.timer.is_some(), instance.has_started && !works);
        if stops {
            self.announce_stop(id, row);
        }
        if if works { pulse.is_some() && !has_timer } else { has_timer } {
            self.restart_ability_timer(id, row, self.state.time, pulse);
        }
        self.unit_mut(id)?.abilities[place].has_started = works;
        let source = source?;
        self.when_whole(move |sim| {
            // The same change may have stopped it again: a new building is made first, and then turned into a site.
            if sim.unit(id).and_then(|unit| unit.ability(row)).is_some_and(|instance| instance.has_started) {
                source.with_hooks(id, None, |hooks, casting| hooks.on_start.as_ref().map(|hook| hook(sim, &casting)));
            }
        });
        Some(())
    }

    /// Has the stop hook of an ability that was working called.
    fn announce_stop(&mut self, id: UnitId, row: ObjectId) -> Option<()> {
        let unit = self.living(id)?;
        let source = self.source_of(unit, unit.ability(row).filter(|instance| instance.has_started)?)?;
        source.data()?.hooks().on_stop.as_ref()?;
        self.when_whole(move |sim| {
            source.with_hooks(id, None, |hooks, casting| hooks.on_stop.as_ref().map(|hook| hook(sim, &casting)));
        });
        Some(())
    }

    /// Once for each code, when a unit first has a row of it.
    fn report_missing(&mut self, row: ObjectId) {
        if let Some(code) = self.rules.abilities.get(row).map(|row| row.code)
            && self.store.trace.missing.insert(code)
        {
            self.record(|| TraceEvent::Unimplemented { name: code.to_string() });
        }
    }

    /// Corpses too, so that their stats are what loading would work out.
    pub(crate) fn refresh_abilities_of(&mut self, player: PlayerId) {
        let affected = self.units().filter(|unit| unit.owner() == player || unit.researcher() == player);
        let ids: Vec<UnitId> = affected.map(|unit| unit.id).collect();
        self.atomically(|sim| ids.into_iter().for_each(|id| sim.refresh_abilities(id)));
    }

    /// To be called when this unit starts or stops counting towards its owner's requirements and food.
    pub(super) fn census_changed(&mut self, id: UnitId) {
        if let Some(owner) = self.owner(id) {
            self.census_changed_for(id, owner);
        }
    }

    pub(super) fn census_changed_for(&mut self, id: UnitId, player: PlayerId) {
        let Some(unit) = self.unit(id) else { return };
        let has_food = unit.unit_type().economy.price.food > 0 || unit.unit_type().economy.food_made > 0;
        if self.spellbook.required.contains(&unit.kind()) {
            self.refresh_abilities_of(player);
        }
        if has_food {
            self.notify_player(crate::events::EventKind::ResourcesChanged, player, None);
        }
    }

    /// A unit has one autocast at a time, so this replaces any other.
    pub fn set_autocast(&mut self, id: UnitId, row: Option<ObjectId>) {
        let row = row.filter(|&row| self.spellbook.can_autocast(row));
        self.edit(id, |unit| unit.autocast = row.filter(|&row| unit.ability(row).is_some()));
        self.store.refresh_watch(id);
    }
}
