//! Storage for units. A stale id finds nothing, even when its slot has been used again.
//!
//! Every method that changes a slot, or lends it for writing, must mark it. Views and the hash go by the marks.

use super::{Digest, Digests, Gesture, Hashed, Journey, Place, Unit};
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Arena {
    slots: Vec<Option<Unit>>,
    /// Saved, so that a loaded match fills the same slots.
    free: Hashed<Vec<u32>>,
    last_serial: u32,
    /// Units removed in this tick. They keep their slots until it ends, and a handler can still read them here.
    #[serde(default)]
    removed: BTreeMap<UnitId, Unit>,
    #[serde(skip)]
    marks: Marks,
    /// For writes to nothing but a unit's movement or its life. Nearly every write in a battle is one, and then the rest
    /// of the unit need not be hashed or compared again.
    #[serde(skip)]
    hot_marks: Marks,
}

/// The fields that a stride or a turn changes.
pub(crate) struct MovementMut<'a> {
    place: &'a mut Place,
    pub facing: &'a mut f32,
    pub velocity: &'a mut Vec2,
    pub journey: &'a mut Option<Journey>,
    pub gesture: &'a mut Option<Gesture>,
}

impl MovementMut<'_> {
    /// One that is inside another stays there, since coming out changes more of its view than a stride does.
    #[inline]
    pub(super) fn step_to(&mut self, point: Vec2) {
        if let Place::Ground(position) = self.place {
            *position = point;
        }
    }
}

/// A bit for each slot.
pub(crate) struct Written {
    pub anywhere: Vec<u64>,
    pub in_hot_fields: Vec<u64>,
}

/// A bit for each slot that may have been written. Any slot past the last word counts as marked, so a match that
/// nobody watches keeps none.
#[derive(Debug, Clone, Default)]
struct Marks(Vec<u64>);

impl Marks {
    #[inline]
    fn set(&mut self, slot: u32) {
        if let Some(word) = self.0.get_mut(slot as usize / 64) {
            *word |= 1 << (slot % 64);
        }
    }

    fn take(&mut self, slots: usize) -> Vec<u64> {
        let words = slots.div_ceil(64);
        let mut marks = std::mem::replace(&mut self.0, vec![0; words]);
        marks.resize(words, u64::MAX);
        marks
    }
}

impl Arena {
    /// The id that the next [`Self::insert`] must use.
    pub fn next_id(&self) -> UnitId {
        UnitId { serial: self.last_serial + 1, slot: self.free.last().copied().unwrap_or(self.slots.len() as u32) }
    }

    pub(super) fn insert(&mut self, unit: Unit) {
        debug_assert_eq!(unit.id, self.next_id());
        self.last_serial += 1;
        self.marks.set(unit.id.slot);
        match self.free.pop() {
            Some(slot) => self.slots[slot as usize] = Some(unit),
            None => self.slots.push(Some(unit)),
        }
    }

    pub(super) fn remove(&mut self, id: UnitId) {
        if let Some(unit) = self.slots.get_mut(id.slot as usize).and_then(|slot| slot.take_if(|unit| unit.id == id)) {
            self.marks.set(id.slot);
            self.removed.insert(id, unit);
        }
    }

    /// Lets the slots of removed units be used again, and gives those units' ids.
    pub fn free_removed(&mut self) -> Vec<UnitId> {
        let ids: Vec<UnitId> = std::mem::take(&mut self.removed).into_keys().collect();
        ids.iter().for_each(|id| self.free.push(id.slot));
        ids
    }

    #[inline]
    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.slots.get(id.slot as usize)?.as_ref().filter(|unit| unit.id.serial == id.serial)
    }

    #[inline]
    pub fn get_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.marks.set(id.slot);
        self.slots.get_mut(id.slot as usize)?.as_mut().filter(|unit| unit.id.serial == id.serial)
    }

    #[inline]
    fn hot_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.hot_marks.set(id.slot);
        self.slots.get_mut(id.slot as usize)?.as_mut().filter(|unit| unit.id.serial == id.serial)
    }

    #[inline]
    pub(super) fn write_life(&mut self, id: UnitId, life: f64) {
        if let Some(unit) = self.hot_mut(id) {
            unit.life = life;
        }
    }

    #[inline]
    pub fn movement_mut(&mut self, id: UnitId) -> Option<MovementMut<'_>> {
        let Unit { place, facing, velocity, journey, gesture, .. } = self.hot_mut(id)?;
        Some(MovementMut { place, facing, velocity, journey, gesture })
    }

    #[inline]
    pub fn in_slot(&self, slot: u32) -> Option<&Unit> {
        self.slots.get(slot as usize)?.as_ref()
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    /// The slots that may have been written since the last call.
    pub fn take_marks(&mut self) -> Written {
        Written { anywhere: self.marks.take(self.slots.len()), in_hot_fields: self.hot_marks.take(self.slots.len()) }
    }

    /// Of all but the units that are in slots.
    pub(super) fn digest_of_slots(&self, digests: Digests) -> u64 {
        let Self { slots, free, last_serial, removed, marks: _, hot_marks: _ } = self;
        Digest::of(&(slots.len(), digests.of(free), last_serial, removed))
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
        self.marks.0.clear();
        self.slots.iter_mut().flatten().chain(self.removed.values_mut())
    }
}
