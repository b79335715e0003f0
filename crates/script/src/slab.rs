//! Objects by index, for threads and for Lua's heap. A freed place is used again, the last one freed first.

use crate::hash::PagedVec;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(bound(serialize = "T: Serialize", deserialize = "T: Deserialize<'de>"))]
pub struct Slab<T> {
    #[serde(with = "crate::stored::paged_chunks")]
    slots: PagedVec<Option<T>>,
    #[serde(with = "crate::stored::paged_words")]
    free: PagedVec<u32, 16>,
}

impl<T> Default for Slab<T> {
    fn default() -> Self {
        Self { slots: PagedVec::new(), free: PagedVec::new() }
    }
}

impl<T> Slab<T> {
    #[inline]
    pub fn insert(&mut self, item: T) -> u32 {
        match self.free.pop().and_then(|place| Some((place, self.slots.get_mut(place as usize)?))) {
            Some((place, slot)) => {
                *slot = Some(item);
                place
            }
            None => {
                self.slots.push(Some(item));
                self.slots.len() as u32 - 1
            }
        }
    }

    #[inline]
    pub fn remove(&mut self, place: u32) -> Option<T> {
        let item = self.slots.get_mut(place as usize)?.take()?;
        self.free.push(place);
        Some(item)
    }

    #[inline]
    pub fn get(&self, place: u32) -> Option<&T> {
        self.slots.get(place as usize)?.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, place: u32) -> Option<&mut T> {
        self.slots.get_mut(place as usize)?.as_mut()
    }

    /// Frees those that fail the test. The lowest of their places is used again first.
    pub fn retain(&mut self, mut keep: impl FnMut(u32, &T) -> bool) {
        for place in (0..self.slots.len() as u32).rev() {
            if self.get(place).is_some_and(|item| !keep(place, item)) {
                self.remove(place);
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.slots.iter().zip(0..).filter_map(|(slot, place)| Some((place, slot.as_ref()?)))
    }

    /// One more than the highest place that has been used.
    pub fn end(&self) -> usize {
        self.slots.len()
    }

    /// Whether each empty place, and no other, is listed once as free. Only a forged one can fail.
    pub fn is_sound(&self) -> bool {
        let mut is_empty: Vec<bool> = self.slots.iter().map(Option::is_none).collect();
        self.free.iter().all(|&place| is_empty.get_mut(place as usize).is_some_and(std::mem::take))
            && !is_empty.contains(&true)
    }

    pub fn count(&self) -> usize {
        self.slots.len().saturating_sub(self.free.len())
    }
}
