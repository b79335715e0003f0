//! A value that remembers its own digest.

use gravefire_base::Digest;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicU64, Ordering};

/// A part of the state that seldom changes. It keeps its digest until it is next borrowed for writing, so the digest
/// is never stale, and also tells a reader whether the value has changed. It is stored as the bare value.
#[derive(Debug, Default)]
pub(crate) struct Hashed<T> {
    value: T,
    /// Zero while it is not known.
    digest: AtomicU64,
}

impl<T: Serialize> Hashed<T> {
    #[inline]
    pub fn digest(&self) -> u64 {
        match self.digest.load(Ordering::Relaxed) {
            0 => {
                let digest = Digest::of(&self.value);
                self.digest.store(digest, Ordering::Relaxed);
                digest
            }
            known => known,
        }
    }
}

impl<T> From<T> for Hashed<T> {
    fn from(value: T) -> Self {
        Self { value, digest: AtomicU64::new(0) }
    }
}

impl<T: Clone> Clone for Hashed<T> {
    fn clone(&self) -> Self {
        self.value.clone().into()
    }
}

impl<T> Deref for Hashed<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Hashed<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        *self.digest.get_mut() = 0;
        &mut self.value
    }
}

impl<'a, T> IntoIterator for &'a Hashed<T>
where
    &'a T: IntoIterator,
{
    type Item = <&'a T as IntoIterator>::Item;
    type IntoIter = <&'a T as IntoIterator>::IntoIter;

    fn into_iter(self) -> Self::IntoIter {
        self.value.into_iter()
    }
}

impl<T: Serialize> Serialize for Hashed<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(out)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Hashed<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        T::deserialize(input).map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_ends_a_kept_digest() {
        let mut list = Hashed::from(vec![1u8]);
        let before = list.digest();
        list.push(2);
        assert!(list.digest() != before && list.digest() == Digest::of(&vec![1u8, 2]));
    }
}
