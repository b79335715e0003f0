//! Expressions, and the rules of their types.

use super::lexer::Token;
use super::parser::{Meaning, Parsed, Parser};
use super::tree::{Callee, Expression, Node, Slot, Variable};
use crate::Type;

/// How long a chain of operators may be.
const MAX_DEPTH: u32 = 1500;
const MAX_STRICT_ARGUMENTS: usize = 31;
const MAX_STRICT_STRING: usize = 1023;
/// In a global's first value, the game gives null for the first three and crashes at the rest.
const NOT_IN_GLOBALS: [&str; 8] = [
    "OrderId",
    "OrderId2String",
    "UnitId2String",
    "GetObjectName",
    "CreateQuest",
    "CreateMultiboard",
    "CreateLeaderboard",
    "CreateRegion",
];

/// Loosest first. Unlike in most languages, `or` binds tighter than `and`.
fn precedence(word: &str) -> Option<u8> {
    Some(match word {
        "and" => 0,
        "or" => 1,
        "==" | "!=" => 2,
        "<" | "<=" | ">" | ">=" => 3,
        "+" | "-" => NOT + 1,
        "*" | "/" | "%" => NOT + 2,
        _ => return None,
    })
}

const NOT: u8 = 4;

fn leaf(node: Node, kind: Type) -> Expression {
    Expression { node, kind, depth: 1 }
}

fn around(inner: Expression, kind: Type, wrap: impl FnOnce(Box<Expression>) -> Node) -> Expression {
    Expression { depth: inner.depth + 1, node: wrap(Box::new(inner)), kind }
}

fn to_real(value: Expression) -> Expression {
    match (value.kind, &value.node) {
        (Type::Integer | Type::Null, &Node::Bits(bits)) => leaf(Node::Bits((bits as i32 as f32).to_bits()), Type::Real),
        (Type::Integer, _) => around(value, Type::Real, Node::ToReal),
        _ => value,
    }
}

impl<'a> Parser<'a> {
    pub fn expression(&mut self) -> Parsed<Expression> {
        self.nested(|parser| parser.operators(0))
    }

    pub fn value_of_type(&mut self, wanted: Type) -> Parsed<Expression> {
        let value = self.expression()?;
        self.converted(value, wanted)
    }

    pub fn converted(&self, value: Expression, wanted: Type) -> Parsed<Expression> {
        self.strictly((value.kind, wanted) != (Type::Null, Type::Boolean), || self.mismatch(value.kind, wanted))?;
        match wanted {
            _ if !self.fits(value.kind, wanted) => Err(self.mismatch(value.kind, wanted)),
            Type::Real => Ok(to_real(value)),
            _ if value.kind == Type::Null => Ok(Expression { kind: wanted, ..value }),
            _ => Ok(value),
        }
    }

    pub fn fits(&self, found: Type, wanted: Type) -> bool {
        match (found, wanted) {
            (Type::Nothing, _) => false,
            (Type::Null, _) | (Type::Integer, Type::Real) => true,
            (Type::Handle(found), Type::Handle(wanted)) => {
                let parent = |&kind: &u16| self.symbols.types[usize::from(kind)].parent;
                std::iter::successors(Some(found), parent).any(|kind| kind == wanted)
            }
            _ => found == wanted,
        }
    }

    fn type_name(&self, kind: Type) -> &str {
        match kind {
            Type::Handle(place) => &self.symbols.types[usize::from(place)].name,
            _ => Type::PLAIN.into_iter().find(|&(_, own)| own == kind).map_or("null", |(name, _)| name),
        }
    }

    pub fn mismatch(&self, found: Type, wanted: Type) -> String {
        format!("expected {}, and found {}", self.type_name(wanted), self.type_name(found))
    }

    fn operators(&mut self, loosest: u8) -> Parsed<Expression> {
        let mut left = self.operand()?;
        while let Token::Word(word) = self.token
            && let Some(own) = precedence(word).filter(|&own| own >= loosest)
        {
            self.advance()?;
            let right = self.operators(own + 1)?;
            left = self.binary(word, left, right)?;
        }
        Ok(left)
    }

    fn binary(&self, word: &'static str, left: Expression, right: Expression) -> Parsed<Expression> {
        use Type::*;
        let kinds = [left.kind, right.kind];
        let operands = match kinds {
            [Integer, Real] | [Real, Integer] => Real,
            [Null, other] | [other, Null] => other,
            [Handle(_), Handle(_)] => Handle(0),
            [one, other] if one == other => one,
            _ => Nothing,
        };
        let kind = match (word, operands) {
            ("and" | "or", Boolean) | ("<" | "<=" | ">" | ">=", Integer | Real) => Boolean,
            ("==" | "!=", _) if operands != Nothing => Boolean,
            ("+", String) | ("%", Integer) | ("+" | "-" | "*" | "/", Integer | Real) => operands,
            _ => {
                let [left, right] = kinds.map(|kind| self.type_name(kind));
                return Err(format!("`{word}` does not work on {left} and {right}"));
            }
        };
        let alike = |value: Expression| match (operands, value.kind) {
            (Real, _) => to_real(value),
            (_, Null) => Expression { kind: operands, ..value },
            _ => value,
        };
        let depth = left.depth.max(right.depth) + 2;
        if depth > 2 * MAX_DEPTH {
            return Err(format!("an expression has a chain of more than {MAX_DEPTH} operators"));
        }
        Ok(Expression { node: Node::Binary(word, Box::new([alike(left), alike(right)])), kind, depth })
    }

    fn operand(&mut self) -> Parsed<Expression> {
        if matches!(self.token, Token::EndOfLine | Token::EndOfFile) {
            return self.unexpected("a value");
        }
        Ok(match self.advance()? {
            Token::Integer(bits) => leaf(Node::Bits(bits), Type::Integer),
            Token::Real(real) => leaf(Node::Bits(real.to_bits()), Type::Real),
            Token::Text(text) => {
                self.strictly(text.len() <= MAX_STRICT_STRING, || {
                    format!("the game cannot load a save of a map with a string of over {MAX_STRICT_STRING} bytes")
                })?;
                leaf(Node::Text(text), Type::String)
            }
            Token::Word(word @ ("true" | "false")) => leaf(Node::Bits((word == "true").into()), Type::Boolean),
            Token::Word("null") => leaf(Node::Bits(0), Type::Null),
            Token::Word("(") => {
                let inner = self.expression()?;
                self.expect(")").map(|()| inner)?
            }
            Token::Word("not") => {
                let inner = self.nested(|parser| parser.operators(NOT))?;
                around(self.converted(inner, Type::Boolean)?, Type::Boolean, Node::Not)
            }
            Token::Word(sign @ ("+" | "-")) => match self.nested(Self::operand)? {
                inner if !matches!(inner.kind, Type::Integer | Type::Real) => {
                    return Err(self.mismatch(inner.kind, Type::Real));
                }
                inner if sign == "+" => inner,
                Expression { node: Node::Bits(bits), kind, .. } => leaf(
                    Node::Bits(if kind == Type::Real {
                        (0.0 - f32::from_bits(bits)).to_bits()
                    } else {
                        bits.wrapping_neg()
                    }),
                    kind,
                ),
                inner @ Expression { kind, .. } => around(inner, kind, Node::Negate),
            },
            Token::Word("function") => self.function_value()?,
            Token::Name(name) if self.is("(") => self.call(name)?,
            Token::Name(name) => self.read_variable(name)?,
            other => return Err(format!("expected a value, and found {other}")),
        })
    }

    fn function_value(&mut self) -> Parsed<Expression> {
        let name = self.name()?;
        let Some(&Meaning::Callable(Callee::Function(id))) = self.names.get(name) else {
            return Err(format!("there is no function `{name}`"));
        };
        let takes_nothing = self.symbols.functions[id as usize].parameters.is_empty();
        self.strictly(takes_nothing, || format!("`{name}` has parameters, so it cannot be a callback"))?;
        Ok(leaf(Node::Function(id), Type::Code))
    }

    pub fn variable_named(&self, name: &str) -> Parsed<(Slot, &Variable)> {
        match (self.scope.places.get(name), self.names.get(name)) {
            (Some(&place), _) => Ok((Slot::Local(place), &self.scope.locals[place as usize])),
            (_, Some(&Meaning::Global(place))) => Ok((Slot::Global(place), &self.symbols.globals[place as usize])),
            _ => Err(format!("there is no variable `{name}`")),
        }
    }

    pub fn index(&mut self, name: &str, is_array: bool) -> Parsed<Option<Expression>> {
        match (is_array, self.accept("[")?) {
            (false, false) => Ok(None),
            (true, true) => self.value_of_type(Type::Integer).and_then(|index| self.expect("]").map(|()| Some(index))),
            (true, false) => Err(format!("the array `{name}` needs an index")),
            (false, true) => Err(format!("`{name}` is not an array")),
        }
    }

    fn read_variable(&mut self, name: &str) -> Parsed<Expression> {
        let (slot, &Variable { kind, is_array, is_initialised, .. }) = self.variable_named(name)?;
        let may_be_set = match slot {
            Slot::Local(place) => self.scope.assigned[place as usize],
            Slot::Global(_) => is_initialised || self.scope.signature.is_some(),
        };
        self.strictly(may_be_set, || format!("`{name}` is read before it is set"))?;
        Ok(match self.index(name, is_array)? {
            Some(index) => around(index, kind, |index| Node::Element(slot, index)),
            None => leaf(Node::Variable(slot), kind),
        })
    }

    pub fn call(&mut self, name: &'a str) -> Parsed<Expression> {
        let Some(&Meaning::Callable(callee)) = self.names.get(name) else {
            return Err(format!("there is no function `{name}`"));
        };
        self.expect("(")?;
        let mut given = Vec::new();
        while !self.is(")") && (given.is_empty() || self.accept(",")?) {
            given.push(self.expression()?);
        }
        self.strictly(given.len() <= MAX_STRICT_ARGUMENTS, || {
            format!("a call has over {MAX_STRICT_ARGUMENTS} arguments")
        })?;
        let (parameters, kind, is_constant) = match callee {
            Callee::Native(id) => {
                (&self.symbols.natives[id as usize].parameters, self.symbols.natives[id as usize].returns, true)
            }
            Callee::Function(id) => {
                let function = &self.symbols.functions[id as usize];
                (&function.parameters, function.returns, function.is_constant)
            }
        };
        let is_too_early = self.scope.signature.is_none() && NOT_IN_GLOBALS.contains(&name);
        self.strictly(!is_too_early, || format!("the game cannot call `{name}` among the globals"))?;
        let may_call = is_constant || !self.scope.signature.as_ref().is_some_and(|caller| caller.is_constant);
        self.strictly(may_call, || format!("a constant function calls `{name}`, which is not one"))?;
        if self.is(")") && given.len() != parameters.len() {
            return Err(format!("`{name}` takes {} arguments, and is given {}", parameters.len(), given.len()));
        }
        let convert = |((value, &wanted), place): ((Expression, &Type), u32)| {
            self.converted(value, wanted).map_err(|cause| format!("for argument {place} of `{name}`, {cause}"))
        };
        let arguments: Vec<Expression> =
            given.into_iter().zip(parameters).zip(1..).map(convert).collect::<Parsed<_>>()?;
        let depth = arguments.iter().map(|argument| argument.depth).max().unwrap_or(0) + 1;
        self.expect(")").map(|()| Expression { node: Node::Call(callee, arguments), kind, depth })
    }
}
