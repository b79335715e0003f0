//! How a machine and whoever runs it talk to each other. Every value crosses as 32 bits: a number's own, a string's id,
//! a handle's id, or a function's. Zero is false and null.

use crate::{Native, Strings};
use serde::{Deserialize, Serialize};
use std::fmt;

pub trait Host {
    /// A native's arguments have the types that it declares.
    fn call(&mut self, native: &Native, arguments: &[u32], strings: &mut Strings) -> Reply;

    /// Shows what Lua's `print` was given.
    fn print(&mut self, text: &[u8]);

    /// Names each function that it keeps for later, so that Lua does not collect it.
    fn visit_functions(&self, visit: &mut dyn FnMut(u32));

    /// The match's time, which is all that Lua's `os` knows.
    fn seconds(&self) -> f32;

    /// The name of a handle's type, for Lua's `tostring`.
    fn type_of_handle(&self, handle: u32) -> &'static str;
}

pub enum Reply {
    Value(u32),
    /// The thread stops, until it is resumed with the native's result.
    Suspend,
    /// It ends the thread. Lua can catch it.
    Fail(Box<str>),
}

#[derive(Debug, PartialEq)]
pub enum Stop {
    /// With whether it returned anything but false, null or nothing.
    Finished(bool),
    Suspended,
    /// It has given a watched global this new value, and can be resumed.
    Changed {
        global: u32,
        value: f32,
    },
    Failed(Box<ScriptError>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ThreadId(pub(crate) u32);

/// What a thread may use. One that passes either limit ends, whatever `pcall` it is in.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// A turn of a loop or a call costs 1, and making a string more by its length. It is counted down.
    pub fuel: i64,
    /// The bytes that the whole machine may hold.
    pub memory: usize,
}

impl Budget {
    pub const UNLIMITED: Self = Self { fuel: i64::MAX, memory: usize::MAX };
}

pub(crate) const OUT_OF_FUEL: &str = "it ran past the limit on work";
pub(crate) const OUT_OF_MEMORY: &str = "the script ran past the limit on memory";
pub(crate) const STRING_TOO_LONG: &str = "a string is past the limit of 16 MiB";
/// Only a forged save can hold such code.
pub(crate) const BAD_CODE: &str = "its compiled code is damaged";

/// A fault in compiling or in running.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ScriptError {
    pub message: String,
    /// Innermost first. For a fault in compiling, the one place where it is.
    pub stack: Vec<Place>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
    pub function: Option<String>,
}

impl ScriptError {
    /// An endless recursion would otherwise list thousands.
    pub(crate) const MAX_STACK: usize = 12;

    pub(crate) fn at(file: &str, line: u32, message: impl Into<String>) -> Self {
        Self { message: message.into(), stack: vec![Place { file: file.into(), line, function: None }] }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)?;
        self.function.as_ref().map_or(Ok(()), |function| write!(out, ", in {function}"))
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((place, callers)) = self.stack.split_first() else { return out.write_str(&self.message) };
        write!(out, "{place}: {}", self.message)?;
        callers.iter().try_for_each(|caller| write!(out, "\n  called from {caller}"))
    }
}

impl std::error::Error for ScriptError {}

/// One file of a script.
#[derive(Debug, Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub text: &'a [u8],
}
