//! Storage for units. A stale id finds nothing, even when its slot has been used again.

use super::Unit;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Arena {
    slots: Vec<Option<Unit>>,
    /// Saved, so that a loaded match fills the same slots.
    free: Vec<u32>,
    last_serial: u32,
    /// Units removed in this tick. They keep their slots until it ends, and a handler can still read them here.
    #[serde(default)]
    removed: BTreeMap<UnitId, Unit>,
}

impl Arena {
    /// The id that the next [`Self::insert`] must use.
    pub fn next_id(&self) -> UnitId {
        UnitId { serial: self.last_serial + 1, slot: self.free.last().copied().unwrap_or(self.slots.len() as u32) }
    }

    pub(super) fn insert(&mut self, unit: Unit) {
        debug_assert_eq!(unit.id, self.next_id());
        self.last_serial += 1;
        match self.free.pop() {
            Some(slot) => self.slots[slot as usize] = Some(unit),
            None => self.slots.push(Some(unit)),
        }
    }

    pub(super) fn remove(&mut self, id: UnitId) {
        if let Some(unit) = self.slots.get_mut(id.slot as usize).and_then(|slot| slot.take_if(|unit| unit.id == id)) {
            self.removed.insert(id, unit);
        }
    }

    /// Lets the slots of removed units be used again, and gives those units' ids.
    pub fn free_removed(&mut self) -> Vec<UnitId> {
        let ids: Vec<UnitId> = std::mem::take(&mut self.removed).into_keys().collect();
        self.free.extend(ids.iter().map(|id| id.slot));
        ids
    }

    #[inline]
    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.slots.get(id.slot as usize)?.as_ref().filter(|unit| unit.id.serial == id.serial)
    }

    #[inline]
    pub fn get_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.slots.get_mut(id.slot as usize)?.as_mut().filter(|unit| unit.id.serial == id.serial)
    }

    pub fn just_removed(&self, id: UnitId) -> Option<&Unit> {
        self.removed.get(&id)
    }

    /// Whether each unit is in the slot that its id names, and each other slot is free or about to be, once.
    pub fn is_valid(&self) -> bool {
        let mut empty: Vec<u32> = self.free.iter().copied().chain(self.removed.keys().map(|id| id.slot)).collect();
        empty.sort_unstable();
        let slots = || self.slots.iter().zip(0u32..);
        let fits = |unit: &Unit, slot| unit.id.slot == slot && unit.id.serial <= self.last_serial;
        slots().filter(|(unit, _)| unit.is_none()).map(|(_, slot)| slot).eq(empty)
            && slots().all(|(unit, slot)| unit.as_ref().is_none_or(|unit| fits(unit, slot)))
            && self.last_serial < u32::MAX / 2
    }

    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len() - self.removed.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Unit> {
        self.slots.iter().flatten()
    }

    /// For loading.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Unit> {
        self.slots.iter_mut().flatten().chain(self.removed.values_mut())
    }
}
