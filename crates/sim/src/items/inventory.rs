//! Carried items. Each lends its bearer its ability rows, which then work like any others.

use super::Item;
use crate::World;
use crate::spells::{Casting, KnownSpell, Source};
use crate::trace::Event;
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_data::rules::ItemType;
use gravefire_protocol::{ArtField, CarriedItem, Order, Refusal, UnitId};
use serde::{Deserialize, Serialize};

/// What an inventory ability allows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pack {
    pub capacity: u32,
    pub spills_at_death: bool,
    /// Without this it only carries, and gains nothing from its items.
    pub uses: bool,
    pub takes: bool,
    pub drops: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Inventory {
    pub pack: Pack,
    pub slots: Vec<Option<Item>>,
}

impl Unit {
    /// Its items, with their slots.
    pub fn items(&self) -> impl Iterator<Item = (usize, Item)> {
        let slots = self.inventory.iter().flat_map(|inventory| inventory.slots.iter().enumerate());
        slots.filter_map(|(slot, item)| Some((slot, (*item)?)))
    }

    pub fn pack(&self) -> Pack {
        self.inventory.as_ref().map_or(Pack::default(), |inventory| inventory.pack)
    }

    /// Of several of a type, the one with the fewest charges.
    pub(super) fn slot_of(&self, kind: ObjectId) -> Result<usize, Refusal> {
        let matching = self.items().filter(|(_, item)| item.kind == kind);
        matching.min_by_key(|(_, item)| item.charges).map(|(slot, _)| slot).ok_or(Refusal::NoItem)
    }

    fn free_slot(&self) -> Option<usize> {
        self.inventory.as_ref()?.slots.iter().position(Option::is_none)
    }
}

impl World {
    /// An inventory comes with its ability, and then stays, so that nothing in it is lost.
    pub(crate) fn refresh_inventory(&mut self, id: UnitId) {
        let Some(pack) = self.working_spells(&self.state.units[id]).find_map(|(_, level)| level.ability.pack()) else {
            return;
        };
        let inventory = self.state.units[id].inventory.get_or_insert_default();
        inventory.pack = pack;
        inventory.slots.resize(inventory.slots.len().max(pack.capacity as usize), None);
    }

    /// The items that their bearer can use and that are not spent.
    fn working_items<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = (usize, Item, &'a ItemType)> {
        unit.items().filter(|_| unit.pack().uses).filter_map(|(slot, item)| {
            let item_type = self.setup.rules.items.get(item.kind)?;
            (item.charges > 0 || item_type.charges == 0).then_some((slot, item, item_type))
        })
    }

    pub(crate) fn rows_of_items<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = ObjectId> {
        self.working_items(unit).flat_map(|(.., item_type)| item_type.abilities.iter().copied())
    }

    /// The row that using an item casts, and its order string.
    fn use_of(&self, kind: ObjectId) -> Option<(ObjectId, &str)> {
        let rows = &self.setup.rules.items.get(kind)?.abilities;
        rows.iter().find_map(|&row| Some((row, self.setup.spellbook.get(row)?.orders.cast.as_deref()?)))
    }

    /// A power-up that does something, and so needs no slot.
    fn is_used_at_once(&self, unit: &Unit, kind: ObjectId) -> bool {
        let level = self.use_of(kind).and_then(|(row, _)| self.setup.spellbook.get(row)?.level(1));
        unit.pack().uses
            && self.setup.rules.items.get(kind).is_some_and(|item| item.power_up)
            && level.is_some_and(|level| level.ability.is_instant())
    }

    pub(crate) fn can_take(&self, unit: &Unit, kind: ObjectId) -> Result<(), Refusal> {
        if !unit.pack().takes {
            Err(Refusal::NoInventory)
        } else if unit.free_slot().is_none() && !self.is_used_at_once(unit, kind) {
            Err(Refusal::InventoryFull)
        } else {
            Ok(())
        }
    }

    /// What it cannot take falls at its feet.
    pub(crate) fn take_item(&mut self, id: UnitId, item: Item) {
        let unit = &self.state.units[id];
        if self.can_take(unit, item.kind).is_err() {
            return self.lay_item(id, item, self.position(unit));
        }
        let (at_once, slot) = (self.is_used_at_once(unit, item.kind), unit.free_slot());
        self.record(|| Event::ItemTaken { unit: id, item: item.kind });
        let (book, rules) = (self.setup.spellbook.clone(), self.setup.rules.clone());
        let rows = rules.items.get(item.kind).into_iter().flat_map(|item_type| &item_type.abilities).copied();
        if at_once {
            for source in rows.map(|row| Source { row, level: 1 }) {
                if let Some(level) = book.level_of(source).filter(|level| level.ability.is_instant()) {
                    self.show_art(source.row, ArtField::Caster, id);
                    self.affect(level, &Casting::on(None, id, source, level));
                }
            }
            return;
        }
        let unit = &mut self.state.units[id];
        for row in rows.filter(|&row| book.get(row).is_some()) {
            if unit.known_spell(row).is_none() {
                unit.spells.push(KnownSpell { from_item: true, ..KnownSpell::new(row) });
            }
        }
        if let Some(slot) = slot {
            self.swap_item(id, slot, Some(item));
        }
    }

    /// The one writer of a slot. Gives what was in it.
    pub(super) fn swap_item(&mut self, id: UnitId, slot: usize, item: Option<Item>) -> Option<Item> {
        let before = std::mem::replace(&mut self.state.units[id].inventory.as_mut()?.slots[slot], item);
        self.refresh_passives(id);
        before
    }

    /// Charges a cast to the item that lent its row, if one did.
    pub(crate) fn spend_charge(&mut self, id: UnitId, row: ObjectId) {
        let unit = &self.state.units[id];
        let is_lent = unit.known_spell(row).is_some_and(|known| known.from_item);
        let lenders = self.working_items(unit).filter(|(.., item_type)| is_lent && item_type.abilities.contains(&row));
        if let Some((slot, item, item_type)) = lenders.min_by_key(|(_, item, _)| item.charges)
            && let Some(charges) = item.charges.checked_sub(1)
        {
            self.swap_item(id, slot, (charges > 0 || !item_type.perishable).then_some(Item { charges, ..item }));
        }
    }

    /// [`Order::USE_ITEM`] as the order that casts the item's row.
    pub(super) fn use_item(&mut self, id: UnitId, order: &Order) -> Result<(), Refusal> {
        let kind = order.ability.ok_or(Refusal::NoItem)?;
        self.state.units[id].slot_of(kind)?;
        let (row, name) = self.use_of(kind).ok_or(Refusal::NoAbility)?;
        let cast = Order { name: name.to_owned(), ability: Some(row), ..*order };
        self.order_spell(&[id], &cast, false).pop().map_or(Ok(()), |(_, outcome)| outcome)
    }

    pub(crate) fn inventory_view(&self, unit: &Unit, is_own: bool) -> Vec<Option<CarriedItem>> {
        let carried = |Item { kind, charges }| {
            let known =
                self.use_of(kind).filter(|_| is_own && unit.is_alive()).and_then(|(row, _)| unit.known_spell(row));
            CarriedItem { kind, charges, button: known.and_then(|known| self.button(unit, known)) }
        };
        unit.inventory.iter().flat_map(|inventory| &inventory.slots).map(|slot| slot.map(carried)).collect()
    }
}
