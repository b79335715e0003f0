//! Scripts' strings. They are bytes, and each is kept once, so that equal strings have equal ids.

use crate::hash::PagedVec;
use hashbrown::{DefaultHashBuilder, HashTable};
use serde::{Deserialize, Serialize, Serializer};
use serde_bytes::ByteBuf;
use std::hash::BuildHasher;
use std::sync::Arc;

/// The longest string that a script can make.
pub const MAX_STRING: usize = 16 << 20;
/// What a string costs beside its bytes.
const OVERHEAD: usize = 48;

/// The id 0 is `null`. An id that names nothing, as one cast from an integer may, reads as `null` too.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Strings {
    texts: PagedVec<Option<Text>>,
    free: Vec<u32>,
    bytes: usize,
    /// Only looked up and never walked, so its seed shows in no result.
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

#[derive(Debug, Clone)]
struct Text(Arc<[u8]>);

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(&self.0)
    }
}

#[derive(Deserialize)]
struct Stored(#[serde(with = "crate::stored::chunks")] Vec<Option<ByteBuf>>);

impl Serialize for Strings {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        crate::stored::paged_chunks::serialize(&self.texts, out)
    }
}

impl TryFrom<Stored> for Strings {
    type Error = &'static str;

    fn try_from(Stored(texts): Stored) -> Result<Self, Self::Error> {
        let mut strings = Self::default();
        for text in texts.into_iter().skip(1) {
            match text {
                None => strings.texts.push(None),
                Some(text) if text.len() > MAX_STRING => return Err("a string is past the limit of length"),
                Some(text) if strings.find(&text).is_some() => return Err("a string is stored twice"),
                Some(text) => _ = strings.intern(&text),
            }
        }
        strings.list_free();
        Ok(strings)
    }
}

impl Default for Strings {
    fn default() -> Self {
        Self {
            texts: vec![None].into(),
            free: Vec::new(),
            bytes: 0,
            index: HashTable::new(),
            hasher: Default::default(),
        }
    }
}

impl Strings {
    #[inline]
    pub fn get(&self, id: u32) -> Option<&[u8]> {
        Some(&self.texts.get(id as usize)?.as_ref()?.0)
    }

    /// `null` reads as empty.
    #[inline]
    pub fn bytes(&self, id: u32) -> &[u8] {
        self.get(id).unwrap_or_default()
    }

    /// For holding a string while others are made.
    #[inline]
    pub fn shared(&self, id: u32) -> Option<Arc<[u8]>> {
        Some(self.texts.get(id as usize)?.as_ref()?.0.clone())
    }

    pub fn find(&self, text: &[u8]) -> Option<u32> {
        self.index.find(self.hasher.hash_one(text), |&id| self.get(id) == Some(text)).copied()
    }

    pub fn intern(&mut self, text: &[u8]) -> u32 {
        let hash = self.hasher.hash_one(text);
        if let Some(&id) = self.index.find(hash, |&id| self.get(id) == Some(text)) {
            return id;
        }
        let id = self.free.pop().unwrap_or_else(|| {
            self.texts.push(None);
            self.texts.len() as u32 - 1
        });
        *self.texts.at_mut(id as usize) = Some(Text(text.into()));
        self.enter(id, hash);
        id
    }

    fn enter(&mut self, id: u32, hash: u64) {
        let Self { texts, index, hasher, bytes, .. } = self;
        let text = |id: u32| texts[id as usize].as_ref().map_or(&[][..], |text| &text.0);
        *bytes += text(id).len() + OVERHEAD;
        index.insert_unique(hash, id, |&id| hasher.hash_one(text(id)));
    }

    /// The memory that they take.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.bytes
    }

    /// One mark for each id, all unset.
    pub(crate) fn marks(&self) -> Vec<bool> {
        vec![false; self.texts.len()]
    }

    /// Frees those that are not marked.
    pub(crate) fn sweep(&mut self, marks: &[bool]) {
        self.index.retain(|&mut id| marks[id as usize]);
        for (id, &is_marked) in marks.iter().enumerate() {
            if !is_marked && self.texts[id].is_some() {
                self.bytes -= self.texts.at_mut(id).take().map_or(0, |text| text.0.len() + OVERHEAD);
            }
        }
        self.list_free();
    }

    /// The lowest id is used first, so the list can be made again on loading.
    fn list_free(&mut self) {
        self.free = (1..self.texts.len() as u32).rev().filter(|&id| self.get(id).is_none()).collect();
    }
}
