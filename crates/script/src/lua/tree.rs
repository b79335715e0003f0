//! One parsed function. Whether a local is captured is known only at its end, so code is made from this and not at once.
//!
//! Whatever the grammar repeats without nesting is a list here, so that the tree is no deeper than the parser went.

use super::chunk::Op;

pub(super) struct Local {
    pub name: u32,
    pub is_captured: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variable {
    /// By its place in [`Function::locals`].
    Local(u32),
    Upvalue(u8),
}

pub(super) enum Expression {
    /// A constant, as the operation that loads it and its `k`.
    Load(Op, u32),
    Varargs,
    Variable(Variable),
    /// With the `_ENV` that it is a field of.
    Global(Variable, u32),
    /// By its place in the chunk, with what it captures.
    Function(u32, Vec<Variable>),
    /// Each field's key, if it has one, and value.
    Table(Vec<(Option<Expression>, Expression)>),
    Unary(Op, Box<Expression>, u32),
    /// `true` for `or`.
    Logic(bool, Vec<Expression>),
    Concatenate(Vec<Expression>, u32),
    /// A value, and what is done to it from left to right, each with its line.
    Chain(Box<Expression>, Vec<(Link, u32)>),
    Brackets(Box<Expression>),
}

pub(super) enum Link {
    Arithmetic(Op, Expression),
    Compare {
        op: Op,
        is_swapped: bool,
        is_negated: bool,
        other: Expression,
    },
    Index(Expression),
    /// With the name of a method.
    Call(Option<u32>, Vec<Expression>),
}

impl Expression {
    pub fn is_call(&self) -> bool {
        matches!(self, Self::Chain(_, links) if matches!(links.last(), Some((Link::Call(..), _))))
    }

    pub fn has_many_values(&self) -> bool {
        self.is_call() || matches!(self, Self::Varargs)
    }

    pub fn then(self, link: Link, line: u32) -> Self {
        let (first, mut links) =
            if let Self::Chain(first, links) = self { (first, links) } else { (self.into(), Vec::new()) };
        links.push((link, line));
        Self::Chain(first, links)
    }
}

pub(super) type Block = Vec<(Statement, u32)>;

pub(super) enum Statement {
    Local(Vec<u32>, Vec<Expression>),
    Assign(Vec<Expression>, Vec<Expression>),
    Call(Expression),
    Do(Block),
    If(Vec<(Expression, u32, Block)>, Block),
    While(Expression, Block),
    Repeat(Block, Expression),
    /// The variable; the start, limit and step.
    Count(u32, Vec<Expression>, Block),
    /// With the line of its values.
    Iterate(Vec<u32>, Vec<Expression>, u32, Block),
    Return(Vec<Expression>),
    /// By its place in [`Function::gotos`]. `break` is one too.
    Goto(u32),
    Label(u32),
}

#[derive(Default)]
pub(super) struct Function {
    pub name: u32,
    /// They are the first locals.
    pub parameters: usize,
    pub has_varargs: bool,
    pub locals: Vec<Local>,
    /// The name of each, and what it is in the function round this one.
    pub upvalues: Vec<(u32, Variable)>,
    /// The label that each goes to.
    pub gotos: Vec<u32>,
    pub labels: u32,
}
