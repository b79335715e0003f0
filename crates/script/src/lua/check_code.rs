//! Lua's code as it is stored, and its checks on loading.

use super::chunk::{Chunk, Instruction, Op};
use super::thread::WINDOW;
use crate::Native;
use crate::stored::{Checked, ensure};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

/// What all copies of a script share.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LuaCode {
    pub(super) natives: Arc<[Native]>,
    /// They are a heap's first.
    pub(super) chunks: Vec<Arc<Chunk>>,
}

impl LuaCode {
    pub(crate) fn check(&self) -> Checked {
        self.chunks.iter().try_for_each(|chunk| chunk.check(true))
    }
}

impl Chunk {
    /// A function's instructions.
    pub(super) fn span(&self, function: usize) -> Option<Range<u32>> {
        let end = self.functions.get(function + 1).map_or(self.code.instructions.len() as u32, |next| next.entry);
        Some(self.functions.get(function)?.entry..end)
    }

    /// The top level's one is `_ENV`.
    pub(super) fn upvalue_count(&self, function: usize) -> Option<usize> {
        self.functions
            .get(function)
            .map(|own| if function + 1 == self.functions.len() { 1 } else { own.captures.len() })
    }

    pub(super) fn check(&self, is_permanent: bool) -> Checked {
        let code = &self.code.instructions;
        let is_whole =
            self.is_permanent == is_permanent && self.functions.first().is_some_and(|first| first.entry == 0);
        ensure(is_whole && self.code.lines.len() == code.len(), "a chunk of code is missing or cut short")?;
        ensure(self.name.len() <= 4096 && self.strings.is_sorted(), "a chunk's names are wrong")?;
        for function in 0..self.functions.len() {
            let (span, upvalues) = self.span(function).zip(self.upvalue_count(function)).unwrap_or_default();
            let Some(body @ [.., Instruction { op: Op::Return, .. }]) =
                code.get(span.start as usize..span.end as usize)
            else {
                return Err("its functions overlap or do not return".into());
            };
            ensure(upvalues < WINDOW, "a function has too many upvalues")?;
            for (&instruction, place) in body.iter().zip(span.start..) {
                if !self.is_possible(instruction, place, &span, upvalues) {
                    return Err(format!("instruction {place} of {:.80} names what is not there", self.name));
                }
            }
        }
        ensure(self.has_its_tolls(), "its code does not pay for its work")
    }

    fn is_possible(
        &self,
        Instruction { op, a, b, k, .. }: Instruction,
        place: u32,
        span: &Range<u32>,
        upvalues: usize,
    ) -> bool {
        let op_at = |place: u32| self.code.instructions.get(place as usize).map(|instruction| instruction.op);
        let (has_upvalue, has_string) =
            (|place: u8| usize::from(place) < upvalues, || self.strings.binary_search(&k).is_ok());
        // `IteratorLoop` jumps back with no toll, so it must be reached only from the call before it.
        let lands = || span.contains(&k) && op_at(k) != Some(Op::IteratorLoop);
        match op {
            Op::LoadNil => usize::from(a) + usize::from(b) < WINDOW,
            Op::LoadString | Op::GetField | Op::SetField => has_string(),
            Op::GetGlobal | Op::SetGlobal => has_upvalue(b) && has_string(),
            Op::GetUpvalue | Op::SetUpvalue => has_upvalue(b),
            Op::Jump | Op::Test | Op::Equal | Op::Less | Op::LessOrEqual | Op::ForPrepare => k > place && lands(),
            Op::Loop | Op::ForLoop => lands(),
            Op::IteratorCall => op_at(place + 1) == Some(Op::IteratorLoop),
            Op::IteratorLoop => place > span.start && op_at(place - 1) == Some(Op::IteratorCall) && lands(),
            Op::SetList => k < 1 << 30,
            Op::Closure => self.functions.get(k as usize).is_some_and(|made| {
                made.entry < span.start && made.captures.iter().all(|&(is_local, place)| is_local || has_upvalue(place))
            }),
            _ => true,
        }
    }
}
