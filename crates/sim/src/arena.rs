//! Storage for units. A stale id finds nothing, even when its slot has a new tenant.

use crate::unit::Unit;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Arena {
    slots: Vec<Option<Unit>>,
    /// Saved, so that a restored world fills the same slots.
    free: Vec<u32>,
    last_serial: u32,
}

impl Arena {
    pub fn insert(&mut self, make: impl FnOnce(UnitId) -> Unit) -> UnitId {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as u32 - 1
        });
        self.last_serial += 1;
        let id = UnitId { serial: self.last_serial, slot };
        self.slots[slot as usize] = Some(make(id));
        id
    }

    pub fn remove(&mut self, id: UnitId) {
        if self.get(id).is_some() {
            self.slots[id.slot as usize] = None;
            self.free.push(id.slot);
        }
    }

    #[inline]
    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.slots.get(id.slot as usize)?.as_ref().filter(|unit| unit.id.serial == id.serial)
    }

    #[inline]
    pub fn get_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.slots.get_mut(id.slot as usize)?.as_mut().filter(|unit| unit.id.serial == id.serial)
    }

    #[inline]
    pub fn living(&self, id: UnitId) -> Option<&Unit> {
        self.get(id).filter(|unit| unit.is_alive())
    }

    /// Whether each unit is in the slot that its id names, and the free list names each other slot once.
    pub fn is_sound(&self) -> bool {
        let mut free = self.free.clone();
        free.sort_unstable();
        let slots = || self.slots.iter().zip(0u32..);
        let fits = |unit: &Unit, slot| unit.id.slot == slot && unit.id.serial <= self.last_serial;
        slots().filter(|(unit, _)| unit.is_none()).map(|(_, slot)| slot).eq(free)
            && slots().all(|(unit, slot)| unit.as_ref().is_none_or(|unit| fits(unit, slot)))
            && self.last_serial < u32::MAX / 2
    }

    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Unit> {
        self.slots.iter().flatten()
    }
}

/// For ids that are known to be current: the unit being updated, or the far end of a link that both ends keep.
impl Index<UnitId> for Arena {
    type Output = Unit;

    #[inline]
    fn index(&self, id: UnitId) -> &Unit {
        self.get(id).expect("the unit exists")
    }
}

impl IndexMut<UnitId> for Arena {
    #[inline]
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        self.get_mut(id).expect("the unit exists")
    }
}
