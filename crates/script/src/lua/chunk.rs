//! Compiled Lua. A chunk is one file, or one text given to `load`, with all its functions.

use crate::stored::instructions;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

// `a`, `b` and `c` are registers unless a comment says otherwise, and `a` takes the result. A count of values is one
// more than their number, or 0 for all up to the top of the stack. A jump goes to the instruction `k`. A call
// has its toll of fuel in `k`, and `Loop` and `ForLoop` have theirs in `b` and `c`.
instructions! {
    Move,
    /// Also the `b` registers after `a`.
    LoadNil,
    LoadBoolean,
    LoadInteger,
    LoadFloat,
    LoadString,
    /// Puts `a` in a new cell.
    NewCell,
    GetCell,
    /// The cell in `b` takes `a`.
    SetCell,
    /// `b` is the upvalue's number.
    GetUpvalue,
    SetUpvalue,
    /// The field named by the string `k`, of the table in upvalue `b`.
    GetGlobal,
    SetGlobal,
    GetField,
    SetField,
    GetIndex,
    SetIndex,
    NewTable,
    /// The table `a` takes the `b` values after it, at the keys after `k`.
    SetList,
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    Negate,
    BitNot,
    Not,
    Length,
    /// Joins `b` to `c`.
    Concatenate,
    Jump,
    /// A jump that costs fuel. The first `a` registers are in use.
    Loop,
    /// Each jumps if whether it holds is `a`.
    Test,
    Equal,
    Less,
    LessOrEqual,
    /// Calls `a` with the `b` values after it, and leaves `c` results there.
    Call,
    TailCall,
    Return,
    /// `a` is the counter, then come the limit, the step and the script's variable.
    ForPrepare,
    ForLoop,
    /// `a` is the iterator, then come its state, the last key and the script's `c` variables.
    IteratorCall,
    IteratorLoop,
    /// Makes function `k` of this chunk.
    Closure,
    /// `c` of the extra arguments.
    Varargs,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Chunk {
    pub name: String,
    /// Whether it is part of Lua's library, and so is left out of errors.
    pub is_hidden: bool,
    /// Whether it is one of the files that the script started with.
    pub is_permanent: bool,
    pub code: Code,
    /// The top level is the last.
    #[serde(with = "crate::stored::chunks")]
    pub functions: Vec<Prototype>,
    /// Every string that its code names.
    #[serde(with = "crate::stored::words")]
    pub strings: Vec<u32>,
    /// For messages, three words for each operand that has a name: the instruction, the register with the
    /// [`NameKind`] above it, and the name.
    #[serde(with = "crate::stored::words")]
    pub operand_names: Vec<u32>,
}

/// A chunk in a heap. A permanent one is stored apart, once for all copies of the script, and is empty on loading.
#[derive(Debug, Clone)]
pub(super) struct SharedChunk(pub Arc<Chunk>);

impl std::ops::Deref for SharedChunk {
    type Target = Chunk;

    #[inline]
    fn deref(&self) -> &Chunk {
        &self.0
    }
}

impl Serialize for SharedChunk {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        // It is a list because an option of an option cannot be told from none in CBOR.
        out.collect_seq(if self.is_permanent { &[] } else { std::slice::from_ref(&*self.0) })
    }
}

impl<'de> Deserialize<'de> for SharedChunk {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(Self(Arc::new(Vec::deserialize(input)?.pop().unwrap_or_default())))
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Prototype {
    /// A string, or 0.
    pub name: u32,
    pub entry: u32,
    pub parameters: u8,
    pub has_varargs: bool,
    pub registers: u8,
    /// The fuel that entering it costs beside the call.
    pub toll: u16,
    /// For each upvalue, whether it is a register of the function round it or else an upvalue of that one, and which.
    pub captures: Vec<(bool, u8)>,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum NameKind {
    Local,
    Upvalue,
    Global,
    Field,
    Method,
}

impl Chunk {
    /// The kind of variable that a register was read from, and its name.
    pub fn name_of(&self, instruction: u32, register: u8) -> Option<(&'static str, u32)> {
        let names = self.operand_names.as_chunks::<3>().0;
        let from_here = names[names.partition_point(|name| name[0] < instruction)..].iter();
        let [_, kind, name] =
            *from_here.take_while(|name| name[0] == instruction).find(|name| name[1] as u8 == register)?;
        Some((["local", "upvalue", "global", "field", "method"].get(kind as usize >> 8)?, name))
    }

    /// What it adds to one copy of the script.
    pub fn size(&self) -> usize {
        if self.is_permanent {
            return 0;
        }
        256 + self.code.lines.len() * 12
            + self.functions.len() * 64
            + (self.strings.len() + self.operand_names.len()) * 4
    }
}
