//! JASS with its names looked up and its types checked. One function at a time goes from the parser to a backend.

use crate::api::HandleType;
use crate::{Native, Type};

#[derive(Debug, Clone)]
pub(super) struct Variable {
    pub name: String,
    pub kind: Type,
    pub is_array: bool,
    pub is_constant: bool,
    /// Whether it has a value from the start. Reading one that never got any ends the thread.
    pub is_initialised: bool,
    /// For a constant whose value is known at once.
    pub bits: Option<u32>,
}

#[derive(Debug, Clone)]
pub(super) struct Signature {
    pub name: String,
    pub parameters: Vec<Type>,
    pub returns: Type,
    pub is_constant: bool,
}

/// All that has been declared so far.
#[derive(Default)]
pub(super) struct Symbols {
    pub types: Vec<HandleType>,
    pub globals: Vec<Variable>,
    pub natives: Vec<Native>,
    pub functions: Vec<Signature>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Local(u32),
    Global(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Callee {
    Native(u32),
    Function(u32),
}

#[derive(Debug)]
pub(super) struct Expression {
    pub node: Node,
    pub kind: Type,
    /// How many levels it has. Backends and `drop` recurse, so it is limited.
    pub depth: u32,
}

#[derive(Debug)]
pub(super) enum Node {
    Bits(u32),
    Text(Vec<u8>),
    Function(u32),
    Variable(Slot),
    Element(Slot, Box<Expression>),
    Call(Callee, Vec<Expression>),
    ToReal(Box<Expression>),
    Negate(Box<Expression>),
    Not(Box<Expression>),
    /// By its sign or word. Both operands have one type, unless one is `null`.
    Binary(&'static str, Box<[Expression; 2]>),
}

#[derive(Debug)]
pub(super) struct Statement {
    pub line: u32,
    pub action: Action,
}

#[derive(Debug)]
pub(super) enum Action {
    Set(Slot, Expression),
    SetElement(Slot, Expression, Expression),
    Call(Expression),
    /// Each branch with the line of its condition, and what follows `else`.
    If(Vec<(u32, Expression, Vec<Statement>)>, Vec<Statement>),
    Loop(Vec<Statement>),
    ExitWhen(Expression),
    Return(Option<Expression>),
}

pub(super) struct Function {
    /// `None` for one that gives a block of globals their first values.
    pub id: Option<u32>,
    pub line: u32,
    /// Its parameters come first.
    pub locals: Vec<Variable>,
    pub body: Vec<Statement>,
}

pub(super) trait Backend {
    fn begin_file(&mut self, name: &str);

    fn function(&mut self, symbols: &Symbols, function: &Function) -> Result<(), String>;
}
