//! A list that is hashed by page. Its hash is the sum of its pages', and a write marks its page to be hashed again.

use super::Memo;
use gravefire_base::Digest;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::{Deref, Range};

/// `PAGE` items make a page. It is read as a slice.
#[derive(Debug, Clone)]
pub struct PagedVec<T, const PAGE: usize = 1> {
    items: Vec<T>,
    pages: Memo<Pages>,
}

#[derive(Debug, Clone, Default)]
struct Pages {
    /// Zero for those in `stale`. A page past the end has never been hashed, and needs no mark.
    hashes: Vec<u64>,
    stale: Vec<usize>,
    sum: u64,
}

impl Pages {
    #[inline(always)]
    fn mark(&mut self, page: usize) {
        if self.hashes.get(page).is_some_and(|&hash| hash != 0) {
            self.forget(page);
        }
    }

    #[cold]
    fn forget(&mut self, page: usize) {
        self.sum = self.sum.wrapping_sub(std::mem::take(&mut self.hashes[page]));
        self.stale.push(page);
    }

    fn refresh(&mut self, count: usize, hash_of_page: impl Fn(usize) -> u64) -> u64 {
        // Those that are gone were marked as they emptied, so they are out of the sum.
        let known = self.hashes.len().min(count);
        self.hashes.resize(count, 0);
        for page in self.stale.drain(..).filter(|&page| page < known).chain(known..count) {
            self.hashes[page] = hash_of_page(page).max(1);
            self.sum = self.sum.wrapping_add(self.hashes[page]);
        }
        self.sum
    }
}

impl<T, const PAGE: usize> PagedVec<T, PAGE> {
    pub const fn new() -> Self {
        Self { items: Vec::new(), pages: Memo::new() }
    }

    #[inline(always)]
    fn mark(&mut self, place: usize) {
        if let Some(pages) = self.pages.get_mut() {
            pages.mark(place / PAGE);
        }
    }

    #[inline(always)]
    pub fn get_mut(&mut self, place: usize) -> Option<&mut T> {
        let item = self.items.get_mut(place)?;
        if let Some(pages) = self.pages.get_mut() {
            pages.mark(place / PAGE);
        }
        Some(item)
    }

    /// # Panics
    /// If there is no such place.
    #[inline(always)]
    pub fn at_mut(&mut self, place: usize) -> &mut T {
        self.mark(place);
        &mut self.items[place]
    }

    pub fn range_mut(&mut self, range: Range<usize>) -> Option<&mut [T]> {
        let items = self.items.get_mut(range.clone())?;
        if let Some(pages) = self.pages.get_mut() {
            (range.start / PAGE..range.end.div_ceil(PAGE)).for_each(|page| pages.mark(page));
        }
        Some(items)
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        self.mark(self.items.len());
        self.items.push(item);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let item = self.items.pop()?;
        self.mark(self.items.len());
        Some(item)
    }

    /// Makes it at least that long.
    pub fn grow_to(&mut self, length: usize)
    where
        T: Default,
    {
        if length > self.items.len() {
            self.mark(self.items.len());
            self.items.resize_with(length, T::default);
        }
    }

    pub fn retain(&mut self, mut keeps: impl FnMut(&T) -> bool) {
        let length = self.items.len();
        self.items.retain(&mut keeps);
        if self.items.len() < length {
            self.pages = Memo::new();
        }
    }

    /// For any other change. All of it is then hashed again.
    pub fn edit(&mut self) -> &mut Vec<T> {
        self.pages = Memo::new();
        &mut self.items
    }

    /// Gives `store` the items, unless it is only being hashed.
    #[inline]
    pub fn serialize_as<S: Serializer>(
        &self,
        out: S,
        store: impl FnOnce(&[T], S) -> Result<S::Ok, S::Error>,
    ) -> Result<S::Ok, S::Error>
    where
        T: Serialize,
    {
        let (items, length) = (&self.items, self.items.len());
        if !Digest::is::<S>() {
            return store(items, out);
        }
        // One page is remembered by whatever holds it, if it is worth remembering.
        if PAGE > 1 && length <= PAGE || length == 0 {
            return items.serialize(out);
        }
        let hash_of_page = |page: usize| Digest::of(&(page, &items[page * PAGE..length.min((page + 1) * PAGE)]));
        out.serialize_u64(self.pages.lock().get_or_insert_default().refresh(length.div_ceil(PAGE), hash_of_page))
    }
}

impl<T, const PAGE: usize> Default for PagedVec<T, PAGE> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T, const PAGE: usize> From<Vec<T>> for PagedVec<T, PAGE> {
    fn from(items: Vec<T>) -> Self {
        Self { items, pages: Memo::new() }
    }
}

impl<T, const PAGE: usize> Deref for PagedVec<T, PAGE> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T: Serialize, const PAGE: usize> Serialize for PagedVec<T, PAGE> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.serialize_as(out, |items, out| items.serialize(out))
    }
}

impl<'de, T: Deserialize<'de>, const PAGE: usize> Deserialize<'de> for PagedVec<T, PAGE> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Vec::deserialize(input).map(Self::from)
    }
}
