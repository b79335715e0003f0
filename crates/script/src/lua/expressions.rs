//! Parsing expressions.

use super::chunk::Op;
use super::lexer::{Fault, Token};
use super::parser::Parser;
use super::tree::{Expression, Link};
use super::value::Value;

const UNARY_PRIORITY: u8 = 11;

/// How tightly an operator binds, and its operation.
fn binary(word: &str) -> Option<(u8, Op)> {
    Some(match word {
        "or" => (1, Op::Test),
        "and" => (2, Op::Test),
        "<" | ">" => (3, Op::Less),
        "<=" | ">=" => (3, Op::LessOrEqual),
        "==" | "~=" => (3, Op::Equal),
        "|" => (4, Op::BitOr),
        "~" => (5, Op::BitXor),
        "&" => (6, Op::BitAnd),
        "<<" => (7, Op::ShiftLeft),
        ">>" => (7, Op::ShiftRight),
        ".." => (8, Op::Concatenate),
        "+" => (9, Op::Add),
        "-" => (9, Op::Subtract),
        "*" => (10, Op::Multiply),
        "/" => (10, Op::Divide),
        "//" => (10, Op::FloorDivide),
        "%" => (10, Op::Modulo),
        "^" => (12, Op::Power),
        _ => return None,
    })
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Result<Expression, Fault> {
        self.tighter_than(0)
    }

    fn tighter_than(&mut self, limit: u8) -> Result<Expression, Fault> {
        let mut left = self.nested(Self::operand)?;
        while let Token::Word(word) = self.lexer.token
            && let Some((priority, op)) = binary(word).filter(|&(priority, _)| priority > limit)
        {
            let line = self.lexer.line;
            self.lexer.advance()?;
            let other = self.nested(|parser| parser.tighter_than(priority - u8::from(op == Op::Power)))?;
            left = match (op, left) {
                (Op::Test, Expression::Logic(is_or, mut parts)) if is_or == (word == "or") => {
                    parts.push(other);
                    Expression::Logic(is_or, parts)
                }
                (Op::Test, left) => Expression::Logic(word == "or", vec![left, other]),
                (Op::Concatenate, Expression::Concatenate(mut parts, _)) => {
                    self.check_depth(parts.len())?;
                    parts.push(other);
                    Expression::Concatenate(parts, line)
                }
                (Op::Concatenate, left) => Expression::Concatenate(vec![left, other], line),
                (Op::Less | Op::LessOrEqual | Op::Equal, left) => left.then(
                    Link::Compare { op, is_swapped: word.starts_with('>'), is_negated: word == "~=", other },
                    line,
                ),
                (op, left) => left.then(Link::Arithmetic(op, other), line),
            };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expression, Fault> {
        let line = self.lexer.line;
        let simple = match self.lexer.token {
            Token::Constant(Value::Integer(value)) => Expression::Load(Op::LoadInteger, value as u32),
            Token::Constant(Value::Float(value)) => Expression::Load(Op::LoadFloat, value.to_bits()),
            Token::Constant(Value::String(id)) => Expression::Load(Op::LoadString, id),
            Token::Word("nil") => Expression::Load(Op::LoadNil, 0),
            Token::Word(word @ ("true" | "false")) => Expression::Load(Op::LoadBoolean, (word == "true").into()),
            Token::Word("...") if self.open.function.has_varargs => Expression::Varargs,
            Token::Word("...") => return self.lexer.fail("cannot use '...' outside a vararg function"),
            Token::Word("{") => return self.table(),
            Token::Word("function") => return self.lexer.advance().and_then(|()| self.function(0, false, line)),
            Token::Word("not") => return self.unary(Op::Not),
            Token::Word("-") => return self.unary(Op::Negate),
            Token::Word("~") => return self.unary(Op::BitNot),
            Token::Word("#") => return self.unary(Op::Length),
            _ => return self.suffixed(),
        };
        self.lexer.advance().map(|()| simple)
    }

    fn unary(&mut self, op: Op) -> Result<Expression, Fault> {
        let line = self.lexer.line;
        self.lexer.advance()?;
        Ok(match (op, self.tighter_than(UNARY_PRIORITY)?) {
            (Op::Negate, Expression::Load(Op::LoadInteger, bits)) => {
                Expression::Load(Op::LoadInteger, bits.wrapping_neg())
            }
            (Op::Negate, Expression::Load(Op::LoadFloat, bits)) => Expression::Load(Op::LoadFloat, bits ^ 1 << 31),
            (op, inner) => Expression::Unary(op, inner.into(), line),
        })
    }

    /// A name or brackets, and then any fields and calls.
    pub fn suffixed(&mut self) -> Result<Expression, Fault> {
        let (line, token) = (self.lexer.line, self.lexer.token);
        let mut value = match token {
            Token::Name(_) => self.name().and_then(|name| self.variable(name))?,
            _ if self.accept("(")? => {
                let inner = self.expression()?;
                self.close(")", "(", line).map(|()| Expression::Brackets(inner.into()))?
            }
            _ => return self.lexer.fail("unexpected symbol"),
        };
        loop {
            let (own_line, token) = (self.lexer.line, self.lexer.token);
            let link = match token {
                Token::Word("(" | "{") | Token::Constant(Value::String(_)) => Link::Call(None, self.arguments()?),
                _ if self.accept(".")? => Link::Index(Expression::Load(Op::LoadString, self.name()?)),
                _ if self.accept(":")? => Link::Call(Some(self.name()?), self.arguments()?),
                _ if self.accept("[")? => {
                    Link::Index(self.expression().and_then(|key| self.expect("]").map(|()| key))?)
                }
                _ => return Ok(value),
            };
            // Lua blames a call on the line where the whole expression starts.
            let line = if let Link::Call(..) = link { line } else { own_line };
            value = value.then(link, line);
        }
    }

    fn arguments(&mut self) -> Result<Vec<Expression>, Fault> {
        let line = self.lexer.line;
        if let Token::Word("{") | Token::Constant(Value::String(_)) = self.lexer.token {
            return Ok(vec![self.operand()?]);
        } else if !self.accept("(")? {
            return self.lexer.fail("function arguments expected");
        }
        let arguments = if self.is_at(")") { Vec::new() } else { self.list(Self::expression)? };
        self.close(")", "(", line).map(|()| arguments)
    }

    fn table(&mut self) -> Result<Expression, Fault> {
        let (line, mut fields) = (self.lexer.line, Vec::new());
        self.expect("{")?;
        while !self.is_at("}") {
            let key = if self.accept("[")? {
                Some(self.expression().and_then(|key| self.expect("]").map(|()| key))?)
            } else if matches!(self.lexer.token, Token::Name(_)) && self.lexer.is_before_assignment()? {
                Some(Expression::Load(Op::LoadString, self.name()?))
            } else {
                None
            };
            if key.is_some() {
                self.expect("=")?;
            }
            fields.push((key, self.expression()?));
            if !self.accept(",")? && !self.accept(";")? {
                break;
            }
        }
        self.close("}", "{", line).map(|()| Expression::Table(fields))
    }
}
