//! Statements as instructions. Locals take the lowest registers, and the values being worked on come after them.

use super::chunk::{Chunk, Instruction, NameKind, Op, Prototype};
use super::lexer::Fault;
use super::tree::{Block, Expression, Function, Link, Statement, Variable};

const MAX_REGISTERS: usize = 250;

pub(super) struct Generator<'a> {
    pub chunk: &'a mut Chunk,
    pub function: &'a Function,
    /// Each local's register.
    pub homes: Vec<u8>,
    /// The first register that is not in use.
    pub free: usize,
    most: usize,
    pub line: u32,
    overflow_line: Option<u32>,
    labels: Vec<u32>,
    /// Each `goto`'s instruction and label.
    gotos: Vec<(usize, u32)>,
}

/// A register, and the variable that its value came from, for messages.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub register: u8,
    pub name: Option<(NameKind, u32)>,
}

/// What is assigned to, once its table and key are in registers.
enum Target {
    Variable(Variable),
    Global(u8, u32),
    Field(Operand, u32),
    Index(Operand, u8),
}

/// Adds a function to the chunk, and gives its place there.
pub(super) fn function(chunk: &mut Chunk, function: &Function, body: &Block, last_line: u32) -> Result<u32, Fault> {
    let (entry, line) = (chunk.code.lines.len() as u32, body.first().map_or(last_line, |&(_, line)| line));
    let (homes, labels) = (vec![0; function.locals.len()], vec![0; function.labels as usize]);
    let mut generator =
        Generator { chunk, function, homes, free: 0, most: 0, line, overflow_line: None, labels, gotos: Vec::new() };
    generator.reserve(function.parameters);
    generator.declare(&(0..function.parameters as u32).collect::<Vec<_>>());
    generator.block(body);
    generator.line = last_line;
    generator.emit(Op::Return, 0, 1, 0, 0);
    let Generator { most, overflow_line, labels, gotos, .. } = generator;
    if let Some(line) = overflow_line {
        return Err((line, "function or expression needs too many registers".into()));
    }
    gotos.into_iter().for_each(|(place, label)| chunk.code.instructions[place].k = labels[label as usize]);
    let Function { name, parameters, has_varargs, .. } = *function;
    chunk.strings.push(name);
    chunk.functions.push(Prototype {
        name,
        entry,
        parameters: parameters as u8,
        has_varargs,
        registers: most as u8,
        toll: 0,
        captures: Vec::new(),
    });
    Ok(chunk.functions.len() as u32 - 1)
}

impl Generator<'_> {
    pub fn here(&self) -> u32 {
        self.chunk.code.lines.len() as u32
    }

    pub fn emit(&mut self, op: Op, a: u8, b: u8, c: u8, k: u32) -> usize {
        if matches!(op, Op::LoadString | Op::GetGlobal | Op::SetGlobal | Op::GetField | Op::SetField) {
            self.chunk.strings.push(k);
        }
        self.chunk.code.instructions.push(Instruction { op, a, b, c, k });
        self.chunk.code.lines.push(self.line);
        self.chunk.code.lines.len() - 1
    }

    /// Notes an operand's name for the next instruction.
    pub fn named(&mut self, Operand { register, name }: Operand) -> u8 {
        if let Some((kind, name)) = name {
            let instruction = self.here();
            self.chunk.operand_names.extend([instruction, (kind as u32) << 8 | u32::from(register), name]);
            self.chunk.strings.push(name);
        }
        register
    }

    /// Makes these jumps come here.
    pub fn land(&mut self, jumps: impl IntoIterator<Item = usize>) {
        let here = self.here();
        jumps.into_iter().for_each(|jump| self.chunk.code.instructions[jump].k = here);
    }

    /// Gives the first. Past the limit the code is wrong, and is thrown away.
    pub fn reserve(&mut self, count: usize) -> u8 {
        let first = self.free.min(MAX_REGISTERS);
        self.free += count;
        self.most = self.most.max(self.free);
        if self.free > MAX_REGISTERS {
            self.overflow_line.get_or_insert(self.line);
        }
        first as u8
    }

    /// The last registers become these locals.
    fn declare(&mut self, locals: &[u32]) {
        for (register, &local) in (self.free - locals.len()..).zip(locals) {
            self.homes[local as usize] = register as u8;
            if self.function.locals[local as usize].is_captured {
                self.emit(Op::NewCell, register as u8, 0, 0, 0);
            }
        }
    }

    fn block(&mut self, block: &Block) {
        let free = self.free;
        self.statements(block);
        self.free = free;
    }

    fn statements(&mut self, block: &Block) {
        for (statement, line) in block {
            let free = self.free;
            self.line = *line;
            self.statement(statement);
            if !matches!(statement, Statement::Local(..)) {
                self.free = free;
            }
        }
    }

    fn statement(&mut self, statement: &Statement) {
        let (first, start) = (self.reserve(0), self.here());
        match statement {
            Statement::Local(locals, values) => {
                self.push_exactly(values, locals.len());
                self.declare(locals);
            }
            Statement::Assign(targets, values) => self.assign(targets, values),
            Statement::Call(call) => self.push_many(call, 1),
            Statement::Do(body) => self.block(body),
            Statement::If(branches, otherwise) => {
                let mut exits = Vec::new();
                for (place, (condition, line, body)) in branches.iter().enumerate() {
                    self.line = *line;
                    let skips = self.branch(condition, false);
                    self.block(body);
                    if place + 1 < branches.len() || !otherwise.is_empty() {
                        exits.push(self.emit(Op::Jump, 0, 0, 0, 0));
                    }
                    self.land(skips);
                }
                self.block(otherwise);
                self.land(exits);
            }
            Statement::While(condition, body) => {
                let exits = self.branch(condition, false);
                self.block(body);
                self.jump_back(start);
                self.land(exits);
            }
            Statement::Repeat(body, condition) => {
                self.statements(body);
                let exits = self.branch(condition, true);
                self.jump_back(start);
                self.land(exits);
            }
            Statement::Count(local, values, body) => {
                let (skip, again) = self.for_body(Op::ForPrepare, &[*local], values, body);
                self.emit(Op::ForLoop, first, 0, 0, again);
                self.land([skip]);
            }
            Statement::Iterate(locals, values, line, body) => {
                let (skip, again) = self.for_body(Op::Jump, locals, values, body);
                self.land([skip]);
                // The call needs three registers, however few variables there are.
                self.reserve(2);
                self.line = *line;
                self.emit(Op::IteratorCall, first, 0, (locals.len() + 1) as u8, 0);
                self.emit(Op::IteratorLoop, first, 0, 0, again);
            }
            Statement::Return(values) => match &values[..] {
                [value] if !value.has_many_values() => {
                    let register = self.operand(value).register;
                    self.emit(Op::Return, register, 2, 0, 0);
                }
                _ => {
                    let count = self.push_all(values, 0);
                    if let ([value], Some(call)) = (&values[..], self.chunk.code.instructions.last_mut())
                        && value.is_call()
                    {
                        call.op = Op::TailCall;
                    }
                    self.emit(Op::Return, first, count, 0, 0);
                }
            },
            &Statement::Goto(id) => {
                let jump = self.jump_back(0);
                self.gotos.push((jump, self.function.gotos[id as usize]));
            }
            &Statement::Label(id) => self.labels[id as usize] = start,
        }
    }

    fn jump_back(&mut self, to: u32) -> usize {
        let in_use = self.reserve(0);
        self.emit(Op::Loop, in_use, 0, 0, to)
    }

    /// Gives the jump before the body, and where the body starts.
    fn for_body(&mut self, jump: Op, locals: &[u32], values: &[Expression], body: &Block) -> (usize, u32) {
        let first = self.reserve(0);
        self.push_exactly(values, 3);
        let places = (self.emit(jump, first, 0, 0, 0), self.here());
        self.reserve(locals.len());
        self.declare(locals);
        self.block(body);
        places
    }

    fn assign(&mut self, targets: &[Expression], values: &[Expression]) {
        if let ([target], [value]) = (targets, values) {
            // A table or a choice writes its register before it has read all that it needs.
            let is_one_step = !matches!(value, Expression::Table(_) | Expression::Logic(..) | Expression::Brackets(_));
            if let Some(register) = self.register_of(target).filter(|_| is_one_step) {
                return self.value_into(value, register);
            }
            let (target, register) = (self.target(target, false), self.operand(value).register);
            return self.store(&target, register);
        }
        let targets: Vec<Target> = targets.iter().map(|target| self.target(target, true)).collect();
        let first = self.free;
        self.push_exactly(values, targets.len());
        targets.iter().enumerate().rev().for_each(|(place, target)| self.store(target, (first + place) as u8));
    }

    /// Among several targets one may be the local that another indexes, so then locals are copied first.
    fn target(&mut self, target: &Expression, must_copy: bool) -> Target {
        let hold = |this: &mut Self, value: &Expression| if must_copy { this.push(value) } else { this.operand(value) };
        match *target {
            Expression::Variable(variable) => Target::Variable(variable),
            Expression::Global(Variable::Upvalue(upvalue), name) if !must_copy => Target::Global(upvalue, name),
            Expression::Global(environment, name) => {
                Target::Field(hold(self, &Expression::Variable(environment)), name)
            }
            Expression::Chain(ref first, ref links) => {
                let [before @ .., (Link::Index(key), _)] = &links[..] else {
                    unreachable!("the parser allows no other target")
                };
                let table = if before.is_empty() { hold(self, first) } else { self.chain(first, before) };
                match *key {
                    Expression::Load(Op::LoadString, name) => Target::Field(table, name),
                    _ => Target::Index(table, hold(self, key).register),
                }
            }
            _ => unreachable!("the parser allows no other target"),
        }
    }

    fn store(&mut self, target: &Target, value: u8) {
        match *target {
            Target::Variable(Variable::Local(local)) => {
                match (self.function.locals[local as usize].is_captured, self.homes[local as usize]) {
                    (true, home) => self.emit(Op::SetCell, value, home, 0, 0),
                    (false, home) => self.emit(Op::Move, home, value, 0, 0),
                }
            }
            Target::Variable(Variable::Upvalue(upvalue)) => self.emit(Op::SetUpvalue, value, upvalue, 0, 0),
            Target::Global(upvalue, name) => self.emit(Op::SetGlobal, value, upvalue, 0, name),
            Target::Field(table, name) => {
                let table = self.named(table);
                self.emit(Op::SetField, value, table, 0, name)
            }
            Target::Index(table, key) => {
                let table = self.named(table);
                self.emit(Op::SetIndex, value, table, key, 0)
            }
        };
    }
}
