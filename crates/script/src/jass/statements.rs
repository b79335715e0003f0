//! Statements.

use super::lexer::Token;
use super::parser::{Parsed, Parser};
use super::tree::{Action, Expression, Node, Slot, Statement};
use crate::Type;

/// How deep blocks and brackets may be inside each other, so that compiling cannot overflow the stack.
const MAX_NESTING: u32 = 250;

impl Parser<'_> {
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.scope.nesting == MAX_NESTING {
            return Err(format!("blocks or brackets are nested more than {MAX_NESTING} deep"));
        }
        self.scope.nesting += 1;
        let result = read(self);
        self.scope.nesting -= 1;
        result
    }

    /// Up to the first line that is no statement.
    pub fn block(&mut self) -> Parsed<Vec<Statement>> {
        let mut statements = Vec::new();
        loop {
            let (line, is_for_debugging) = (self.line, self.accept("debug")?);
            let Token::Word(word @ ("set" | "call" | "if" | "loop" | "exitwhen" | "return")) = self.token else {
                return if is_for_debugging { self.unexpected("a statement") } else { Ok(statements) };
            };
            self.advance()?;
            let action = self.nested(|parser| parser.action(word))?;
            self.end_of_line()?;
            statements.extend((!is_for_debugging).then_some(Statement { line, action }));
        }
    }

    fn action(&mut self, word: &str) -> Parsed<Action> {
        match word {
            "set" => self.assignment(),
            "call" => self.name().and_then(|name| self.call(name)).map(Action::Call),
            "if" => self.branches(),
            "loop" => {
                self.end_of_line()?;
                self.scope.loops += 1;
                let body = self.block()?;
                self.scope.loops -= 1;
                self.expect("endloop").map(|()| Action::Loop(body))
            }
            "exitwhen" if self.scope.loops == 0 => Err("`exitwhen` is outside any loop".into()),
            "exitwhen" => self.value_of_type(Type::Boolean).map(Action::ExitWhen),
            _ => self.returned_value().map(Action::Return),
        }
    }

    fn assignment(&mut self) -> Parsed<Action> {
        let name = self.name()?;
        let (slot, variable) = self.variable_named(name)?;
        let (kind, is_array) = (variable.kind, variable.is_array);
        if variable.is_constant {
            return Err(format!("`{name}` is a constant"));
        }
        let may_write =
            matches!(slot, Slot::Local(_)) || !self.scope.signature.as_ref().is_some_and(|it| it.is_constant);
        self.strictly(may_write, || format!("a constant function sets the global `{name}`"))?;
        let index = self.index(name, is_array)?;
        self.expect("=")?;
        let value = self.value_of_type(kind)?;
        if let Slot::Local(place) = slot {
            self.scope.assigned[place as usize] = true;
        }
        Ok(match index {
            Some(index) => Action::SetElement(slot, index, value),
            None => Action::Set(slot, value),
        })
    }

    fn branches(&mut self) -> Parsed<Action> {
        let (mut branches, mut otherwise) = (Vec::new(), Vec::new());
        loop {
            let (line, condition) = (self.line, self.value_of_type(Type::Boolean)?);
            self.expect("then")?;
            self.end_of_line()?;
            branches.push((line, condition, self.block()?));
            if !self.accept("elseif")? {
                break;
            }
        }
        if self.accept("else")? {
            self.end_of_line()?;
            otherwise = self.block()?;
        }
        self.expect("endif").map(|()| Action::If(branches, otherwise))
    }

    /// Before patch 1.24 only a function's last `return` was checked. Maps use an earlier one to cast between handles
    /// and integers, which is harmless, since every id is checked where it is used.
    fn returned_value(&mut self) -> Parsed<Option<Expression>> {
        let wanted = self.scope.signature.as_ref().map_or(Type::Nothing, |signature| signature.returns);
        if matches!(self.token, Token::EndOfLine | Token::EndOfFile) {
            return if wanted == Type::Nothing { Ok(None) } else { self.unexpected("a value to return") };
        } else if wanted == Type::Nothing {
            return Err("a function that returns nothing cannot return a value".into());
        }
        let value = self.expression()?;
        let is_zero = matches!(value.node, Node::Bits(0));
        let is_exact = match (value.kind, wanted) {
            (Type::Null, Type::Handle(_) | Type::String) => true,
            (Type::Null, _) => false,
            (Type::Integer, Type::Real) => is_zero,
            (found, _) => self.fits(found, wanted),
        };
        self.strictly(is_exact, || self.mismatch(value.kind, wanted))?;
        let next = self.word_after_this_line();
        let is_cast = match (value.kind, wanted) {
            (Type::Nothing, _) | (_, Type::Code) => false,
            (Type::Integer, Type::Real) => next == Some("return"),
            (found, _) => !self.fits(found, wanted) && next != Some("endfunction"),
        };
        if is_cast { Ok(Some(value)) } else { self.converted(value, wanted).map(Some) }
    }
}
