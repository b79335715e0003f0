//! A table: a list for the keys from 1 up, and the other keys in the order in which they came. So `pairs` gives the same
//! order on every machine, and after a save.

use super::numbers::exact_integer;
use super::operators::refuse_key;
use super::value::Value;
use crate::hash::PagedVec;
use hashbrown::{DefaultHashBuilder, HashTable};
use serde::{Deserialize, Serialize, Serializer};
use std::hash::BuildHasher;

/// Up to this many entries, looking at each is quicker than hashing.
const UNINDEXED: usize = 8;
pub(super) const TABLE_BYTES: usize = 128;
pub(super) const VALUE_BYTES: usize = 8;
const ENTRY_BYTES: usize = 24;

type List = PagedVec<Value, 32>;
type Entries = PagedVec<(u64, Value), 16>;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(try_from = "Stored")]
pub(super) struct Table {
    /// No entry has a value for the key after its last.
    pub list: List,
    /// A key that is set to `nil` stays until the table next grows, so that `next` can go on from it.
    pub entries: Entries,
    pub metatable: Option<u32>,
    /// Only looked up and never walked, so its seed shows in no result.
    index: Option<Box<(HashTable<u32>, DefaultHashBuilder)>>,
}

#[derive(Deserialize)]
struct Stored(
    #[serde(with = "crate::stored::paged_chunks")] List,
    #[serde(with = "crate::stored::paged_chunks")] Entries,
    Option<u32>,
);

#[derive(Serialize)]
struct ToStore<'a>(
    #[serde(with = "crate::stored::paged_chunks")] &'a List,
    #[serde(with = "crate::stored::paged_chunks")] &'a Entries,
    Option<u32>,
);

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        ToStore(&self.list, &self.entries, self.metatable).serialize(out)
    }
}

impl TryFrom<Stored> for Table {
    type Error = &'static str;

    fn try_from(Stored(list, entries, metatable): Stored) -> Result<Self, Self::Error> {
        let is_possible = |&(stored, value): &(u64, Value)| match normal(stored.into()) {
            Value::Integer(key @ 1..) if key as usize <= list.len() + 1 && !value.is_nil() => false,
            key => u64::from(key) == stored && refuse_key(key).is_none(),
        };
        let mut keys: Vec<u64> = entries.iter().map(|&(key, _)| key).collect();
        keys.sort_unstable();
        if !entries.iter().all(is_possible) || keys.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err("a table has a key twice, or one that cannot be a key");
        }
        let mut table = Self { list, entries, metatable, index: None };
        table.build_index();
        Ok(table)
    }
}

/// A float with a whole value is that integer.
#[inline]
fn normal(key: Value) -> Value {
    if let Value::Float(float) = key { exact_integer(float).map_or(key, Value::Integer) } else { key }
}

pub(super) static EMPTY: Table = Table { list: List::new(), entries: Entries::new(), metatable: None, index: None };

impl Table {
    #[inline]
    fn place_in_list(&self, key: Value) -> Option<usize> {
        let Value::Integer(number) = key else { return None };
        Some((number as usize).wrapping_sub(1)).filter(|&place| place < self.list.len())
    }

    #[inline]
    fn find(&self, key: u64) -> Option<usize> {
        let Some((index, hasher)) = self.index.as_deref() else {
            return self.entries.iter().position(|entry| entry.0 == key);
        };
        index.find(hasher.hash_one(key), |&place| self.entries[place as usize].0 == key).map(|&place| place as usize)
    }

    #[inline]
    pub fn get(&self, key: Value) -> Value {
        let key = normal(key);
        match self.place_in_list(key) {
            Some(place) => self.list[place],
            None => self.find(key.into()).map_or(Value::Nil, |place| self.entries[place].1),
        }
    }

    /// Where the key's value is kept, if it has one.
    #[inline]
    pub fn existing(&mut self, key: Value) -> Option<&mut Value> {
        let slot = match self.place_in_list(key) {
            Some(place) => self.list.at_mut(place),
            None => self.find(key.into()).map(|place| &mut self.entries.at_mut(place).1)?,
        };
        Some(slot).filter(|slot| !slot.is_nil())
    }

    /// The key is neither `nil` nor NaN. Gives the bytes by which the table has grown.
    pub fn set(&mut self, key: Value, value: Value) -> usize {
        let key = normal(key);
        if let Some(place) = self.place_in_list(key) {
            *self.list.at_mut(place) = value;
        } else if key == (self.list.len() + 1).into() && !value.is_nil() {
            self.extend(self.list.len(), &[value]);
            self.drop_used_queue();
            return VALUE_BYTES;
        } else if let Some(place) = self.find(key.into()) {
            self.entries.at_mut(place).1 = value;
        } else if !value.is_nil() {
            self.add_entry(key.into(), value);
            return ENTRY_BYTES;
        }
        0
    }

    /// Sets the keys after `last`. `nil`s are kept in the list, since scripts count on the length of `{1, nil, 3}`.
    pub fn extend(&mut self, last: usize, values: &[Value]) {
        for (place, &value) in (last..).zip(values) {
            if place == self.list.len() {
                self.take_next_from_entries();
                self.list.push(value);
            } else {
                self.set((place + 1).into(), value);
            }
        }
        while let Some(value) = self.take_next_from_entries() {
            self.list.push(value);
        }
    }

    #[inline]
    fn take_next_from_entries(&mut self) -> Option<Value> {
        let place = self.find(Value::from(self.list.len() + 1).into())?;
        Some(std::mem::take(&mut self.entries.at_mut(place).1)).filter(|value| !value.is_nil())
    }

    /// A queue that is emptied at its front would otherwise make the list grow for ever.
    fn drop_used_queue(&mut self) {
        let (length, is_live) = (self.list.len(), |value: &&Value| !value.is_nil());
        if length >= 256
            && length.is_power_of_two()
            && self.list[0].is_nil()
            && self.list.iter().filter(is_live).count() < length / 4
        {
            for (key, value) in (1..).zip(std::mem::take(self.list.edit())) {
                self.set(Value::Integer(key), value);
            }
        }
    }

    fn add_entry(&mut self, key: u64, value: Value) {
        // Only at each doubling, so that looking costs little for each key.
        let length = self.entries.len();
        if length.is_power_of_two() && self.entries.iter().filter(|entry| entry.1.is_nil()).count() * 4 > length {
            self.entries.retain(|entry| !entry.1.is_nil());
            self.build_index();
        }
        self.entries.push((key, value));
        match self.index.as_deref_mut() {
            Some((index, hasher)) => {
                let hash = |&place: &u32| hasher.hash_one(self.entries[place as usize].0);
                index.insert_unique(hasher.hash_one(key), self.entries.len() as u32 - 1, hash);
            }
            None => self.build_index(),
        }
    }

    fn build_index(&mut self) {
        self.index = (self.entries.len() > UNINDEXED).then(|| {
            let (mut index, hasher) = (HashTable::with_capacity(self.entries.len()), DefaultHashBuilder::default());
            let hash = |&place: &u32| hasher.hash_one(self.entries[place as usize].0);
            (0..self.entries.len() as u32).for_each(|place| _ = index.insert_unique(hash(&place), place, hash));
            Box::new((index, hasher))
        });
    }

    /// A key that has a value while the next has none.
    #[inline]
    pub fn length(&self) -> usize {
        if self.list.last().is_none_or(|last| !last.is_nil()) {
            return self.list.len();
        }
        let (mut filled, mut empty) = (0, self.list.len());
        while empty - filled > 1 {
            let middle = filled.midpoint(empty);
            if self.list[middle - 1].is_nil() { empty = middle } else { filled = middle }
        }
        filled
    }

    /// Where a walk goes on after this key. `None` if the table never had it.
    pub fn place_after(&self, key: Value) -> Option<usize> {
        match normal(key) {
            Value::Nil => Some(0),
            key => self
                .place_in_list(key)
                .or_else(|| Some(self.list.len() + self.find(key.into())?))
                .map(|place| place + 1),
        }
    }

    /// Every key and value from a place on, the `nil`s too.
    pub fn pairs_from(&self, place: usize) -> impl Iterator<Item = (Value, Value)> {
        let listed = (place..self.list.len()).map(|place| (Value::from(place + 1), self.list[place]));
        let others = self.entries.iter().skip(place.saturating_sub(self.list.len()));
        listed.chain(others.map(|&(key, value)| (key.into(), value)))
    }

    pub fn size(&self) -> usize {
        TABLE_BYTES + self.list.len() * VALUE_BYTES + self.entries.len() * ENTRY_BYTES
    }
}
