//! Checks Lua's heap and threads as they come out of a save, which anyone may have written.

use super::calls::MAX_NESTING;
use super::check_code::LuaCode;
use super::chunk::SharedChunk;
use super::heap::{EVENT_NAMES, Function, Heap};
use super::machine::LuaMachine;
use super::thread::{FrameKind, MAX_STACK, Status, Thread, WINDOW};
use super::value::Value;
use crate::ThreadId;
use crate::stored::{Checked, ensure};
use std::collections::BTreeSet;

/// The most that the count of a heap's memory can have come to.
const MAX_BYTES: usize = u32::MAX as usize / 2;

impl LuaMachine {
    pub(crate) fn code(&self) -> LuaCode {
        let chunks = self.heap.chunks.iter().map(|(_, chunk)| chunk.0.clone()).take_while(|chunk| chunk.is_permanent);
        LuaCode { natives: self.natives.clone(), chunks: chunks.collect() }
    }

    pub(crate) fn restore(&mut self, code: &LuaCode) -> Checked<Vec<ThreadId>> {
        self.natives = code.natives.clone();
        for (chunk, id) in code.chunks.iter().zip(0..) {
            *self.heap.chunks.get_mut(id).ok_or("a chunk of code is missing")? = SharedChunk(chunk.clone());
        }
        self.heap.chunks.iter().skip(code.chunks.len()).try_for_each(|(_, chunk)| chunk.check(false))?;
        self.heap.check(self.natives.len())?;
        // They keep the permanent chunks from being freed.
        let top_levels = self.initialisers.iter().map(|&value| match self.heap.function(value) {
            Some(&Function::Lua(chunk, ..)) => Some(chunk as usize),
            _ => None,
        });
        ensure(top_levels.eq((0..code.chunks.len()).map(Some)), "a file's top level is missing")?;
        self.check_tasks()?;
        Ok(self.tasks.iter().map(|(id, _)| ThreadId(id)).collect())
    }

    /// Each of the host's threads is a chain of active coroutines, of which the newest waits in a native.
    fn check_tasks(&self) -> Checked {
        let (threads, mut reached) = (&self.heap.threads, BTreeSet::new());
        ensure(self.tasks.is_sound(), "a list of free places is wrong")?;
        for (_, &newest) in self.tasks.iter() {
            let awaited = threads.get(newest).and_then(|thread| thread.stack.get(thread.waiting_at as usize));
            let waits = matches!(awaited.and_then(|&callee| self.heap.function(callee)), Some(Function::Native(_)));
            ensure(waits, "a thread waits where no native is called")?;
            let mut next = Some(newest);
            while let Some(id) = next {
                let thread = threads.get(id).filter(|thread| thread.status == Status::Active && reached.insert(id));
                next = thread
                    .ok_or("coroutines wait for each other in a ring, or for one that does not run")?
                    .parent
                    .map(|(parent, _)| parent);
            }
        }
        let depth_of = |id| threads.get(id).and_then(|thread| thread.parent).map_or(0, |(_, depth)| depth);
        for (id, thread) in threads.iter() {
            let is_placed = match thread.parent {
                Some((parent, depth)) => {
                    reached.contains(&id) && depth <= MAX_NESTING && depth_of(parent).checked_add(1) == Some(depth)
                }
                None => reached.contains(&id) || thread.status != Status::Active,
            };
            ensure(is_placed, "a coroutine runs in no thread")?;
        }
        Ok(())
    }
}

impl Heap {
    fn function(&self, value: Value) -> Option<&Function> {
        if let Value::Function(id) = value { self.functions.get(id) } else { None }
    }

    /// A cell is only ever in a register.
    fn has(&self, value: Value) -> bool {
        match value {
            Value::String(id) => self.strings.get(id).is_some(),
            Value::Table(id) => self.tables.get(id).is_some(),
            Value::Function(id) => self.functions.get(id).is_some(),
            Value::Thread(id) => self.threads.get(id).is_some(),
            Value::Cell(_) => false,
            _ => true,
        }
    }

    fn check(&self, natives: usize) -> Checked {
        let Self { strings, tables, functions, cells, threads, chunks, .. } = self;
        let are_sound =
            [tables.is_sound(), functions.is_sound(), cells.is_sound(), threads.is_sound(), chunks.is_sound()];
        ensure(!are_sound.contains(&false), "a list of free places is wrong")?;
        ensure(self.bytes <= MAX_BYTES, "its count of its memory is wrong")?;

        let has_events = EVENT_NAMES.iter().zip(1..).all(|(name, id)| strings.get(id) == Some(name.as_bytes()));
        let mut named = chunks.iter().flat_map(|(_, chunk)| &chunk.strings).filter(|&&id| id != 0);
        ensure(has_events && named.all(|&id| strings.get(id).is_some()), "a string of its code is missing")?;

        let own = [self.registry, self.globals, self.string_metatable];
        let listed = own.iter().chain(&*self.finalisable).chain(&*self.doomed).copied();
        let mut held = listed.chain(tables.iter().filter_map(|(_, table)| table.metatable));
        ensure(held.all(|id| tables.get(id).is_some()), "a table is missing")?;
        // A key whose value is gone may have been freed.
        let mut pairs = tables.iter().flat_map(|(_, table)| table.pairs_from(0)).filter(|(_, value)| !value.is_nil());
        ensure(pairs.all(|(key, value)| self.has(key) && self.has(value)), "a table holds what is not there")?;
        ensure(cells.iter().all(|(_, &value)| self.has(value)), "an upvalue holds what is not there")?;

        let is_whole = |function: &Function| match *function {
            Function::Lua(chunk, place, ref upvalues) => {
                chunks.get(chunk).and_then(|chunk| chunk.upvalue_count(place as usize)) == Some(upvalues.len())
                    && upvalues.iter().all(|&cell| cells.get(cell).is_some())
            }
            Function::Native(place) => (place as usize) < natives,
            Function::Builtin(_) => true,
        };
        ensure(functions.iter().all(|(_, function)| is_whole(function)), "a function lacks its code or its upvalues")?;
        threads.iter().try_for_each(|(_, thread)| self.check_thread(thread))
    }

    fn check_thread(&self, thread: &Thread) -> Checked {
        let (Thread { stack, frames, .. }, end) = (thread, thread.stack.len());
        let is_there =
            |&value: &Value| if let Value::Cell(id) = value { self.cells.get(id).is_some() } else { self.has(value) };
        ensure(stack.iter().all(is_there), "a thread holds what is not there")?;
        let has_its_slots = match thread.status {
            Status::Dead => end == 0 && frames.is_empty(),
            Status::Fresh => end == 1 && frames.is_empty(),
            Status::Yielded | Status::Active => thread.waiting_at < thread.top && end <= MAX_STACK,
        };
        ensure(
            has_its_slots && thread.top as usize <= end && frames.len() <= 2 * end,
            "a thread's stack is of the wrong length",
        )?;
        let mut floor = 0;
        for frame in frames {
            let is_in_order = [floor, frame.slot, frame.base, thread.waiting_at].is_sorted();
            ensure(is_in_order, "a thread's frames are out of order")?;
            floor = frame.base;
            let is_possible = match frame.kind {
                FrameKind::Lua => {
                    let own = (frame.chunk, frame.prototype);
                    let span = self.chunks.get(frame.chunk).and_then(|chunk| chunk.span(frame.prototype as usize));
                    matches!(self.functions.get(frame.function), Some(&Function::Lua(chunk, place, _)) if (chunk, place) == own)
                        && span.is_some_and(|span| span.contains(&frame.next))
                        && frame.slot < frame.base
                        && frame.base as usize + WINDOW <= end
                }
                FrameKind::Finalising => frame.next <= frame.slot,
                FrameKind::Protected | FrameKind::Handled | FrameKind::Handling => true,
            };
            ensure(is_possible, "a thread stands outside its function")?;
        }
        Ok(())
    }
}
