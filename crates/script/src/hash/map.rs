//! A sorted map that is hashed by entry. Its hash is the sum of its entries'. An entry leaves the sum when it is first
//! written, and the next hash puts it back.

use super::Memo;
use gravefire_base::Digest;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

/// It is read as a `BTreeMap`. With up to `SMALL` entries it remembers nothing, which suits one of many that another
/// holds.
#[derive(Debug, Clone)]
pub struct HashedMap<K, V, const SMALL: usize = 0> {
    entries: BTreeMap<K, V>,
    written: Memo<Written<K>>,
}

#[derive(Debug, Clone)]
struct Written<K> {
    keys: BTreeSet<K>,
    /// Of all other entries.
    sum: u64,
}

fn sum_of<'a, K: Serialize + 'a, V: Serialize + 'a>(entries: impl IntoIterator<Item = (&'a K, &'a V)>) -> u64 {
    entries.into_iter().fold(0, |sum, entry| sum.wrapping_add(Digest::of(&entry)))
}

impl<K: Ord + Clone + Serialize, V: Serialize, const SMALL: usize> HashedMap<K, V, SMALL> {
    #[inline]
    fn mark(&mut self, key: &K) {
        let Some(written) = self.written.get_mut() else { return };
        if written.keys.contains(key) {
            return;
        }
        // Starting afresh is now cheaper, and keys that come and go cannot pile up while no hash is taken.
        if written.keys.len() > self.entries.len() {
            self.written = Memo::new();
            return;
        }
        written.keys.insert(key.clone());
        written.sum = written.sum.wrapping_sub(sum_of(self.entries.get_key_value(key)));
    }

    #[inline]
    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.mark(key);
        self.entries.get_mut(key)
    }

    #[inline]
    pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
        self.mark(&key);
        self.entries.entry(key)
    }

    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        self.mark(&key);
        self.entries.insert(key, value)
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let value = self.entries.remove(key)?;
        if let Some(written) = self.written.get_mut().filter(|written| !written.keys.contains(key)) {
            written.sum = written.sum.wrapping_sub(Digest::of(&(key, &value)));
        }
        Some(value)
    }

    pub fn retain(&mut self, mut keeps: impl FnMut(&K, &V) -> bool) {
        let gone: Vec<K> = self.iter().filter(|(key, value)| !keeps(key, value)).map(|(key, _)| key.clone()).collect();
        gone.iter().for_each(|key| _ = self.remove(key));
    }

    pub fn into_inner(self) -> BTreeMap<K, V> {
        self.entries
    }
}

impl<K, V, const SMALL: usize> Default for HashedMap<K, V, SMALL> {
    fn default() -> Self {
        BTreeMap::new().into()
    }
}

impl<K, V, const SMALL: usize> From<BTreeMap<K, V>> for HashedMap<K, V, SMALL> {
    fn from(entries: BTreeMap<K, V>) -> Self {
        Self { entries, written: Memo::new() }
    }
}

impl<K: PartialEq, V: PartialEq, const SMALL: usize> PartialEq for HashedMap<K, V, SMALL> {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl<K, V, const SMALL: usize> Deref for HashedMap<K, V, SMALL> {
    type Target = BTreeMap<K, V>;

    #[inline]
    fn deref(&self) -> &BTreeMap<K, V> {
        &self.entries
    }
}

impl<K: Ord + Serialize, V: Serialize, const SMALL: usize> Serialize for HashedMap<K, V, SMALL> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if !Digest::is::<S>() {
            return self.entries.serialize(out);
        }
        if self.entries.len() <= SMALL {
            return out.serialize_u64(sum_of(&self.entries));
        }
        let mut memo = self.written.lock();
        let written = memo.get_or_insert_with(|| Written { keys: BTreeSet::new(), sum: sum_of(&self.entries) }.into());
        while let Some(key) = written.keys.pop_last() {
            written.sum = written.sum.wrapping_add(sum_of(self.entries.get_key_value(&key)));
        }
        out.serialize_u64(written.sum)
    }
}

impl<'de, K: Ord + Deserialize<'de>, V: Deserialize<'de>, const SMALL: usize> Deserialize<'de>
    for HashedMap<K, V, SMALL>
{
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        BTreeMap::deserialize(input).map(Self::from)
    }
}
