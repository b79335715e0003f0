//! Everything that Lua values name.

use super::chunk::{Chunk, SharedChunk};
use super::library::Builtin;
use super::numbers;
use super::table::{EMPTY, TABLE_BYTES, Table};
use super::thread::Thread;
use super::value::Value;
use crate::hash::PagedVec;
use crate::stored::PagedWords;
use crate::{Slab, Strings};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub(super) const CELL_BYTES: usize = 8;
/// Only `tonumber` reads a longer string as a number, since only it pays by the length.
const MAX_NUMERAL: usize = 1024;

macro_rules! events {
    ($($event:ident $name:literal)*) => {
        /// The fields of a metatable. Their names are a heap's first strings, so each has a known id.
        #[derive(Clone, Copy)]
        pub(super) enum Event {
            $($event,)*
        }

        pub(super) const EVENT_NAMES: &[&str] = &[$($name,)*];
    };
}

events! {
    Index "__index" NewIndex "__newindex" Call "__call" Length "__len" Equal "__eq" Less "__lt" LessOrEqual "__le"
    Concatenate "__concat" Add "__add" Subtract "__sub" Multiply "__mul" Divide "__div" FloorDivide "__idiv" Modulo "__mod"
    Power "__pow" Negate "__unm" BitAnd "__band" BitOr "__bor" BitXor "__bxor" ShiftLeft "__shl" ShiftRight "__shr"
    BitNot "__bnot" ToString "__tostring" Pairs "__pairs" Metatable "__metatable" Mode "__mode" Name "__name"
    Finalise "__gc"
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Function {
    /// Its chunk, its place there, and the cells of its upvalues.
    Lua(u32, u32, Box<[u32]>),
    Builtin(Builtin),
    /// By its place among the host's.
    Native(u32),
}

impl Function {
    pub fn size(&self) -> usize {
        48 + if let Self::Lua(.., upvalues) = self { upvalues.len() * 4 } else { 0 }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Heap {
    pub strings: Strings,
    pub tables: Slab<Table>,
    pub functions: Slab<Function>,
    pub cells: Slab<Value>,
    pub threads: Slab<Thread>,
    pub chunks: Slab<SharedChunk>,
    /// A table of what the library keeps to itself: its functions that are written in Lua, by name.
    pub registry: u32,
    pub globals: u32,
    pub string_metatable: u32,
    /// What the last collection left and all that has been made since, but for strings. It is counted from lengths and
    /// never from capacities, so that a loaded copy collects at the same moment.
    pub bytes: usize,
    /// The size at which the next collection is due.
    pub threshold: usize,
    /// The tables that were given a metatable with `__gc`, oldest first. One may be listed twice until a collection.
    #[serde(with = "crate::stored::paged_words")]
    pub finalisable: PagedVec<u32, 16>,
    /// Those of them that are lost, and are kept only until it has been called. The last is the next.
    #[serde(with = "crate::stored::paged_words")]
    pub doomed: PagedVec<u32, 16>,
    /// By chunk and then by function, the closure that was made last. It may have been freed since.
    #[serde(with = "crate::stored::paged_chunks")]
    pub last_closures: PagedVec<PagedWords>,
}

impl Heap {
    pub fn new() -> Self {
        let mut heap = Self::default();
        EVENT_NAMES.iter().for_each(|name| _ = heap.text(name));
        [heap.registry, heap.globals, heap.string_metatable] = [(); 3].map(|()| heap.new_table());
        heap
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.bytes.wrapping_add(self.strings.size())
    }

    #[inline]
    pub fn count(&mut self, bytes: usize) {
        self.bytes = self.bytes.wrapping_add(bytes);
    }

    pub fn text(&mut self, text: impl AsRef<[u8]>) -> Value {
        Value::String(self.strings.intern(text.as_ref()))
    }

    pub fn new_table(&mut self) -> u32 {
        self.count(TABLE_BYTES);
        self.tables.insert(Table::default())
    }

    pub fn new_function(&mut self, function: Function) -> Value {
        self.count(function.size());
        Value::Function(self.functions.insert(function))
    }

    /// As in Lua 5.3, a function that is made again with the same upvalues is the same closure.
    pub fn closure(&mut self, chunk: u32, prototype: u32, cells: Box<[u32]>) -> Value {
        self.last_closures.grow_to(chunk as usize + 1);
        let PagedWords(made) = self.last_closures.at_mut(chunk as usize);
        made.grow_to(prototype as usize + 1);
        let last = made.at_mut(prototype as usize);
        match self.functions.get(*last) {
            Some(Function::Lua(of, at, own)) if (*of, *at) == (chunk, prototype) && *own == cells => {}
            _ => {
                let function = Function::Lua(chunk, prototype, cells);
                self.bytes = self.bytes.wrapping_add(function.size());
                *last = self.functions.insert(function);
            }
        }
        Value::Function(*last)
    }

    pub fn new_cell(&mut self, value: Value) -> u32 {
        self.count(CELL_BYTES);
        self.cells.insert(value)
    }

    pub fn new_thread(&mut self, function: Value) -> u32 {
        let thread = Thread::new(function);
        self.count(thread.size());
        self.threads.insert(thread)
    }

    /// The function that runs its top level.
    pub fn new_chunk(&mut self, chunk: Chunk, environment: Value) -> Value {
        self.count(chunk.size());
        let (top_level, upvalues) = (chunk.functions.len() as u32 - 1, [self.new_cell(environment)].into());
        let chunk = self.chunks.insert(SharedChunk(Arc::new(chunk)));
        self.new_function(Function::Lua(chunk, top_level, upvalues))
    }

    #[inline]
    pub fn table(&self, id: u32) -> &Table {
        self.tables.get(id).unwrap_or(&EMPTY)
    }

    /// The key is neither `nil` nor NaN.
    #[inline]
    pub fn set(&mut self, table: u32, key: Value, value: Value) {
        let grown = self.tables.get_mut(table).map_or(0, |table| table.set(key, value));
        self.count(grown);
    }

    pub fn field(&self, table: u32, name: &[u8]) -> Value {
        self.strings.find(name).map_or(Value::Nil, |name| self.table(table).get(Value::String(name)))
    }

    pub fn set_field(&mut self, table: u32, name: &str, value: Value) {
        let key = self.text(name);
        self.set(table, key, value);
    }

    #[inline]
    pub fn metatable(&self, value: Value) -> Option<u32> {
        match value {
            Value::Table(id) => self.table(id).metatable,
            Value::String(_) => Some(self.string_metatable),
            _ => None,
        }
    }

    #[inline]
    pub fn metamethod(&self, value: Value, event: Event) -> Option<Value> {
        Some(self.table(self.metatable(value)?).get(Value::String(event as u32 + 1)))
            .filter(|handler| !handler.is_nil())
    }

    /// A number, or a string that reads as one.
    pub fn to_number(&self, value: Value) -> Option<Value> {
        match value {
            Value::Integer(_) | Value::Float(_) => Some(value),
            Value::String(id) => {
                Some(self.strings.bytes(id)).filter(|text| text.len() <= MAX_NUMERAL).and_then(numbers::parse)
            }
            _ => None,
        }
    }

    #[inline]
    pub fn to_float(&self, value: Value) -> Option<f32> {
        if let Value::Float(float) = value {
            Some(float)
        } else {
            self.to_number(value)?.number().map(|number| number as f32)
        }
    }

    #[inline]
    pub fn to_integer(&self, value: Value) -> Option<i32> {
        match if let Value::String(_) = value { self.to_number(value)? } else { value } {
            Value::Integer(whole) => Some(whole),
            Value::Float(float) => numbers::exact_integer(float),
            _ => None,
        }
    }

    /// A string, or a number written as one.
    pub fn to_text(&self, value: Value) -> Option<Arc<[u8]>> {
        match value {
            Value::String(id) => self.strings.shared(id),
            Value::Integer(whole) => Some(whole.to_string().as_bytes().into()),
            Value::Float(float) => Some(numbers::float_text(float).as_bytes().into()),
            _ => None,
        }
    }

    /// For messages: a metatable can name its kind.
    pub fn type_name(&self, value: Value) -> String {
        match self.metamethod(value, Event::Name) {
            Some(Value::String(name)) => self.words(name),
            _ => value.type_name().into(),
        }
    }

    /// For messages.
    pub fn words(&self, string: u32) -> String {
        let bytes = self.strings.bytes(string);
        String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]).into_owned()
    }
}
