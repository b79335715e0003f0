//! Checks JASS's code and state as they come out of a save, which anyone may have written.

use super::ARRAY_SIZE;
use super::machine::{JassMachine, MOST_GROWTH, Thread, WINDOW};
use super::program::{Instruction, Op, Program};
use super::run::MAX_CALL_DEPTH;
use crate::ThreadId;
use crate::stored::{Checked, ensure};
use std::sync::Arc;

impl Program {
    pub(crate) fn check(&self) -> Checked {
        let code = &self.code.instructions;
        ensure(self.code.lines.len() == code.len(), "its code and its lines disagree")?;
        let mut functions: Vec<_> = self.functions.iter().chain(&self.initialisers).collect();
        functions.sort_by_key(|function| function.start);
        let mut checked = 0;
        for function in functions {
            let body = code.get(checked as usize..function.end as usize).filter(|_| function.start == checked);
            let Some(body @ [.., Instruction { op: Op::Return, .. }]) = body else {
                return Err("its functions overlap, leave a gap or do not return".into());
            };
            ensure((function.file as usize) < self.files.len(), "a function is in no file")?;
            for (&instruction, place) in body.iter().zip(function.start..) {
                if !self.is_possible(instruction, function.start..=place, function.end) {
                    return Err(format!("instruction {place}, in `{:.80}`, names what is not there", function.name));
                }
            }
            checked = function.end;
        }
        ensure(checked as usize == code.len(), "some of its code is in no function")?;
        let are_below =
            |mut places: std::collections::btree_map::Values<'_, _, u32>, end| places.all(|&it| (it as usize) < end);
        ensure(are_below(self.entry_points.values(), self.functions.len()), "a name has no function")?;
        ensure(are_below(self.real_globals.values(), self.globals.len()), "a name has no variable")?;
        ensure(self.has_its_tolls(), "its code does not pay for its work")
    }

    /// `so_far` is its function up to itself, and `end` is where that ends.
    fn is_possible(
        &self,
        Instruction { op, a, b, k, .. }: Instruction,
        so_far: std::ops::RangeInclusive<u32>,
        end: u32,
    ) -> bool {
        let place = k as usize;
        match op {
            Op::GetGlobal | Op::SetGlobal | Op::SetRealGlobal => place < self.globals.len(),
            Op::GetElement | Op::SetElement => place < self.arrays.len(),
            Op::CheckSet => k <= self.last_string,
            Op::Repeat => so_far.contains(&k),
            Op::Call => place < self.functions.len(),
            Op::CallNative => {
                let has_room = usize::from(a) + usize::from(b) <= WINDOW;
                self.natives.get(place).is_some_and(|native| has_room && native.parameters.len() == usize::from(b))
            }
            _ => !op.jumps_ahead() || (so_far.end() + 1..end).contains(&k),
        }
    }

    /// The instruction that a frame stands after.
    fn before(&self, next: u32) -> Option<&Instruction> {
        self.code.instructions.get(next.checked_sub(1)? as usize)
    }

    fn check_thread(&self, thread: &Thread) -> Checked {
        ensure(thread.callers.len() <= MAX_CALL_DEPTH, "a thread's calls are nested too deep")?;
        let mut base = 0;
        for &(next, own_base) in &thread.callers {
            let call = self.before(next).filter(|call| call.op == Op::Call && own_base == base);
            base += u32::from(call.ok_or("a thread returns to where no call is")?.a);
        }
        let has_registers = thread.base == base && base as usize + WINDOW <= thread.registers.0.len();
        ensure(has_registers, "a thread lacks its registers")?;
        let waits = self.before(thread.next).is_some_and(|it| it.op == Op::CallNative && thread.awaits == Some(it.a));
        ensure(waits, "a thread waits where no native is called")
    }
}

impl JassMachine {
    pub(crate) fn restore(&mut self, program: &Arc<Program>) -> Checked<Vec<ThreadId>> {
        self.program = program.clone();
        let has_variables = self.globals.0.len() == program.globals.len()
            && self.arrays.len() == program.arrays.len()
            && self.watched.last().is_none_or(|&global| (global as usize) < program.globals.len());
        ensure(has_variables, "its variables are not those of its code")?;
        ensure((1..=program.last_string).all(|id| self.strings.get(id).is_some()), "a string of its code is missing")?;
        ensure(self.threads.is_sound(), "its list of free threads is wrong")?;
        let threads = || self.threads.iter().map(|(_, thread)| thread);
        threads().try_for_each(|thread| program.check_thread(thread))?;
        let mut arrays = self.arrays.iter().chain(threads().flat_map(|thread| &thread.arrays));
        ensure(arrays.all(|array| array.0.len() <= ARRAY_SIZE as usize), "an array is too long")?;
        let words: usize = self.arrays.iter().map(|array| array.0.len()).chain(threads().map(Thread::size)).sum();
        let is_counted = self.words == words && self.collect_at <= 2 * self.strings.size() + MOST_GROWTH;
        ensure(is_counted, "its count of its memory is wrong")?;
        Ok(self.threads.iter().map(|(id, _)| ThreadId(id)).collect())
    }
}
