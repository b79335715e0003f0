//! JASS and Lua 5.3 as plain data: heap, globals and sleeping threads. It knows no game.
//!
//! A [`Machine`] can be cloned and serialised between any two steps. Its threads keep their frames in vectors and never
//! on the Rust stack, so a native can stop one in the middle of anything.

pub mod hash;

mod api;
mod host;
mod jass;
mod lua;
mod machine;
mod slab;
mod stored;
mod strings;
mod tolls;

pub use api::{Api, Native, Type};
pub use host::{Budget, Host, Place, Reply, ScriptError, Source, Stop, ThreadId};
pub use jass::Program;
pub use machine::{Compiled, Machine};
pub use slab::Slab;
pub use strings::{MAX_STRING, Strings};
