//! Compiled JASS. Registers hold 32 bits and no tag, since the compiler knows every type.

use crate::stored::instructions;
use crate::{Native, Place, Type};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

// `a`, `b` and `c` are registers, with the result in `a`. `k` is a constant, a variable, a function or where to jump.
instructions! {
    Constant,
    Move,
    GetGlobal,
    SetGlobal,
    /// A trigger may be watching it.
    SetRealGlobal,
    /// Element `b` of array `k`. A local array is counted back from the thread's newest.
    GetElement,
    SetElement,
    GetLocalElement,
    SetLocalElement,
    PushArrays,
    PopArrays,
    /// Ends the thread if `a` is 0. `k` is the id of the variable's name.
    CheckSet,

    Add,
    AddConstant,
    Subtract,
    Multiply,
    MultiplyConstant,
    Divide,
    Remainder,
    AddReal,
    SubtractReal,
    MultiplyReal,
    DivideReal,
    ToReal,
    Join,

    Jump,
    /// A jump back. Its toll of fuel is in `b` and `c`.
    Repeat,
    /// Stands in long stretches of code with no call and no loop.
    SpendFuel,
    /// This and the next three compare `a` with `b`.
    JumpIfEqual,
    JumpIfUnequal,
    JumpIfLess,
    JumpIfAtMost,
    /// This and the next three compare `a` with the signed number that `b` and `c` make.
    JumpIfEqualTo,
    JumpIfUnequalTo,
    JumpIfLessThan,
    JumpIfMoreThan,
    /// This and the next three jump when the answer is `c`.
    JumpIfRealClose,
    JumpIfRealUnequal,
    JumpIfRealLess,
    JumpIfRealAtMost,

    /// The arguments start at `a`, and the result replaces the first. Its toll is in `b` and `c`.
    Call,
    /// The same, with `b` arguments.
    CallNative,
    Return,
}

/// What `SpendFuel` takes.
pub(super) const STRETCH_FUEL: u32 = 4;

impl Op {
    pub fn jumps_ahead(self) -> bool {
        self == Self::Jump || (Self::JumpIfEqual as u8..=Self::JumpIfRealAtMost as u8).contains(&(self as u8))
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct FunctionInfo {
    pub name: String,
    pub file: u32,
    pub start: u32,
    pub end: u32,
    /// The fuel that a thread owes when it starts in it.
    pub toll: u16,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Program {
    pub(super) code: Code,
    pub(super) files: Vec<String>,
    #[serde(with = "crate::stored::chunks")]
    pub(super) functions: Vec<FunctionInfo>,
    /// Those that give the globals their first values, in order.
    pub(super) initialisers: Vec<FunctionInfo>,
    /// The functions without parameters, which `ExecuteFunc` can name.
    pub(super) entry_points: BTreeMap<String, u32>,
    pub(super) real_globals: BTreeMap<String, u32>,
    /// Only those that it calls.
    pub(super) natives: Vec<Native>,
    /// The strings with ids from 1 to this are its constants.
    pub(super) last_string: u32,
    #[serde(with = "crate::stored::chunks")]
    pub(super) globals: Vec<Type>,
    #[serde(with = "crate::stored::chunks")]
    pub(super) arrays: Vec<Type>,
}

impl Program {
    pub(super) fn place_of(&self, instruction: u32) -> Option<Place> {
        let function =
            self.functions.iter().chain(&self.initialisers).find(|it| (it.start..it.end).contains(&instruction))?;
        let (file, line) = (self.files.get(function.file as usize)?, self.code.lines.get(instruction as usize)?);
        Some(Place { file: file.clone(), line: *line, function: Some(function.name.clone()) })
    }

    /// The natives that the script's own file can come to call, through the library too.
    pub fn reached_natives(&self) -> std::collections::BTreeSet<&str> {
        let own = self.functions.iter().chain(&self.initialisers).filter(|it| it.file as usize + 1 == self.files.len());
        let (mut waiting, mut seen): (Vec<&FunctionInfo>, _) = (own.collect(), vec![false; self.functions.len()]);
        let mut natives = std::collections::BTreeSet::new();
        while let Some(function) = waiting.pop() {
            for instruction in
                self.code.instructions.get(function.start as usize..function.end as usize).unwrap_or_default()
            {
                let callee = match *instruction {
                    Instruction { op: Op::CallNative, k, .. } => {
                        natives.extend(self.natives.get(k as usize).map(|native| native.name.as_str()));
                        continue;
                    }
                    Instruction { op: Op::Call, k, .. } => k as usize,
                    Instruction { op: Op::Constant, b: IS_FUNCTION, k, .. } => k.wrapping_sub(1) as usize,
                    _ => continue,
                };
                if seen.get_mut(callee).is_some_and(|seen| !std::mem::replace(seen, true)) {
                    waiting.push(&self.functions[callee]);
                }
            }
        }
        natives
    }
}

/// In `b` of a constant that is a function: its place plus one.
pub(super) const IS_FUNCTION: u8 = 1;
