//! A hash of a script's state that costs what has changed since the last one.
//!
//! [`Digest`] walks a value with serde, so it covers exactly what a save stores. The containers here are stored as the
//! plain ones are, but give the walk a single number, which they keep up to date from marks on what was written. They
//! hand out no `&mut` without a mark. No hash depends on when an earlier one was taken.

mod cached;
mod map;
mod paged_vec;

pub use cached::Cached;
pub use map::HashedMap;
pub use paged_vec::PagedVec;

use gravefire_base::Digest;
use serde::{Serialize, Serializer};
use std::sync::{Mutex, MutexGuard};

/// For `serialize_with` on a field that follows from the others. It is stored, and left out of the hash.
pub fn unhashed<S: Serializer>(value: &impl Serialize, out: S) -> Result<S::Ok, S::Error> {
    if Digest::is::<S>() { out.serialize_unit() } else { value.serialize(out) }
}

/// What a container remembers of its last hash. It is empty until there has been one, so a match that is never hashed
/// pays only for a look at it. Hashing has only `&self` and locks it. A write has `&mut self` and need not.
#[derive(Debug)]
struct Memo<T>(Mutex<Option<Box<T>>>);

impl<T> Memo<T> {
    const fn new() -> Self {
        Self(Mutex::new(None))
    }

    #[inline(always)]
    fn get_mut(&mut self) -> Option<&mut T> {
        self.0.get_mut().ok()?.as_deref_mut()
    }

    fn lock(&self) -> MutexGuard<'_, Option<Box<T>>> {
        self.0.lock().expect("hashing does not panic")
    }
}

impl<T: Clone> Clone for Memo<T> {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.lock().clone()))
    }
}

#[cfg(test)]
mod tests;
