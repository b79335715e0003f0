//! A JASS script's memory and threads.

use super::ARRAY_SIZE;
use super::program::Program;
use crate::hash::{Cached, PagedVec};
use crate::host::OUT_OF_MEMORY;
use crate::stored::{PagedWords, Words};
use crate::{ScriptError, Slab, Strings, ThreadId, Type};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A function sees this many registers, so that one byte can name any of them with no check.
pub(super) const WINDOW: usize = 256;
/// What a local array holds beside its elements.
pub(super) const ARRAY_WORDS: usize = 6;
/// The most bytes of strings that are made between two collections.
pub(super) const MOST_GROWTH: usize = 32 << 20;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Thread {
    pub registers: Words,
    pub arrays: Vec<PagedWords>,
    /// For each caller, its next instruction and its first register.
    pub callers: Vec<(u32, u32)>,
    pub next: u32,
    pub base: u32,
    /// Where the result of the native that it waits for goes.
    pub awaits: Option<u8>,
    /// The fuel that it owes until it first runs.
    #[serde(skip)]
    pub toll: u16,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct JassMachine {
    /// It never changes, so it is stored apart.
    #[serde(skip)]
    pub(crate) program: Arc<Program>,
    pub(crate) strings: Strings,
    pub(super) globals: PagedWords,
    #[serde(with = "crate::stored::paged_chunks")]
    pub(super) arrays: PagedVec<PagedWords>,
    pub(super) watched: Cached<BTreeSet<u32>>,
    pub(super) threads: Slab<Thread>,
    /// How many numbers all arrays and threads hold.
    pub(super) words: usize,
    /// Strings are collected once they take this many bytes.
    pub(super) collect_at: usize,
    /// An ended thread's buffers, kept so that starting one need not allocate.
    #[serde(skip)]
    pub(super) spare: Vec<Thread>,
}

/// As an array, it grows as it is written. The rest reads as zero.
impl PagedWords {
    #[inline]
    pub fn get(&self, index: u32) -> u32 {
        self.0.get(index as usize).copied().unwrap_or(0)
    }

    /// A write outside the size of an array does nothing.
    #[cold]
    pub fn grow_and_set(&mut self, index: u32, value: u32, words: &mut usize, room: usize) -> Result<(), &'static str> {
        if index < ARRAY_SIZE && value != 0 {
            let length = (index as usize + 1).next_power_of_two();
            count(length - self.0.len(), words, room)?;
            self.0.grow_to(length);
            *self.0.at_mut(index as usize) = value;
        }
        Ok(())
    }
}

impl Words {
    #[cold]
    pub fn grow(&mut self, length: usize, words: &mut usize, room: usize) -> Result<(), &'static str> {
        count(length - self.0.len(), words, room).map(|()| self.0.resize(length, 0))
    }
}

/// Adds to the machine's `words`, if that many fit in `room` bytes.
fn count(more: usize, words: &mut usize, room: usize) -> Result<(), &'static str> {
    *words = Some(words.saturating_add(more)).filter(|&total| total <= room / size_of::<u32>()).ok_or(OUT_OF_MEMORY)?;
    Ok(())
}

impl Thread {
    fn words(&self) -> impl Iterator<Item = &[u32]> {
        self.arrays.iter().map(|array| &array.0[..]).chain([&self.registers.0[..]])
    }

    /// Its part of the machine's `words`.
    pub fn size(&self) -> usize {
        self.words().map(<[u32]>::len).sum::<usize>() + self.arrays.len() * ARRAY_WORDS
    }
}

impl JassMachine {
    pub(super) fn new(program: Program, strings: Strings) -> Self {
        Self {
            globals: PagedWords(vec![0; program.globals.len()].into()),
            arrays: vec![PagedWords::default(); program.arrays.len()].into(),
            program: Arc::new(program),
            collect_at: 2 * strings.size(),
            strings,
            watched: Cached::default(),
            threads: Slab::default(),
            words: 0,
            spare: Vec::new(),
        }
    }

    pub(crate) fn watch(&mut self, name: &[u8]) -> Option<u32> {
        let global = *self.program.real_globals.get(str::from_utf8(name).ok()?)?;
        self.watched.insert(global);
        Some(global)
    }

    /// The functions that must run, in order, before any other.
    pub(crate) fn initialisers(&self) -> Vec<u32> {
        (1..=self.program.initialisers.len()).map(|place| (self.program.functions.len() + place) as u32).collect()
    }

    pub(crate) fn function_named(&self, name: &[u8]) -> Option<u32> {
        self.program.entry_points.get(str::from_utf8(name).ok()?)?.checked_add(1)
    }

    pub(crate) fn name_of(&self, function: u32) -> Option<String> {
        Some(self.program.functions.get(function.checked_sub(1)? as usize)?.name.clone())
    }

    pub(crate) fn start(&mut self, function: u32) -> Option<ThreadId> {
        let Program { functions, initialisers, .. } = &*self.program;
        let place = function.checked_sub(1)? as usize;
        let function = functions.get(place).or_else(|| initialisers.get(place - functions.len()))?;
        let mut thread = Thread {
            next: function.start,
            toll: function.toll,
            base: 0,
            awaits: None,
            ..self.spare.pop().unwrap_or_default()
        };
        thread.registers.0.resize(WINDOW, 0);
        self.words = self.words.saturating_add(WINDOW);
        Some(ThreadId(self.threads.insert(thread)))
    }

    pub(crate) fn end(&mut self, id: ThreadId) {
        if let Some(mut thread) = self.threads.remove(id.0) {
            self.words = self.words.saturating_sub(thread.size());
            thread.registers.0.clear();
            thread.arrays = Vec::new();
            thread.callers.clear();
            self.spare.extend((thread.registers.0.capacity() <= 8 * WINDOW && self.spare.len() < 64).then_some(thread));
        }
    }

    pub(crate) fn error_in(&self, id: ThreadId, message: String) -> ScriptError {
        let thread = self.threads.get(id.0).into_iter();
        let places = thread.flat_map(|it| it.callers.iter().map(|&(next, _)| next).chain([it.next]).rev());
        let stack = places.take(ScriptError::MAX_STACK).filter_map(|next| self.program.place_of(next.checked_sub(1)?));
        ScriptError { message, stack: stack.collect() }
    }

    pub(crate) fn size(&self) -> usize {
        self.words.saturating_mul(size_of::<u32>()).saturating_add(self.strings.size())
    }

    /// Every global of a matching type, and whatever any thread holds, since registers have no types.
    pub(crate) fn visit(&self, matches: impl Fn(Type) -> bool, visit: &mut dyn FnMut(u32)) {
        let globals = self.globals.0.iter().zip(&self.program.globals).filter(|&(_, &kind)| matches(kind));
        let arrays = self.arrays.iter().zip(&self.program.arrays).filter(|&(_, &kind)| matches(kind));
        let lists =
            arrays.map(|(array, _)| &array.0[..]).chain(self.threads.iter().flat_map(|(_, thread)| thread.words()));
        lists.flatten().chain(globals.map(|(word, _)| word)).for_each(|&word| visit(word));
    }

    pub(super) fn collect_strings(&mut self) {
        let mut marks = self.strings.marks();
        marks.iter_mut().take(self.program.last_string as usize + 1).for_each(|mark| *mark = true);
        self.visit(|kind| kind == Type::String, &mut |id| {
            marks.get_mut(id as usize).into_iter().for_each(|mark| *mark = true)
        });
        self.strings.sweep(&marks);
        // The work of a collection grows with all the memory, so the wait for the next does too.
        self.collect_at = self.strings.size() + (self.size() / 2).clamp(1 << 20, MOST_GROWTH);
    }
}
