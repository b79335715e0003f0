//! A value that is hashed again, whole, only after it has been borrowed to be changed.

use gravefire_base::Digest;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

#[derive(Debug, Clone, Default)]
pub struct Cached<T> {
    value: T,
    hash: OnceLock<u64>,
}

impl<T> From<T> for Cached<T> {
    fn from(value: T) -> Self {
        Self { value, hash: OnceLock::new() }
    }
}

impl<T> Deref for Cached<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Cached<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        self.hash.take();
        &mut self.value
    }
}

impl<T: Serialize> Serialize for Cached<T> {
    #[inline]
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if Digest::is::<S>() {
            return out.serialize_u64(*self.hash.get_or_init(|| Digest::of(&self.value)));
        }
        self.value.serialize(out)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Cached<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        T::deserialize(input).map(Self::from)
    }
}
