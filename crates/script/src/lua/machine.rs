//! A Lua script as its host sees it. The host knows a function by its place in the heap, plus one.

use super::calls::{Next, Running};
use super::heap::{Function, Heap};
use super::natives::from_bits;
use super::thread::{Status, Thread};
use super::value::Value;
use super::{library, parser};
use crate::host::BAD_CODE;
use crate::{Api, Budget, Host, Native, ScriptError, Slab, Source, Stop, Strings, ThreadId};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LuaMachine {
    pub(super) heap: Heap,
    /// They are stored apart, with the permanent chunks.
    #[serde(skip)]
    pub(super) natives: Arc<[Native]>,
    /// For each of the host's threads, the coroutine in it that runs.
    pub(super) tasks: Slab<u32>,
    /// The top level of each file.
    pub(super) initialisers: Vec<Value>,
}

fn function_id(value: Value) -> Option<u32> {
    if let Value::Function(id) = value { Some(id + 1) } else { None }
}

impl LuaMachine {
    pub(crate) fn new<'a>(api: &Api, files: impl Iterator<Item = Source<'a>>) -> Result<Self, ScriptError> {
        let mut heap = Heap::new();
        for (native, place) in api.natives.iter().zip(0..) {
            let function = heap.new_function(Function::Native(place));
            heap.set_field(heap.globals, &native.name, function);
        }
        for constant in &api.constants {
            heap.set_field(
                heap.globals,
                &constant.name,
                from_bits(constant.kind, api.is_enum(constant.kind), constant.bits),
            );
        }
        library::install(&mut heap);
        let mut compile = |(place, Source { name, text })| {
            let text: &[u8] = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
            let mut chunk = parser::compile(name.into(), text, &mut heap.strings)
                .map_err(|(line, cause)| ScriptError::at(name, line, cause))?;
            (chunk.is_hidden, chunk.is_permanent) = (place == 0, true);
            Ok(heap.new_chunk(chunk, Value::Table(heap.globals)))
        };
        let initialisers =
            [library::PRELUDE].into_iter().chain(files).enumerate().map(&mut compile).collect::<Result<_, _>>()?;
        Ok(Self { heap, natives: api.natives.as_slice().into(), tasks: Slab::default(), initialisers })
    }

    pub(crate) fn initialisers(&self) -> Vec<u32> {
        self.initialisers.iter().copied().filter_map(function_id).collect()
    }

    pub(crate) fn function_named(&self, name: &[u8]) -> Option<u32> {
        function_id(self.heap.field(self.heap.globals, name))
    }

    pub(crate) fn has_function(&self, function: u32) -> bool {
        self.heap.functions.get(function.wrapping_sub(1)).is_some()
    }

    pub(crate) fn name_of(&self, function: u32) -> Option<String> {
        let &Function::Lua(chunk, prototype, _) = self.heap.functions.get(function.checked_sub(1)?)? else {
            return None;
        };
        let chunk = self.heap.chunks.get(chunk)?;
        let prototype = chunk.functions.get(prototype as usize)?;
        let line = chunk.code.lines.get(prototype.entry as usize)?;
        Some(if prototype.name == 0 { format!("{}:{line}", chunk.name) } else { self.heap.words(prototype.name) })
    }

    pub(crate) fn start(&mut self, function: u32) -> Option<ThreadId> {
        let id = function.checked_sub(1).filter(|&id| self.heap.functions.get(id).is_some())?;
        let thread = self.heap.new_thread(Value::Function(id));
        self.heap.threads.get_mut(thread)?.is_main = self.initialisers.contains(&Value::Function(id));
        Some(ThreadId(self.tasks.insert(thread)))
    }

    pub(crate) fn resume(&mut self, task: ThreadId, result: u32, host: &mut dyn Host, budget: &mut Budget) -> Stop {
        let Some(&id) = self.tasks.get(task.0) else { return Stop::Finished(false) };
        let Self { heap, natives, tasks, initialisers } = self;
        let roots = |roots: &mut Vec<Value>| {
            roots.extend(tasks.iter().map(|(_, &id)| Value::Thread(id)).chain(initialisers.iter().copied()))
        };
        let mut running =
            Running { heap, natives, host, budget, roots: &roots, thread: Thread::default(), id, results: Vec::new() };
        running.exchange();
        let slot = running.thread.waiting_at as usize;
        let callee = if let Some(&Value::Function(id)) = running.thread.stack.get(slot) {
            running.heap.functions.get(id)
        } else {
            None
        };
        let first = match (std::mem::replace(&mut running.thread.status, Status::Active), callee) {
            (Status::Fresh, _) => Next::Call(0, 0),
            (_, Some(&Function::Native(place))) if let Some(native) = natives.get(place as usize) => {
                running.give_native_result(native, slot, result)
            }
            _ => Next::Abort(BAD_CODE),
        };
        let stop = running.drive(first);
        running.exchange();
        let id = running.id;
        self.tasks.get_mut(task.0).into_iter().for_each(|current| *current = id);
        match stop {
            Stop::Suspended => {}
            // One that has yielded lives on as a coroutine.
            Stop::Finished(_) => _ = self.tasks.remove(task.0),
            _ => self.end(task),
        }
        stop
    }

    pub(crate) fn error_in(&self, task: ThreadId, message: String) -> ScriptError {
        let thread = self.tasks.get(task.0).and_then(|&id| self.heap.threads.get(id));
        self.heap.error_in(thread.unwrap_or(&Thread::default()), &message)
    }

    pub(crate) fn end(&mut self, task: ThreadId) {
        let mut next = self.tasks.remove(task.0);
        while let Some(thread) = next.and_then(|id| self.heap.threads.get_mut(id)) {
            next = std::mem::take(thread).parent.map(|(parent, _)| parent);
        }
    }

    pub(crate) fn strings(&mut self) -> &mut Strings {
        &mut self.heap.strings
    }

    pub(crate) fn visit_handles(&self, visit: &mut dyn FnMut(u32)) {
        let Heap { tables, threads, cells, .. } = &self.heap;
        let in_tables = tables
            .iter()
            .flat_map(|(_, table)| table.pairs_from(0))
            .filter(|(_, value)| !value.is_nil())
            .flat_map(<[Value; 2]>::from);
        let others = threads.iter().flat_map(|(_, thread)| &thread.stack).chain(cells.iter().map(|(_, value)| value));
        for value in in_tables.chain(others.copied()) {
            if let Value::Handle(id) = value {
                visit(id);
            }
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.heap.size()
    }
}
