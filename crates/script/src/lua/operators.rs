//! The instructions' other cases: conversions, metamethods, and the errors when neither helps.

use super::calls::{Next, Running};
use super::chunk::{Instruction, Op};
use super::heap::{Event, Heap};
use super::numbers::{float_modulo, floor_divide, modulo, shift_left};
use super::run::{count_of, upvalue};
use super::value::Value::{self, Float, Integer};
use crate::MAX_STRING;
use crate::host::STRING_TOO_LONG;

/// The longest chain of `__index` or `__newindex` tables.
const MAX_CHAIN: usize = 2000;

pub(super) enum Lookup {
    Found(Value),
    /// A metamethod, and the object that has it.
    Call(Value, Value),
    NotIndexable(Value),
    TooDeep,
}

impl Heap {
    pub fn index(&self, mut object: Value, key: Value, steps: usize) -> Lookup {
        for _ in 0..steps {
            let own = if let Value::Table(id) = object { Some(self.table(id).get(key)) } else { None };
            object = match (own, own.is_none_or(Value::is_nil).then(|| self.metamethod(object, Event::Index)).flatten())
            {
                (Some(value), None) => return Lookup::Found(value),
                (None, None) => return Lookup::NotIndexable(object),
                (_, Some(handler @ Value::Function(_))) => return Lookup::Call(handler, object),
                (_, Some(parent)) => parent,
            };
        }
        Lookup::TooDeep
    }

    /// `None` unless both are numbers or both are strings.
    pub fn order(&self, left: Value, right: Value) -> Option<Option<std::cmp::Ordering>> {
        match (left, right) {
            (Value::String(left), Value::String(right)) => {
                Some(self.strings.bytes(left).partial_cmp(self.strings.bytes(right)))
            }
            _ => Some(left.number()?.partial_cmp(&right.number()?)),
        }
    }

    pub fn either_metamethod(&self, left: Value, right: Value, event: Event) -> Option<Value> {
        self.metamethod(left, event).or_else(|| self.metamethod(right, event))
    }

    /// `None` where the operands are of the wrong kind.
    fn calculate(&self, op: Op, left: Value, right: Value) -> Option<Result<Value, &'static str>> {
        let whole = || Some((self.to_integer(left)?, self.to_integer(right)?));
        Some(Ok(match (op, left, right) {
            (Op::FloorDivide, Integer(_), Integer(0)) => return Some(Err("attempt to divide by zero")),
            (Op::Modulo, Integer(_), Integer(0)) => return Some(Err("attempt to perform 'n%0'")),
            (Op::FloorDivide, Integer(left), Integer(right)) => floor_divide(left, right).into(),
            (Op::Modulo, Integer(left), Integer(right)) => modulo(left, right).into(),
            (Op::Negate, Integer(value), _) => value.wrapping_neg().into(),
            (Op::BitAnd, ..) => whole().map(|(left, right)| left & right)?.into(),
            (Op::BitOr, ..) => whole().map(|(left, right)| left | right)?.into(),
            (Op::BitXor, ..) => whole().map(|(left, right)| left ^ right)?.into(),
            (Op::BitNot, ..) => whole().map(|(value, _)| !value)?.into(),
            (Op::ShiftLeft, ..) => whole().map(|(left, right)| shift_left(left, right.into()))?.into(),
            (Op::ShiftRight, ..) => whole().map(|(left, right)| shift_left(left, -i64::from(right)))?.into(),
            _ => {
                let (left, right) = (self.to_float(left)?, self.to_float(right)?);
                Float(match op {
                    Op::Add => left + right,
                    Op::Subtract => left - right,
                    Op::Multiply => left * right,
                    Op::Divide => left / right,
                    Op::FloorDivide => (left / right).floor(),
                    Op::Modulo => float_modulo(left, right),
                    Op::Power => libm::pow(left.into(), right.into()) as f32,
                    _ => -left,
                })
            }
        }))
    }
}

/// An operation's metamethod, and whether it works on bits.
fn event_of(op: Op) -> Option<(Event, bool)> {
    Some(match op {
        Op::Add => (Event::Add, false),
        Op::Subtract => (Event::Subtract, false),
        Op::Multiply => (Event::Multiply, false),
        Op::Divide => (Event::Divide, false),
        Op::FloorDivide => (Event::FloorDivide, false),
        Op::Modulo => (Event::Modulo, false),
        Op::Power => (Event::Power, false),
        Op::Negate => (Event::Negate, false),
        Op::BitAnd => (Event::BitAnd, true),
        Op::BitOr => (Event::BitOr, true),
        Op::BitXor => (Event::BitXor, true),
        Op::BitNot => (Event::BitNot, true),
        Op::ShiftLeft => (Event::ShiftLeft, true),
        Op::ShiftRight => (Event::ShiftRight, true),
        _ => return None,
    })
}

pub(super) fn refuse_key(key: Value) -> Option<&'static str> {
    match key {
        Value::Nil => Some("table index is nil"),
        Float(float) if float.is_nan() => Some("table index is NaN"),
        _ => None,
    }
}

impl Running<'_> {
    /// `None` means that the code is damaged.
    pub fn unusual(&mut self, instruction: Instruction) -> Option<Next> {
        let (frame, Instruction { op, a, b, c, k }) = (*self.thread.frames.last()?, instruction);
        let first = frame.base as usize + usize::from(a);
        if matches!(op, Op::Call | Op::TailCall) {
            let count = count_of(b, first + 1, self.thread.top);
            // A library function is called as usual, so that its errors still have a line.
            if op == Op::Call || !self.is_lua_function(*self.thread.stack.get(first)?) {
                return Some(Next::Call(first, count));
            }
            self.thread.move_values(first, count + 1, frame.slot as usize)?;
            self.thread.frames.pop();
            return Some(Next::Call(frame.slot as usize, count));
        }
        let [own, left, right] = [a, b, c].map(|register| self.register(register));
        let globals = || self.heap.cells.get(upvalue(self.heap, frame.function, b)?).copied();
        match op {
            Op::GetGlobal => self.get(instruction, globals()?, Value::String(k)),
            Op::GetField => self.get(instruction, left, Value::String(k)),
            Op::GetIndex => self.get(instruction, left, right),
            Op::SetGlobal => self.set(b, globals()?, Value::String(k), own),
            Op::SetField => self.set(b, left, Value::String(k), own),
            Op::SetIndex => self.set(b, left, right, own),
            Op::Length => match (left, self.heap.metamethod(left, Event::Length)) {
                (Value::String(id), _) => self.finish(instruction, self.heap.strings.bytes(id).len().into()),
                (_, Some(handler)) => self.call_above(&[handler, left, left]),
                (Value::Table(id), None) => self.finish(instruction, self.heap.table(id).length().into()),
                _ => Some(self.type_error("get length of", left, b)),
            },
            Op::Equal => match self.heap.either_metamethod(left, right, Event::Equal) {
                Some(handler) => self.call_above(&[handler, left, right]),
                None => self.finish(instruction, Value::False),
            },
            Op::Less | Op::LessOrEqual => self.compare(instruction, left, right),
            Op::Concatenate => self.concatenate(instruction),
            Op::ForPrepare => self.prepare_loop(first, k),
            Op::Varargs => Some(self.error("stack overflow")),
            _ => self.arithmetic(instruction, left, right),
        }
    }

    fn register(&self, register: u8) -> Value {
        let base = self.thread.frames.last().map_or(0, |frame| frame.base as usize);
        self.thread.stack.get(base + usize::from(register)).copied().unwrap_or_default()
    }

    /// Ends the last frame's instruction with this result.
    pub fn finish(&mut self, Instruction { op, a, k, .. }: Instruction, result: Value) -> Option<Next> {
        let frame = self.thread.frames.last_mut()?;
        match op {
            Op::SetGlobal | Op::SetField | Op::SetIndex => {}
            Op::Equal | Op::Less | Op::LessOrEqual if result.is_true() == (a != 0) => frame.next = k,
            Op::Equal | Op::Less | Op::LessOrEqual => {}
            _ => *self.thread.stack.get_mut(frame.base as usize + usize::from(a))? = result,
        }
        Some(Next::Run)
    }

    /// Calls the first value with the rest, above the frame's registers.
    fn call_above(&mut self, values: &[Value]) -> Option<Next> {
        let frame = self.thread.frames.last()?;
        let registers = self.heap.chunks.get(frame.chunk)?.functions.get(frame.prototype as usize)?.registers;
        let slot = frame.base as usize + usize::from(registers);
        self.budget.fuel -= 1;
        Some(
            self.place(slot, values)
                .map_or_else(|| self.error("stack overflow"), |()| Next::Call(slot, values.len() - 1)),
        )
    }

    /// Such as ` (global 'x')`, if the register was read from a variable.
    fn source_of(&self, value: Value, register: u8) -> Option<String> {
        let frame = self.thread.frames.last().filter(|_| u64::from(self.register(register)) == value.into())?;
        let (kind, name) = self
            .heap
            .chunks
            .get(frame.chunk)
            .filter(|chunk| !chunk.is_hidden)?
            .name_of(frame.next.checked_sub(1)?, register)?;
        Some(format!(" ({kind} '{}')", self.heap.words(name)))
    }

    pub fn type_error(&mut self, attempt: &str, value: Value, register: u8) -> Next {
        let source = self.source_of(value, register).unwrap_or_default();
        self.error(&format!("attempt to {attempt} a {} value{source}", self.heap.type_name(value)))
    }

    fn get(&mut self, instruction: Instruction, object: Value, key: Value) -> Option<Next> {
        let mut lookup = self.heap.index(object, key, 16);
        if let Lookup::TooDeep = lookup {
            self.budget.fuel -= MAX_CHAIN as i64 / 8;
            lookup = self.heap.index(object, key, MAX_CHAIN);
        }
        match lookup {
            Lookup::Found(value) => self.finish(instruction, value),
            Lookup::Call(handler, object) => self.call_above(&[handler, object, key]),
            Lookup::NotIndexable(object) => Some(self.type_error("index", object, instruction.b)),
            Lookup::TooDeep => Some(self.error("'__index' chain too long; possible loop")),
        }
    }

    fn set(&mut self, register: u8, mut object: Value, key: Value, value: Value) -> Option<Next> {
        for _ in 0..MAX_CHAIN {
            let is_new = if let Value::Table(id) = object { self.heap.table(id).get(key).is_nil() } else { true };
            object = match (object, self.heap.metamethod(object, Event::NewIndex).filter(|_| is_new)) {
                (_, Some(handler @ Value::Function(_))) => return self.call_above(&[handler, object, key, value]),
                (_, Some(parent)) => parent,
                (Value::Table(_), None) if let Some(cause) = refuse_key(key) => return Some(self.error(cause)),
                (Value::Table(id), None) => {
                    self.heap.set(id, key, value);
                    return Some(Next::Run);
                }
                _ => return Some(self.type_error("index", object, register)),
            };
            self.budget.fuel -= 1;
        }
        Some(self.error("'__newindex' chain too long; possible loop"))
    }

    /// Reading a string as a number, or comparing it, takes as long as it is.
    fn pay_for(&mut self, values: [Value; 2]) {
        let length = |value| if let Value::String(id) = value { self.heap.strings.bytes(id).len() } else { 0 };
        self.budget.fuel -= (length(values[0]) + length(values[1])) as i64 / 64;
    }

    fn arithmetic(&mut self, instruction: Instruction, left: Value, right: Value) -> Option<Next> {
        let (event, is_bitwise) = event_of(instruction.op)?;
        self.pay_for([left, right]);
        if let Some(result) = self.heap.calculate(instruction.op, left, right) {
            return match result {
                Ok(result) => self.finish(instruction, result),
                Err(cause) => Some(self.error(cause)),
            };
        } else if let Some(handler) = self.heap.either_metamethod(left, right, event) {
            return self.call_above(&[handler, left, right]);
        }
        let operands = [(left, instruction.b), (right, instruction.c)];
        Some(match operands.into_iter().find(|&(value, _)| self.heap.to_number(value).is_none()) {
            Some((value, register)) if is_bitwise => self.type_error("perform bitwise operation on", value, register),
            Some((value, register)) => self.type_error("perform arithmetic on", value, register),
            None => {
                let (value, register) = operands[usize::from(self.heap.to_integer(left).is_some())];
                let source = self.source_of(value, register).unwrap_or_default();
                self.error(&format!("number{source} has no integer representation"))
            }
        })
    }

    fn compare(&mut self, instruction: Instruction, left: Value, right: Value) -> Option<Next> {
        let is_strict = instruction.op == Op::Less;
        self.pay_for([left, right]);
        if let Some(order) = self.heap.order(left, right) {
            return self.finish(
                instruction,
                order.is_some_and(|order| if is_strict { order.is_lt() } else { order.is_le() }).into(),
            );
        } else if let Some(handler) =
            self.heap.either_metamethod(left, right, if is_strict { Event::Less } else { Event::LessOrEqual })
        {
            return self.call_above(&[handler, left, right]);
        } else if self.heap.either_metamethod(left, right, Event::Less).is_some() {
            return self.call_above(&[self.heap.field(self.heap.registry, b"not_greater"), left, right]);
        }
        let [left, right] = [left, right].map(|value| self.heap.type_name(value));
        let kinds = if left == right { format!("two {left} values") } else { format!("{left} with {right}") };
        Some(self.error(&format!("attempt to compare {kinds}")))
    }

    fn concatenate(&mut self, instruction: Instruction) -> Option<Next> {
        let (registers, mut text) = (instruction.b..=instruction.c, Vec::with_capacity(64));
        for register in registers.clone() {
            match self.register(register) {
                Value::String(id) => text.extend_from_slice(self.heap.strings.bytes(id)),
                number if let Some(digits) = self.heap.to_text(number) => text.extend_from_slice(&digits),
                odd => {
                    let mut values: Vec<Value> = registers.map(|register| self.register(register)).collect();
                    let Some(handler) =
                        values.iter().find_map(|&value| self.heap.metamethod(value, Event::Concatenate))
                    else {
                        return Some(self.type_error("concatenate", odd, register));
                    };
                    values.insert(
                        0,
                        if values.len() == 2 {
                            handler
                        } else {
                            self.heap.field(self.heap.registry, b"join_from_right")
                        },
                    );
                    return self.call_above(&values);
                }
            }
            if text.len() > MAX_STRING {
                return Some(Next::Abort(STRING_TOO_LONG));
            }
        }
        self.budget.fuel -= text.len() as i64 / 64;
        let result = self.heap.text(text);
        self.finish(instruction, result)
    }

    fn prepare_loop(&mut self, first: usize, exit: u32) -> Option<Next> {
        let &[start, limit, step] = self.thread.stack.get(first..)?.first_chunk()?;
        let named = [("limit", limit), ("step", step), ("initial value", start)];
        if let Some((name, _)) = named.into_iter().find(|&(_, value)| self.heap.to_number(value).is_none()) {
            return Some(self.error(&format!("'for' {name} must be a number")));
        }
        let [from, to, by] =
            [start, limit, step].map(|value| self.heap.to_number(value).and_then(Value::number).unwrap_or_default());
        let values = match (start, step) {
            (Integer(_), Integer(_)) => {
                [start, Integer(if by > 0.0 { to.floor() } else { to.ceil() } as i32), step, start]
            }
            _ => [from, to, by, from].map(|number| Float(number as f32)),
        };
        *self.thread.stack.get_mut(first..)?.first_chunk_mut()? = values;
        let is_entered = if by > 0.0 { from <= to } else { from >= to };
        if !is_entered {
            self.thread.frames.last_mut()?.next = exit;
        }
        Some(Next::Run)
    }
}
