//! Expressions as instructions.

use super::chunk::{NameKind, Op};
use super::codegen::{Generator, Operand};
use super::tree::{Expression, Link, Variable};

/// How many of a table's values wait in registers before they are stored.
const LIST_BATCH: usize = 32;

impl Generator<'_> {
    /// For a local that is not in a cell.
    pub fn register_of(&self, value: &Expression) -> Option<u8> {
        let &Expression::Variable(Variable::Local(local)) = value else { return None };
        (!self.function.locals[local as usize].is_captured).then_some(self.homes[local as usize])
    }

    fn name_of(&self, value: &Expression) -> Option<(NameKind, u32)> {
        match *value {
            Expression::Variable(Variable::Local(local)) => {
                Some((NameKind::Local, self.function.locals[local as usize].name))
            }
            Expression::Variable(Variable::Upvalue(place)) => {
                Some((NameKind::Upvalue, self.function.upvalues[usize::from(place)].0))
            }
            Expression::Global(_, name) => Some((NameKind::Global, name)),
            Expression::Chain(_, ref links) => field_name(&links.last()?.0),
            Expression::Brackets(ref inner) => self.name_of(inner),
            _ => None,
        }
    }

    /// In a local's own register if it is one, and else in the next.
    pub fn operand(&mut self, value: &Expression) -> Operand {
        match self.register_of(value) {
            Some(register) => Operand { register, name: self.name_of(value) },
            None => self.push(value),
        }
    }

    pub fn push(&mut self, value: &Expression) -> Operand {
        let register = self.reserve(0);
        self.value_into(value, register);
        self.reserve(1);
        Operand { register, name: self.name_of(value) }
    }

    /// A call or `...`, whose values start at the next register. `count` is as an instruction has it.
    pub fn push_many(&mut self, value: &Expression, count: u8) {
        let (free, first) = (self.free, self.reserve(0));
        match value {
            Expression::Chain(start, links) => {
                let (last, before) = links.split_last().expect("a chain has a link");
                let function = self.chain(start, before);
                self.link(function, last, free, first, count);
            }
            _ => _ = self.emit(Op::Varargs, first, 0, count, 0),
        }
        self.free = free;
        self.reserve(usize::from(count.saturating_sub(1)));
    }

    /// Gives their count for an instruction, with `extra` values that are there already.
    pub fn push_all(&mut self, values: &[Expression], extra: usize) -> u8 {
        for (place, value) in values.iter().enumerate() {
            if place + 1 == values.len() && value.has_many_values() {
                self.push_many(value, 0);
                return 0;
            }
            self.push(value);
        }
        (values.len() + extra + 1) as u8
    }

    pub fn push_exactly(&mut self, values: &[Expression], count: usize) {
        let end = self.free + count;
        for (place, value) in values.iter().enumerate() {
            if place + 1 == values.len() && value.has_many_values() {
                self.push_many(value, (count.saturating_sub(place) + 1).min(255) as u8);
            } else {
                self.push(value);
            }
        }
        if let Some(lacking @ 1..) = end.checked_sub(self.free) {
            let first = self.reserve(lacking);
            self.emit(Op::LoadNil, first, (lacking - 1) as u8, 0, 0);
        }
        self.free = end;
    }

    /// `result` is a local's register or the next one. A table and a choice need the next one.
    pub fn value_into(&mut self, value: &Expression, result: u8) {
        let free = self.free;
        match *value {
            Expression::Load(op, bits) => _ = self.emit(op, result, 0, 0, bits),
            Expression::Varargs => _ = self.emit(Op::Varargs, result, 0, 2, 0),
            Expression::Variable(Variable::Local(local)) => {
                let op = if self.register_of(value).is_some() { Op::Move } else { Op::GetCell };
                self.emit(op, result, self.homes[local as usize], 0, 0);
            }
            Expression::Variable(Variable::Upvalue(upvalue)) => _ = self.emit(Op::GetUpvalue, result, upvalue, 0, 0),
            Expression::Global(Variable::Upvalue(upvalue), name) => {
                _ = self.emit(Op::GetGlobal, result, upvalue, 0, name)
            }
            Expression::Global(environment, name) => {
                let table = self.operand(&Expression::Variable(environment));
                self.emit_on(Op::GetField, result, table, 0, name);
            }
            Expression::Function(id, ref captures) => {
                let capture = |&variable| match variable {
                    Variable::Local(local) => (true, self.homes[local as usize]),
                    Variable::Upvalue(upvalue) => (false, upvalue),
                };
                self.chunk.functions[id as usize].captures = captures.iter().map(capture).collect();
                self.emit(Op::Closure, result, 0, 0, id);
            }
            Expression::Table(ref fields) => self.table(fields),
            Expression::Unary(op, ref inner, line) => {
                let inner = self.operand(inner);
                self.line = line;
                self.emit_on(op, result, inner, inner.register, 0);
            }
            Expression::Logic(is_or, ref parts) => {
                let mut exits = Vec::new();
                for (place, part) in parts.iter().enumerate() {
                    self.value_into(part, result);
                    exits.extend((place + 1 < parts.len()).then(|| self.emit(Op::Test, is_or.into(), result, 0, 0)));
                }
                self.land(exits);
            }
            Expression::Concatenate(ref parts, line) => {
                let parts: Vec<Operand> = parts.iter().map(|part| self.push(part)).collect();
                let registers: Vec<u8> = parts.into_iter().map(|part| self.named(part)).collect();
                self.line = line;
                self.emit(Op::Concatenate, result, registers[0], registers[registers.len() - 1], 0);
            }
            Expression::Chain(ref start, ref links) => {
                let (last, before) = links.split_last().expect("a chain has a link");
                let value = self.chain(start, before);
                self.link(value, last, free, result, 2);
            }
            Expression::Brackets(ref inner) => self.value_into(inner, result),
        }
        self.free = free;
    }

    fn emit_on(&mut self, op: Op, a: u8, b: Operand, c: u8, k: u32) -> usize {
        let b = self.named(b);
        self.emit(op, a, b, c, k)
    }

    pub fn chain(&mut self, start: &Expression, links: &[(Link, u32)]) -> Operand {
        let (free, register) = (self.free, self.reserve(0));
        let first = self.operand(start);
        links.iter().fold(first, |value, link| {
            self.link(value, link, free, register, 2);
            self.free = free;
            self.reserve(1);
            Operand { register, name: field_name(&link.0) }
        })
    }

    /// `free` is the first register of the whole chain, where a call is made.
    fn link(&mut self, value: Operand, (link, line): &(Link, u32), free: usize, result: u8, count: u8) {
        match link {
            &Link::Index(Expression::Load(Op::LoadString, name)) => {
                self.line = *line;
                self.emit_on(Op::GetField, result, value, 0, name);
            }
            Link::Index(other) | Link::Arithmetic(_, other) => {
                let op = if let &Link::Arithmetic(op, _) = link { op } else { Op::GetIndex };
                let other = self.operand(other);
                let other = if op == Op::GetIndex { other.register } else { self.named(other) };
                self.line = *line;
                self.emit_on(op, result, value, other, 0);
            }
            Link::Compare { .. } => {
                let holds = self.compare(value, link, *line, true);
                self.emit(Op::LoadBoolean, result, 0, 0, 0);
                let exit = self.emit(Op::Jump, 0, 0, 0, 0);
                self.land(holds);
                self.emit(Op::LoadBoolean, result, 0, 0, 1);
                self.land([exit]);
            }
            Link::Call(method, arguments) => {
                (self.free, self.line) = (free, *line);
                let register = self.reserve(1 + usize::from(method.is_some()));
                let place = register + u8::from(method.is_some());
                if value.register != place {
                    self.emit(Op::Move, place, value.register, 0, 0);
                }
                if let Some(name) = *method {
                    self.emit_on(Op::GetField, register, Operand { register: place, ..value }, 0, name);
                }
                let given = self.push_all(arguments, usize::from(method.is_some()));
                self.named(Operand { register, name: method.map(|name| (NameKind::Method, name)).or(value.name) });
                self.line = *line;
                self.emit(Op::Call, register, given, count, 0);
                if result != register {
                    self.emit(Op::Move, result, register, 0, 0);
                }
            }
        }
    }

    /// `None` if the link is no comparison.
    fn compare(&mut self, value: Operand, link: &Link, line: u32, when: bool) -> Option<usize> {
        let &Link::Compare { op, is_swapped, is_negated, ref other } = link else { return None };
        let other = self.operand(other).register;
        let (left, right) = if is_swapped { (other, value.register) } else { (value.register, other) };
        self.line = line;
        Some(self.emit(op, (when != is_negated).into(), left, right, 0))
    }

    /// Gives the jumps that are taken if the condition is `when`. Otherwise the code goes on.
    pub fn branch(&mut self, condition: &Expression, when: bool) -> Vec<usize> {
        let free = self.free;
        let jumps = match condition {
            &Expression::Load(Op::LoadBoolean, holds) if (holds != 0) != when => Vec::new(),
            Expression::Brackets(inner) => self.branch(inner, when),
            Expression::Unary(Op::Not, inner, _) => self.branch(inner, !when),
            Expression::Logic(is_or, parts) => {
                let (last, before) = parts.split_last().expect("a choice has parts");
                let mut early: Vec<usize> = before.iter().flat_map(|part| self.branch(part, *is_or)).collect();
                let jumps = self.branch(last, when);
                if *is_or != when {
                    self.land(early.drain(..));
                }
                [early, jumps].concat()
            }
            Expression::Chain(start, links) if let [before @ .., (last @ Link::Compare { .. }, line)] = &links[..] => {
                let value = self.chain(start, before);
                self.compare(value, last, *line, when).into_iter().collect()
            }
            _ => {
                let register = self.operand(condition).register;
                vec![self.emit(Op::Test, when.into(), register, 0, 0)]
            }
        };
        self.free = free;
        jumps
    }

    fn table(&mut self, fields: &[(Option<Expression>, Expression)]) {
        let table = self.reserve(1);
        let (bottom, mut stored) = (self.free, 0);
        self.emit(Op::NewTable, table, 0, 0, 0);
        for (place, (key, value)) in fields.iter().enumerate() {
            let (free, is_last) = (self.free, place + 1 == fields.len());
            match key {
                None if is_last && value.has_many_values() => {
                    self.push_many(value, 0);
                    self.emit(Op::SetList, table, 0, 0, stored);
                    return;
                }
                None => _ = self.push(value),
                Some(key) => {
                    let (op, key, name) = match *key {
                        Expression::Load(Op::LoadString, name) => (Op::SetField, 0, name),
                        _ => (Op::SetIndex, self.operand(key).register, 0),
                    };
                    let value = self.operand(value).register;
                    self.emit(op, value, table, key, name);
                    self.free = free;
                }
            }
            let waiting = self.free - bottom;
            if waiting == LIST_BATCH || is_last && waiting > 0 {
                self.emit(Op::SetList, table, waiting as u8 + 1, 0, stored);
                (self.free, stored) = (bottom, stored + waiting as u32);
            }
        }
    }
}

fn field_name(link: &Link) -> Option<(NameKind, u32)> {
    if let &Link::Index(Expression::Load(Op::LoadString, name)) = link { Some((NameKind::Field, name)) } else { None }
}
