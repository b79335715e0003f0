//! The part of Lua's library that the game has. Nothing in it reaches a file, a socket or the clock.

/// Declares a file's `BUILTINS`. A name with a dot is a field of a global table, and one under `own` is for the prelude.
macro_rules! builtins {
    ($($name:literal($call:pat) $body:block)*) => {
        pub(super) const BUILTINS: &[super::Entry] = &[$(($name, |$call| $body),)*];
    };
}

mod base;
mod format;
mod math;
mod pack;
mod patterns;
mod strings;
mod tables;
mod utf8;

use super::heap::{Function, Heap};
use super::numbers::NO_INTEGER;
use super::thread::{FrameKind, MAX_STACK};
use super::value::Value;
use crate::host::{OUT_OF_FUEL, STRING_TOO_LONG};
use crate::{Host, MAX_STRING, Source};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt::Display;
use std::sync::{Arc, LazyLock};

pub(super) const PRELUDE: Source<'static> = Source { name: "prelude.lua", text: include_bytes!("prelude.lua") };

type Outcome<T = ()> = Result<T, Exit>;
type Entry = (&'static str, fn(&mut Call<'_>) -> Outcome);

static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    [
        base::BUILTINS,
        format::BUILTINS,
        math::BUILTINS,
        pack::BUILTINS,
        strings::BUILTINS,
        tables::BUILTINS,
        utf8::BUILTINS,
    ]
    .concat()
});

/// It is stored by its name.
#[derive(Debug, Clone, Copy)]
pub(super) struct Builtin(&'static Entry);

/// Every way for a library function to end, but with results.
pub(super) enum Exit {
    Error(String),
    /// With its place, counted from 0.
    BadArgument(usize, String),
    /// With the level that it blames.
    Raise(Value, usize),
    /// No `pcall` catches it.
    Abort(&'static str),
    /// This call needs to run Lua code. The prelude's function of the same name takes it over.
    InLua,
    Protect(FrameKind),
    Resume(u32),
    Yield,
}

pub(super) struct Call<'a> {
    pub heap: &'a mut Heap,
    pub host: &'a mut dyn Host,
    pub fuel: &'a mut i64,
    pub thread: u32,
    pub is_main: bool,
    pub arguments: &'a [Value],
    pub results: &'a mut Vec<Value>,
}

impl Builtin {
    pub fn name(self) -> &'static str {
        self.0.0
    }

    pub fn run(self, mut call: Call<'_>) -> Outcome {
        self.0.1(&mut call)
    }
}

impl Serialize for Builtin {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Builtin {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let name = String::deserialize(input)?;
        ALL.iter()
            .find(|entry| entry.0 == name)
            .map(Self)
            .ok_or_else(|| serde::de::Error::custom(format!("Lua has no `{name}`")))
    }
}

pub(super) fn install(heap: &mut Heap) {
    heap.set_field(heap.globals, "_G", Value::Table(heap.globals));
    // The prelude takes it out again.
    heap.set_field(heap.globals, "own", Value::Table(heap.registry));
    for entry in ALL.iter() {
        let (library, name) = entry.0.split_once('.').unwrap_or(("_G", entry.0));
        let table =
            if let Value::Table(id) = heap.field(heap.globals, library.as_bytes()) { id } else { heap.new_table() };
        let function = heap.new_function(Function::Builtin(Builtin(entry)));
        heap.set_field(heap.globals, library, Value::Table(table));
        heap.set_field(table, name, function);
    }
    heap.set_field(heap.string_metatable, "__index", heap.field(heap.globals, b"string"));
}

fn fail<T>(message: impl Into<String>) -> Outcome<T> {
    Err(Exit::Error(message.into()))
}

/// A place in a string, counted from 1 or back from its end. One before the start is 0.
fn from_either_end(place: i32, length: usize) -> usize {
    if place >= 0 { place as usize } else { (length + 1).saturating_sub(place.unsigned_abs() as usize) }
}

fn check_length(length: usize) -> Outcome {
    if length > MAX_STRING { Err(Exit::Abort(STRING_TOO_LONG)) } else { Ok(()) }
}

// Arguments are counted from 0 here, and from 1 in messages.
impl Call<'_> {
    fn get(&self, place: usize) -> Value {
        self.arguments.get(place).copied().unwrap_or_default()
    }

    fn bad<T>(&self, place: usize, cause: impl Display) -> Outcome<T> {
        Err(Exit::BadArgument(place, cause.to_string()))
    }

    fn check(&self, holds: bool, place: usize, cause: &str) -> Outcome {
        if holds { Ok(()) } else { self.bad(place, cause) }
    }

    fn wrong_type<T>(&self, place: usize, expected: &str) -> Outcome<T> {
        let given = self.arguments.get(place).map_or("no value".into(), |&value| self.heap.type_name(value));
        self.bad(place, format!("{expected} expected, got {given}"))
    }

    fn any(&self, place: usize) -> Outcome<Value> {
        self.arguments.get(place).map_or_else(|| self.bad(place, "value expected"), |&value| Ok(value))
    }

    fn table(&self, place: usize) -> Outcome<u32> {
        if let Value::Table(id) = self.get(place) { Ok(id) } else { self.wrong_type(place, "table") }
    }

    fn function(&self, place: usize) -> Outcome<Value> {
        if let function @ Value::Function(_) = self.get(place) {
            Ok(function)
        } else {
            self.wrong_type(place, "function")
        }
    }

    fn number(&self, place: usize) -> Outcome<Value> {
        self.heap.to_number(self.get(place)).map_or_else(|| self.wrong_type(place, "number"), Ok)
    }

    fn float(&self, place: usize) -> Outcome<f32> {
        self.heap.to_float(self.get(place)).map_or_else(|| self.wrong_type(place, "number"), Ok)
    }

    fn integer(&self, place: usize) -> Outcome<i32> {
        self.heap
            .to_integer(self.get(place))
            .map_or_else(|| self.number(place).and_then(|_| self.bad(place, NO_INTEGER)), Ok)
    }

    fn integer_or(&self, place: usize, default: i32) -> Outcome<i32> {
        if self.get(place).is_nil() { Ok(default) } else { self.integer(place) }
    }

    fn text(&self, place: usize) -> Outcome<Arc<[u8]>> {
        self.heap.to_text(self.get(place)).map_or_else(|| self.wrong_type(place, "string"), Ok)
    }

    fn text_or_empty(&self, place: usize) -> Outcome<Arc<[u8]>> {
        if self.get(place).is_nil() { Ok(Arc::default()) } else { self.text(place) }
    }

    /// One unit is about one turn of a loop.
    fn spend(&mut self, work: usize) -> Outcome {
        *self.fuel -= work as i64;
        if *self.fuel < 0 { Err(Exit::Abort(OUT_OF_FUEL)) } else { Ok(()) }
    }

    /// Before giving a list of results.
    fn check_count(&mut self, count: usize, message: &str) -> Outcome {
        if count >= MAX_STACK { fail(message) } else { self.spend(count / 8) }
    }

    fn give(&mut self, value: impl Into<Value>) -> Outcome {
        self.results.push(value.into());
        Ok(())
    }

    fn give_text(&mut self, text: impl AsRef<[u8]>) -> Outcome {
        check_length(text.as_ref().len())?;
        self.spend(text.as_ref().len() / 64)?;
        let text = self.heap.text(text);
        self.give(text)
    }
}
