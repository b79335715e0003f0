//! A coroutine, or a thread that the host has started.

use super::table::VALUE_BYTES;
use super::value::Value;
use serde::{Deserialize, Serialize};

/// How many registers an instruction can name. The stack always has that many above a frame's base.
pub(super) const WINDOW: usize = 256;
pub(super) const MAX_STACK: usize = 500_000;
const FRAME_BYTES: usize = 32;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Thread {
    pub stack: Vec<Value>,
    pub frames: Vec<Frame>,
    /// The end of the last list of values whose length was not fixed.
    pub top: u32,
    /// While it waits, the slot of the call that it waits in.
    pub waiting_at: u32,
    pub status: Status,
    /// Whether it runs the top level of a file, which Lua does in no coroutine.
    pub is_main: bool,
    /// The thread that resumed it, and how many threads are under it.
    pub parent: Option<(u32, u8)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Status {
    Fresh,
    Yielded,
    /// It runs, or waits for a coroutine or the host.
    Active,
    #[default]
    Dead,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Frame {
    pub kind: FrameKind,
    /// Where the function was, and where its results go. Its arguments follow.
    pub slot: u32,
    pub function: u32,
    pub chunk: u32,
    pub prototype: u32,
    pub base: u32,
    /// The instruction after the one that runs.
    pub next: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum FrameKind {
    Lua,
    /// `pcall`. Its slot holds the first result, and the rest arrive after that.
    Protected,
    /// `xpcall`. The handler lies between the first result and the rest.
    Handled,
    /// Under an `xpcall`'s handler, which runs on top of the frames that failed. `next` counts the errors in a row.
    Handling,
    /// Under the calls of `__gc`. `next` is the `top` of the frame that they interrupt.
    Finalising,
}

impl Frame {
    pub fn catching(kind: FrameKind, slot: usize) -> Self {
        Self { kind, slot: slot as u32, function: 0, chunk: 0, prototype: 0, base: slot as u32, next: 0 }
    }
}

impl Thread {
    pub fn new(function: Value) -> Self {
        Self { stack: vec![function], top: 1, status: Status::Fresh, ..Self::default() }
    }

    pub fn size(&self) -> usize {
        96 + self.stack.len() * VALUE_BYTES + self.frames.len() * FRAME_BYTES
    }

    /// Makes the stack that long, and gives the bytes by which it grew. `None` past the limit.
    #[inline]
    pub fn reserve(&mut self, length: usize) -> Option<usize> {
        let more = length.saturating_sub(self.stack.len());
        if more > 0 {
            self.stack.resize((length <= MAX_STACK).then_some(length)?, Value::Nil);
        }
        // A frame can take as little as one slot.
        Some(more * (VALUE_BYTES + FRAME_BYTES))
    }

    #[inline]
    pub fn move_values(&mut self, from: usize, count: usize, to: usize) -> Option<()> {
        (from.max(to) + count <= self.stack.len()).then(|| self.stack.copy_within(from..from + count, to))
    }

    /// Makes a list of values as long as an instruction wants it.
    #[inline]
    pub fn adjust(&mut self, first: usize, count: usize, wanted: u8) -> Option<()> {
        match wanted.checked_sub(1).map(usize::from) {
            None => self.top = (first + count) as u32,
            Some(wanted) if count < wanted => self.stack.get_mut(first + count..first + wanted)?.fill(Value::Nil),
            Some(_) => {}
        }
        Some(())
    }
}
