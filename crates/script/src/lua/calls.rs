//! Calls, returns, errors and coroutines. Each is one turn of a loop, so Lua's depth never shows on Rust's stack.

use super::chunk::Op;
use super::heap::{Event, Function, Heap};
use super::library::{Builtin, Call, Exit};
use super::run::{self, Pause};
use super::thread::{Frame, FrameKind, MAX_STACK, Status, Thread, WINDOW};
use super::value::Value;
use crate::host::{BAD_CODE, OUT_OF_FUEL, OUT_OF_MEMORY};
use crate::{Budget, Host, Native, Place, ScriptError, Stop};

/// How many coroutines can have resumed each other in a row.
pub(super) const MAX_NESTING: u8 = 190;
/// How often in a row an `xpcall`'s handler is given its own error.
const MAX_HANDLER_ERRORS: u32 = 20;

pub(super) struct Running<'a> {
    pub heap: &'a mut Heap,
    pub natives: &'a [Native],
    pub host: &'a mut dyn Host,
    pub budget: &'a mut Budget,
    /// What must be kept beside this thread and the host's functions.
    pub roots: &'a dyn Fn(&mut Vec<Value>),
    /// It is out of its slab while it runs.
    pub thread: Thread,
    pub id: u32,
    /// Where a library function puts its results.
    pub results: Vec<Value>,
}

pub(super) enum Next {
    Run,
    /// The function at a slot, with this many arguments after it.
    Call(usize, usize),
    /// This many results lie at the slot, for the last frame.
    Deliver(usize, usize),
    Raise(Value),
    /// Ends the host's thread, past every `pcall`.
    Abort(&'static str),
    Stop(Stop),
}

impl Heap {
    /// Where each frame of a thread stands, innermost first. A `pcall` counts, and has no place.
    pub fn places<'a>(&'a self, thread: &'a Thread) -> impl Iterator<Item = Option<Place>> + 'a {
        thread.frames.iter().rev().filter_map(|frame| {
            let Some(chunk) = self.chunks.get(frame.chunk).filter(|_| frame.kind == FrameKind::Lua) else {
                return Some(None);
            };
            let prototype = chunk.functions.get(frame.prototype as usize).filter(|_| !chunk.is_hidden)?;
            let line = *chunk.code.lines.get(frame.next.saturating_sub(1).max(prototype.entry) as usize)?;
            Some(Some(Place {
                file: chunk.name.clone(),
                line,
                function: (prototype.name != 0).then(|| self.words(prototype.name)),
            }))
        })
    }

    /// With the threads that wait for this one.
    pub fn error_in(&self, thread: &Thread, message: &str) -> ScriptError {
        let threads = std::iter::successors(Some(thread), |thread| self.threads.get(thread.parent?.0));
        let places = threads.take(MAX_NESTING.into()).flat_map(|thread| self.places(thread).flatten());
        let stack: Vec<Place> = places.take(ScriptError::MAX_STACK).collect();
        let bare = stack.first().and_then(|place| message.strip_prefix(&format!("{}:{}: ", place.file, place.line)));
        ScriptError { message: bare.unwrap_or(message).into(), stack }
    }
}

impl Running<'_> {
    pub fn drive(&mut self, mut next: Next) -> Stop {
        loop {
            let step = match next {
                Next::Stop(stop) => return stop,
                Next::Abort(cause) => return Stop::Failed(self.heap.error_in(&self.thread, cause).into()),
                _ if self.budget.fuel < 0 => Some(Next::Abort(OUT_OF_FUEL)),
                Next::Run => self.run(),
                Next::Call(slot, count) => self.call(slot, count),
                Next::Deliver(slot, count) => self.deliver(slot, count),
                Next::Raise(error) => self.unwind(error),
            };
            next = step.unwrap_or(Next::Abort(BAD_CODE));
        }
    }

    fn run(&mut self) -> Option<Next> {
        let due = self.heap.threshold.min(self.budget.memory);
        if self.heap.size() > due {
            self.collect();
            // So near the limit, it would do little but collect.
            if self.heap.size() > self.budget.memory / 8 * 7 {
                return Some(Next::Abort(OUT_OF_MEMORY));
            }
            return Some(self.finalise().unwrap_or(Next::Run));
        }
        match run::run(self.heap, &mut self.thread, &mut self.budget.fuel, due)? {
            Pause::Unusual(instruction) => self.unusual(instruction),
            Pause::Returned(slot, count) => self.deliver(slot, count),
            Pause::Limit => {
                self.thread.frames.last_mut()?.next -= u32::from(self.budget.fuel >= 0);
                Some(Next::Run)
            }
        }
    }

    /// What is left in a register that is no longer in use would keep garbage alive for as long as a loop goes round.
    fn clear_unused_registers(&mut self) -> Option<()> {
        let frame = self.thread.frames.last()?;
        let next = self.heap.chunks.get(frame.chunk)?.code.instructions.get(frame.next as usize)?;
        let in_use = match next.op {
            Op::Loop => 0,
            Op::ForLoop | Op::IteratorCall => 3,
            Op::Call | Op::TailCall if next.b != 0 => next.b,
            _ => return None,
        };
        let first = frame.base as usize + usize::from(next.a) + usize::from(in_use);
        self.thread.stack.get_mut(first..).map(|unused| unused.fill(Value::Nil))
    }

    fn collect(&mut self) {
        self.clear_unused_registers();
        let mut roots = vec![Value::Thread(self.id)];
        (self.roots)(&mut roots);
        self.host.visit_functions(&mut |function| roots.push(Value::Function(function.wrapping_sub(1))));
        self.exchange();
        self.budget.fuel -= self.heap.collect(roots) as i64;
        self.exchange();
    }

    /// Interrupts the last frame to call `__gc`. `None` if nothing is doomed, or if that must wait.
    fn finalise(&mut self) -> Option<Next> {
        if self.heap.doomed.is_empty() || self.thread.frames.iter().any(|frame| frame.kind == FrameKind::Finalising) {
            return None;
        }
        self.interrupt(FrameKind::Finalising, self.thread.top, &[self.heap.field(self.heap.registry, b"finalise")])
    }

    /// Calls the first value with the rest, above all that the thread is using. `None` if there is little room left.
    fn interrupt(&mut self, kind: FrameKind, next: u32, values: &[Value]) -> Option<Next> {
        let last = self.thread.frames.last()?;
        let prototype = self.heap.chunks.get(last.chunk).and_then(|chunk| chunk.functions.get(last.prototype as usize));
        // A `pcall` uses two slots.
        let used = prototype.filter(|_| last.kind == FrameKind::Lua).map_or(2, |prototype| prototype.registers);
        let slot = (last.base as usize + usize::from(used)).max(self.thread.top as usize);
        (slot + 8 * WINDOW < MAX_STACK).then(|| self.place(slot, values))??;
        self.thread.frames.push(Frame { next, ..Frame::catching(kind, slot) });
        Some(Next::Call(slot, values.len() - 1))
    }

    /// Takes the thread out of its slab, or puts it back.
    pub fn exchange(&mut self) {
        if let Some(stored) = self.heap.threads.get_mut(self.id) {
            std::mem::swap(stored, &mut self.thread);
        }
    }

    fn switch_to(&mut self, id: u32) {
        self.exchange();
        self.id = id;
        self.exchange();
    }

    /// `None` if the stack cannot hold them.
    pub fn place(&mut self, slot: usize, values: &[Value]) -> Option<()> {
        self.heap.count(self.thread.reserve(slot + values.len())?);
        self.thread.stack[slot..slot + values.len()].copy_from_slice(values);
        self.thread.top = (slot + values.len()) as u32;
        self.budget.fuel -= values.len() as i64 / 16;
        Some(())
    }

    pub fn give(&mut self, slot: usize, values: &[Value]) -> Next {
        self.place(slot, values).map_or_else(|| self.error("stack overflow"), |()| Next::Deliver(slot, values.len()))
    }

    pub fn error(&mut self, message: &str) -> Next {
        self.error_at(1, message.as_bytes())
    }

    fn error_at(&mut self, level: usize, message: &[u8]) -> Next {
        let place = self.heap.places(&self.thread).nth(level - 1).flatten();
        let place = place.map_or(String::new(), |place| format!("{}:{}: ", place.file, place.line));
        self.budget.fuel -= (8 + message.len() / 64 + level.min(self.thread.frames.len())) as i64;
        Next::Raise(self.heap.text([place.as_bytes(), message].concat()))
    }

    pub fn is_lua_function(&self, value: Value) -> bool {
        matches!(value, Value::Function(id) if matches!(self.heap.functions.get(id), Some(Function::Lua(..))))
    }

    fn call(&mut self, slot: usize, count: usize) -> Option<Next> {
        let callee = *self.thread.stack.get(slot..=slot + count)?.first()?;
        self.thread.top = (slot + 1 + count) as u32;
        let Value::Function(id) = callee else {
            let Some(handler @ Value::Function(_)) = self.heap.metamethod(callee, Event::Call) else {
                let base = self.thread.frames.last().map_or(0, |frame| frame.base as usize);
                return Some(self.type_error("call", callee, slot.wrapping_sub(base) as u8));
            };
            let values = [&[handler], &self.thread.stack[slot..=slot + count]].concat();
            return Some(
                self.place(slot, &values)
                    .map_or_else(|| self.error("stack overflow"), |()| Next::Call(slot, count + 1)),
            );
        };
        match *self.heap.functions.get(id)? {
            Function::Lua(..) => {
                let entered = run::enter(self.heap, &mut self.thread, &mut self.budget.fuel, slot, count);
                Some(entered.map_or_else(|| self.error("stack overflow"), |()| Next::Run))
            }
            Function::Builtin(builtin) => self.call_builtin(builtin, slot, count),
            Function::Native(place) => Some(self.call_native(self.natives.get(place as usize)?, slot, count)),
        }
    }

    fn call_builtin(&mut self, builtin: Builtin, slot: usize, count: usize) -> Option<Next> {
        let mut results = std::mem::take(&mut self.results);
        results.clear();
        let outcome = builtin.run(Call {
            heap: self.heap,
            host: self.host,
            fuel: &mut self.budget.fuel,
            thread: self.id,
            is_main: self.thread.is_main,
            arguments: &self.thread.stack[slot + 1..=slot + count],
            results: &mut results,
        });
        let next = match outcome {
            Ok(()) => Some(self.give(slot, &results)),
            Err(Exit::Error(message)) => Some(self.error(&message)),
            Err(Exit::BadArgument(place, cause)) => Some(self.bad_argument(builtin, slot, place, &cause)),
            Err(Exit::Raise(Value::String(id), level @ 1..)) => {
                Some(self.error_at(level, &self.heap.strings.shared(id)?))
            }
            Err(Exit::Raise(error, _)) => Some(Next::Raise(error)),
            Err(Exit::Abort(cause)) => Some(Next::Abort(cause)),
            Err(Exit::InLua) => {
                // In a forged save the registry could hand the call back for ever.
                self.budget.fuel -= 1;
                self.thread.stack[slot] = self.heap.field(self.heap.registry, builtin.name().as_bytes());
                Some(Next::Call(slot, count))
            }
            Err(Exit::Protect(kind)) => {
                let skipped = if kind == FrameKind::Handled { 2 } else { 1 };
                self.thread.stack[slot] = Value::True;
                self.thread.stack.swap(slot + 1, slot + skipped);
                self.thread.frames.push(Frame::catching(kind, slot));
                Some(Next::Call(slot + skipped, count - skipped))
            }
            Err(Exit::Resume(id)) => self.resume(id, slot, count),
            Err(Exit::Yield) => {
                (self.thread.status, self.thread.waiting_at) = (Status::Yielded, slot as u32);
                let values = [&[Value::True], &self.thread.stack[slot + 1..=slot + count]].concat();
                Some(self.leave(&values, Stop::Finished(false)))
            }
        };
        self.results = results;
        next
    }

    /// The function has the name by which it was called, and a method's arguments are counted without `self`.
    fn bad_argument(&mut self, builtin: Builtin, slot: usize, place: usize, cause: &str) -> Next {
        let caller = self.thread.frames.last().filter(|frame| frame.kind == FrameKind::Lua);
        let called_as = caller.and_then(|frame| {
            let (chunk, last) =
                (self.heap.chunks.get(frame.chunk).filter(|it| !it.is_hidden)?, frame.next.checked_sub(1)?);
            if chunk.code.instructions.get(last as usize)?.op == Op::IteratorCall {
                return Some(("", "for iterator".into()));
            }
            let (kind, name) = chunk.name_of(last, u8::try_from(slot.checked_sub(frame.base as usize)?).ok()?)?;
            Some((kind, self.heap.words(name)))
        });
        self.error(&match (called_as.unwrap_or_else(|| ("", builtin.name().into())), place) {
            (("method", name), 0) => format!("calling '{name}' on bad self"),
            (("method", name), _) => format!("bad argument #{place} to '{name}' ({cause})"),
            ((_, name), _) => format!("bad argument #{} to '{name}' ({cause})", place + 1),
        })
    }

    fn resume(&mut self, id: u32, slot: usize, count: usize) -> Option<Next> {
        let (depth, status) = (self.thread.parent.map_or(0, |(_, depth)| depth), self.heap.threads.get(id)?.status);
        let refusal = match status {
            _ if id == self.id || status == Status::Active => Some("cannot resume non-suspended coroutine"),
            Status::Dead => Some("cannot resume dead coroutine"),
            _ => (depth >= MAX_NESTING).then_some("C stack overflow"),
        };
        if let Some(refusal) = refusal {
            let values = [Value::False, self.heap.text(refusal)];
            return Some(self.give(slot, &values));
        }
        let (arguments, parent) = (self.thread.stack[slot + 2..=slot + count].to_vec(), Some((self.id, depth + 1)));
        self.thread.waiting_at = slot as u32;
        self.switch_to(id);
        (self.thread.status, self.thread.parent) = (Status::Active, parent);
        if status == Status::Fresh {
            self.place(1, &arguments).map(|()| Next::Call(0, arguments.len()))
        } else {
            Some(self.give(self.thread.waiting_at as usize, &arguments))
        }
    }

    /// Goes back to the thread that resumed this one, or else to the host.
    fn leave(&mut self, values: &[Value], stop: Stop) -> Next {
        let Some((parent, _)) = self.thread.parent.take() else { return Next::Stop(stop) };
        self.switch_to(parent);
        self.give(self.thread.waiting_at as usize, values)
    }

    fn die(&mut self, values: &[Value], stop: Stop) -> Next {
        self.thread = Thread { parent: self.thread.parent, ..Thread::default() };
        self.leave(values, stop)
    }

    fn deliver(&mut self, slot: usize, count: usize) -> Option<Next> {
        let results = self.thread.stack.get(slot..slot + count)?;
        let first = results.first().copied().unwrap_or_default();
        let Some(&frame) = self.thread.frames.last() else {
            return Some(self.die(&[&[Value::True], results].concat(), Stop::Finished(first.is_true())));
        };
        match frame.kind {
            FrameKind::Lua => {}
            FrameKind::Protected | FrameKind::Handled => {
                self.thread.frames.pop();
                self.thread.move_values(slot, count, frame.slot as usize + 1)?;
                return Some(Next::Deliver(frame.slot as usize, count + 1));
            }
            FrameKind::Handling => return self.catch(self.catching_frame()?, first),
            FrameKind::Finalising => {
                self.thread.frames.pop();
                self.thread.top = frame.next;
                return Some(Next::Run);
            }
        }
        let instruction =
            *self.heap.chunks.get(frame.chunk)?.code.instructions.get(frame.next.checked_sub(1)? as usize)?;
        match instruction.op {
            Op::Call | Op::TailCall | Op::IteratorCall => {
                self.thread.adjust(slot, count, instruction.c).map(|()| Next::Run)
            }
            _ => self.finish(instruction, first),
        }
    }

    /// The place of the innermost `pcall` or `xpcall`.
    fn catching_frame(&self) -> Option<usize> {
        self.thread.frames.iter().rposition(|frame| matches!(frame.kind, FrameKind::Protected | FrameKind::Handled))
    }

    fn catch(&mut self, place: usize, error: Value) -> Option<Next> {
        let slot = self.thread.frames.get(place)?.slot;
        self.thread.frames.truncate(place);
        Some(self.give(slot as usize, &[Value::False, error]))
    }

    fn unwind(&mut self, error: Value) -> Option<Next> {
        let Some(place) = self.catching_frame() else {
            // A table with a `message` is what the compilers of other languages throw.
            let message = if let Value::Table(id) = error { self.heap.field(id, b"message") } else { error };
            let message = self
                .heap
                .to_text(message)
                .map(|text| String::from_utf8_lossy(&text[..text.len().min(2000)]).into_owned());
            let message = message.unwrap_or_else(|| format!("the error is a {} value", self.heap.type_name(error)));
            let stop = Stop::Failed(self.heap.error_in(&self.thread, &message).into());
            return Some(self.die(&[Value::False, error], stop));
        };
        let Frame { kind, slot, .. } = self.thread.frames[place];
        if kind == FrameKind::Protected {
            return self.catch(place, error);
        }
        let above = &self.thread.frames[place..];
        let errors = above.iter().rfind(|frame| frame.kind == FrameKind::Handling).map_or(0, |frame| frame.next);
        self.budget.fuel -= above.len() as i64 / 16;
        if errors >= MAX_HANDLER_ERRORS {
            let error = self.heap.text("error in error handling");
            return self.catch(place, error);
        }
        let call = [*self.thread.stack.get(slot as usize + 1)?, error];
        self.interrupt(FrameKind::Handling, errors + 1, &call).or_else(|| {
            // After a stack overflow, the frames that failed must make room for the handler.
            self.thread.frames.truncate(place + 1);
            self.thread.top = slot;
            self.interrupt(FrameKind::Handling, errors + 1, &call).or_else(|| self.catch(place, error))
        })
    }
}
