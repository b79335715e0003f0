//! What units carry, and what they may take.

use crate::store::{Item, ItemId, ItemPlace, Store, Unit};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::rules::ItemType;
use gravefire_protocol::Refusal;

impl Store {
    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.state.items.all.get(&id)
    }

    /// Oldest first.
    pub fn items(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.state.items.all.iter().map(|(&id, item)| (id, item))
    }

    /// The type and the place of an item on the ground that this player sees.
    pub(crate) fn item_in_sight(&self, player: PlayerId, id: ItemId) -> Option<(ObjectId, Vec2)> {
        let item = self.item(id)?;
        let ItemPlace::Ground(at) = item.place else { return None };
        (self.sees(player, at) && !item.terms.is_hidden).then_some((item.kind, at))
    }

    fn carried<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = (ItemId, &'a Item)> {
        unit.items().filter_map(|(_, id)| Some((id, self.item(id)?)))
    }

    /// Of several of a type, the one with the fewest charges.
    pub(crate) fn carried_of_type(&self, unit: &Unit, kind: ObjectId) -> Result<ItemId, Refusal> {
        let matching = self.carried(unit).filter(|(_, item)| item.kind == kind);
        matching.min_by_key(|(_, item)| item.charges).map(|(id, _)| id).ok_or(Refusal::NoItem)
    }

    /// The items that their bearer can use and that are not spent.
    pub(crate) fn working_items<'a>(
        &'a self,
        unit: &'a Unit,
    ) -> impl Iterator<Item = (ItemId, &'a Item, &'a ItemType)> {
        self.carried(unit).filter(|_| unit.inventory_rules().uses).filter_map(|(id, item)| {
            let item_type = self.rules.items.get(item.kind)?;
            (item.charges > 0 || item_type.charges == 0).then_some((id, item, item_type))
        })
    }

    pub(crate) fn rows_of_items<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = ObjectId> {
        self.working_items(unit).flat_map(|(.., item_type)| item_type.abilities.iter().copied())
    }

    /// The row that using an item casts, and its order string.
    pub(crate) fn use_of(&self, kind: ObjectId) -> Option<(ObjectId, &str)> {
        let rows = &self.rules.items.get(kind)?.abilities;
        rows.iter().find_map(|&row| Some((row, self.spellbook.get(row)?.orders.cast.as_deref()?)))
    }

    /// A power-up that does something, and so needs no slot. Under a script any may, since the script hears of it.
    pub(crate) fn is_used_at_once(&self, unit: &Unit, kind: ObjectId) -> bool {
        let level = self.use_of(kind).and_then(|(row, _)| self.spellbook.get(row)?.level(1));
        unit.inventory_rules().uses
            && self.rules.items.get(kind).is_some_and(|item| item.power_up)
            && (self.state.contest.is_scripted || level.is_some())
    }

    /// A carried item that could take all of this many more charges of its type.
    pub(crate) fn stack_with_room(&self, unit: &Unit, kind: ObjectId, charges: u32) -> Option<ItemId> {
        let limit = self.rules.items.get(kind)?.stack_limit;
        let has_room = |item: &Item| item.kind == kind && charges > 0 && item.charges.saturating_add(charges) <= limit;
        self.carried(unit).find(|(_, item)| has_room(item)).map(|(id, _)| id)
    }

    pub fn can_take(&self, unit: &Unit, kind: ObjectId, charges: u32) -> Result<(), Refusal> {
        let needs_no_slot = || self.is_used_at_once(unit, kind) || self.stack_with_room(unit, kind, charges).is_some();
        if !unit.inventory_rules().takes {
            Err(Refusal::NoInventory)
        } else if unit.free_slot().is_none() && !needs_no_slot() {
            Err(Refusal::InventoryFull)
        } else {
            Ok(())
        }
    }
}
