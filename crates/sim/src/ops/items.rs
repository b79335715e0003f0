//! Making, moving, using up and removing items. A carried item lends its bearer its ability rows.

use super::{MAX_OBJECTS, Sim};
use crate::events::{Event, EventKind, Stacking, Subject};
use crate::query::NONE_TAKEN;
use crate::store::{AbilityInstance, Item, ItemId, ItemPlace, Origin};
use crate::trace::TraceEvent;
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_data::rules::ItemType;
use gravefire_protocol::{Aim, ArtField, Target, UnitId};

impl Sim {
    /// On the ground, with all its charges. `None` for an unknown type, and past [`MAX_OBJECTS`].
    pub fn create_item(&mut self, kind: ObjectId, at: Vec2) -> Option<ItemId> {
        let charges = self.rules.items.get(kind).filter(|_| at.is_finite())?.charges;
        let (place, items) = (ItemPlace::Ground(self.board.terrain.nearest_point(at)), &mut *self.store.state.items);
        items.last_id = items.last_id.checked_add(1).filter(|_| items.all.len() < MAX_OBJECTS)?;
        items.all.insert(items.last_id, Item { kind, charges, place, terms: Default::default() });
        Some(items.last_id)
    }

    /// Whoever carries it drops it first.
    pub fn remove_item(&mut self, id: ItemId) {
        self.atomically(|sim| {
            sim.take_from_bearer(id);
            sim.discard_item(id);
        });
    }

    /// The same as an item that is destroyed, which a script can hear of.
    pub fn kill_item(&mut self, id: ItemId) {
        let Some(&Item { kind, .. }) = self.item(id) else { return };
        self.atomically(|sim| {
            sim.raise(Event {
                item: Some(id),
                object: Some(kind),
                ..Event::new(EventKind::Death, Subject::Item(id), None)
            });
            sim.remove_item(id);
        });
    }

    pub(super) fn discard_item(&mut self, id: ItemId) {
        self.store.state.items.all.remove(&id);
        // Its subscriptions outlive the events that are still on their way.
        self.when_whole(move |sim| sim.store.state.subscriptions.forget(Subject::Item(id)));
    }

    pub fn set_item_charges(&mut self, id: ItemId, charges: u32) {
        let Some(item) = self.store.state.items.all.get_mut(&id) else { return };
        item.charges = charges;
        if let ItemPlace::Carried(bearer) = item.place {
            self.refresh_abilities(bearer);
        }
    }

    /// Puts an item on the ground, from wherever it is.
    pub fn drop_item(&mut self, id: ItemId, at: Vec2) {
        let Some(&item) = self.item(id).filter(|_| at.is_finite()) else { return };
        self.atomically(|sim| {
            sim.take_from_bearer(id);
            sim.place_item(id, ItemPlace::Ground(sim.board.terrain.nearest_point(at)));
            if let ItemPlace::Carried(bearer) = item.place {
                sim.record(|| TraceEvent::ItemDropped { unit: bearer, item: item.kind });
            }
        });
    }

    /// It changes places with whatever its bearer has in that slot.
    pub fn move_item_to_slot(&mut self, id: ItemId, slot: usize) {
        if let Some(&Item { place: ItemPlace::Carried(bearer), .. }) = self.item(id)
            && let Some(inventory) = self.unit_mut(bearer).and_then(|unit| unit.inventory.as_mut())
            && let Some(from) = inventory.slots.iter().position(|&held| held == Some(id))
            && slot < inventory.slots.len()
        {
            inventory.slots.swap(from, slot);
        }
    }

    fn place_item(&mut self, id: ItemId, place: ItemPlace) {
        if let Some(item) = self.store.state.items.all.get_mut(&id) {
            item.place = place;
        }
    }

    /// Empties its slot. The caller then gives the item another place, or discards it.
    fn take_from_bearer(&mut self, id: ItemId) {
        let Some(&Item { place: ItemPlace::Carried(bearer), .. }) = self.item(id) else { return };
        self.notify_item(EventKind::ItemDropped, bearer, id, None);
        let slots =
            self.unit_mut(bearer).and_then(|unit| unit.inventory.as_mut()).into_iter().flat_map(|it| &mut it.slots);
        slots.filter(|slot| **slot == Some(id)).for_each(|slot| *slot = None);
        self.refresh_abilities(bearer);
    }

    /// Announces something about a unit and an item.
    pub fn notify_item(&mut self, kind: EventKind, unit: UnitId, id: ItemId, other: Option<UnitId>) {
        let object = self.item(id).map(|item| item.kind);
        self.notify(kind, unit, |event| (event.item, event.object, event.other) = (Some(id), object, other));
    }

    /// Gives an item to a living unit, from wherever it is. One that the unit cannot take falls at its feet.
    pub fn give_item(&mut self, id: UnitId, item_id: ItemId) -> bool {
        let (Some(unit), Some(&item)) = (self.living(id), self.item(item_id)) else { return false };
        if item.place == ItemPlace::Carried(id) {
            return true;
        } else if self.can_take(unit, item.kind, item.charges).is_err() {
            let at = self.position(unit);
            if let ItemPlace::Ground(_) = item.place {
                self.record(|| TraceEvent::ItemDropped { unit: id, item: item.kind });
            }
            self.drop_item(item_id, at);
            return false;
        }
        let (at_once, stack) =
            (self.is_used_at_once(unit, item.kind), self.stack_with_room(unit, item.kind, item.charges));
        let rows = self.rules.items.get(item.kind).map(|item| item.abilities.clone()).unwrap_or_default();
        let stacking = stack
            .filter(|_| !at_once)
            .and_then(|target| Some(Stacking { source: item_id, target, charges: self.item(target)?.charges }));
        let about =
            |own| move |it: &mut Event| (it.item, it.object, it.stacking) = (Some(own), Some(item.kind), stacking);
        self.atomically(|sim| {
            sim.take_from_bearer(item_id);
            sim.record(|| TraceEvent::ItemTaken { unit: id, item: item.kind });
            sim.notify(EventKind::ItemPickedUp, id, about(item_id));
            if at_once {
                sim.notify_item(EventKind::ItemUsed, id, item_id, None);
                sim.discard_item(item_id);
                rows.into_iter().for_each(|row| _ = sim.use_power_up(id, row));
            } else if let Some(stack) = stack {
                sim.discard_item(item_id);
                sim.set_item_charges(stack, sim.item(stack).map_or(0, |stack| stack.charges) + item.charges);
                sim.notify(EventKind::ItemStacked, id, about(stack));
            } else {
                sim.put_in_slot(id, item_id, None);
            }
        });
        true
    }

    /// Puts an item that nobody carries into this slot, or the first free one. With no such slot, the item is discarded.
    pub(super) fn put_in_slot(&mut self, id: UnitId, item: ItemId, slot: Option<usize>) {
        let rows = self.item(item).and_then(|item| self.rules.items.get(item.kind)).map(|it| it.abilities.clone());
        let slot = self.unit_mut(id).and_then(|unit| {
            let slot = slot.or(unit.free_slot())?;
            unit.inventory.as_mut()?.slots.get_mut(slot).filter(|slot| slot.is_none())
        });
        let Some(slot) = slot else { return self.discard_item(item) };
        *slot = Some(item);
        rows.into_iter().flatten().for_each(|row| _ = self.insert_ability(id, row, true));
        self.place_item(item, ItemPlace::Carried(id));
        self.refresh_abilities(id);
    }

    /// One that needs a target is aimed at the unit itself, or at where it stands.
    fn use_power_up(&mut self, id: UnitId, row: ObjectId) -> Option<()> {
        let source = AbilityInstance::new(row, &self.spellbook).source(1, self.owner(id)?)?;
        self.show_art(row, ArtField::Caster, id);
        self.when_whole(move |sim| {
            let Some((unit, level)) = sim.living(id).zip(source.data()) else { return };
            let target = match level.ability.aim {
                Aim::Nothing => None,
                Aim::Point => Some(Target::Point(sim.position(unit))),
                _ => Some(Target::Unit(id)),
            };
            let search = |need| sim.find_corpses(&sim.corpse_query(unit, level, need, Origin::Order, &NONE_TAKEN));
            if let Ok(corpses) = level.ability.corpses.map_or(Ok(Vec::new()), search) {
                sim.take_effect(id, &source, target, &corpses);
            }
        });
        Some(())
    }

    /// Charges a cast to the item that lent its row, if one did.
    pub(super) fn spend_charge(&mut self, id: UnitId, row: ObjectId) {
        let Some(unit) = self.unit(id).filter(|unit| unit.ability(row).is_some_and(|it| it.from_item)) else { return };
        let lenders = self.working_items(unit).filter(|(.., item_type)| item_type.abilities.contains(&row));
        let Some((item_id, item, item_type)) = lenders.min_by_key(|(_, item, _)| item.charges) else { return };
        let (left, perishable) = (item.charges.checked_sub(1), item_type.perishable);
        let (group, ignores_cooldown) = (item_type.cooldown_group, item_type.ignores_cooldown);
        let cooldown = unit.ability(row).map_or(Millis::ZERO, |instance| instance.ready_at - self.state.time);
        let shares = |other: &&ItemType| group.is_some() && other.cooldown_group == group && !other.ignores_cooldown;
        let grouped = self.working_items(unit).map(|(.., other)| other).filter(shares);
        let grouped: Vec<ObjectId> = grouped.filter_map(|other| Some(self.use_of(other.id)?.0)).collect();
        self.notify_item(EventKind::ItemUsed, id, item_id, None);
        if ignores_cooldown {
            self.set_cooldown(id, row, Millis::ZERO);
        }
        grouped.into_iter().for_each(|other| self.set_cooldown(id, other, cooldown));
        match left {
            Some(0) if perishable => self.remove_item(item_id),
            Some(left) => self.set_item_charges(item_id, left),
            None => {}
        }
    }

    /// An inventory comes with its ability, and then stays, so that nothing in it is lost.
    pub(super) fn refresh_inventory(&mut self, id: UnitId) {
        let rules =
            self.unit(id).and_then(|unit| self.working_abilities(unit).find_map(|(_, it)| it.ability.inventory));
        if let (Some(rules), Some(unit)) = (rules, self.unit_mut(id)) {
            let inventory = unit.inventory.get_or_insert_default();
            inventory.rules = rules;
            inventory.slots.resize(inventory.slots.len().max(rules.capacity as usize), None);
        }
    }
}
