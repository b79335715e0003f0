//! From the tree to instructions: functions, variables and statements.

use super::program::{FunctionInfo, Instruction, Op, Program};
use super::tree::{Action, Backend, Expression, Function, Slot, Statement, Symbols};
use crate::{Strings, Type};

pub(super) type Emitted<T = ()> = Result<T, String>;

/// Locals past this many registers live in an array, so that expressions always have room.
const LOCAL_REGISTERS: u8 = 128;
/// Fuel is spent at least once in this many instructions.
const FREE_RUN: usize = 64;

/// Where one value is kept.
#[derive(Debug, Clone, Copy)]
pub(super) enum Home {
    Register(u8),
    /// An element of the function's last array.
    Spilled(u32),
    Global(u32),
    Array(u32),
    LocalArray(u32),
    Constant(u32),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Storage {
    pub home: Home,
    /// For a variable with no first value, where it is noted that it has one.
    pub set_flag: Option<Home>,
}

#[derive(Default)]
pub(super) struct Generator {
    pub program: Program,
    pub strings: Strings,
    globals: Vec<Storage>,
    /// For each declared native, its place among those that are called.
    pub imports: Vec<Option<u32>>,
}

/// The generator, while it is in one function.
pub(super) struct Emitter<'a> {
    pub out: &'a mut Generator,
    pub symbols: &'a Symbols,
    pub function: &'a Function,
    locals: Vec<Storage>,
    /// The locals that are set on every path to here, and so need no check, in the order in which they became so.
    surely_set: Vec<u32>,
    is_surely_set: Vec<bool>,
    arrays: u32,
    /// The first register that is not in use.
    pub top: u8,
    exits: Vec<usize>,
    line: u32,
    /// How many instructions can have run since fuel was last spent.
    run: usize,
}

impl Backend for Generator {
    fn begin_file(&mut self, name: &str) {
        self.program.files.push(name.into());
    }

    fn function(&mut self, symbols: &Symbols, function: &Function) -> Emitted {
        self.place_globals(symbols);
        let start = self.program.code.instructions.len() as u32;
        let mut emitter = Emitter {
            out: self,
            symbols,
            function,
            locals: Vec::new(),
            surely_set: Vec::new(),
            is_surely_set: vec![false; function.locals.len()],
            arrays: 0,
            top: 0,
            exits: Vec::new(),
            line: function.line,
            run: 0,
        };
        emitter.place_locals()?;
        emitter.block(&function.body)?;
        emitter.leave(None)?;

        let program = &mut self.program;
        let (file, end) = (program.files.len() as u32 - 1, program.code.instructions.len() as u32);
        let Some(id) = function.id else {
            program.initialisers.push(FunctionInfo { name: "globals".into(), file, start, end, toll: 0 });
            return Ok(());
        };
        let signature = &symbols.functions[id as usize];
        program.functions.resize(symbols.functions.len(), FunctionInfo::default());
        program.functions[id as usize] = FunctionInfo { name: signature.name.clone(), file, start, end, toll: 0 };
        if signature.parameters.is_empty() {
            program.entry_points.insert(signature.name.clone(), id);
        }
        Ok(())
    }
}

impl Generator {
    fn place_globals(&mut self, symbols: &Symbols) {
        let Program { globals, arrays, real_globals, .. } = &mut self.program;
        let add = |list: &mut Vec<Type>, kind| {
            list.push(kind);
            list.len() as u32 - 1
        };
        for variable in &symbols.globals[self.globals.len()..] {
            let home = match variable.bits {
                Some(bits) => Home::Constant(bits),
                None if variable.is_array => Home::Array(add(arrays, variable.kind)),
                None => Home::Global(add(globals, variable.kind)),
            };
            if let (Home::Global(place), Type::Real) = (home, variable.kind) {
                real_globals.insert(variable.name.clone(), place);
            }
            let set_flag = (!variable.is_initialised).then(|| Home::Global(add(globals, Type::Boolean)));
            self.globals.push(Storage { home, set_flag });
        }
    }
}

impl Emitter<'_> {
    pub fn emit(&mut self, op: Op, a: u8, b: u8, c: u8, k: u32) -> usize {
        let code = &mut self.out.program.code;
        code.instructions.push(Instruction { op, a, b, c, k });
        code.lines.push(self.line);
        self.run += 1;
        code.instructions.len() - 1
    }

    /// Points these jumps at the next instruction.
    pub fn land(&mut self, jumps: impl IntoIterator<Item = usize>) {
        let instructions = &mut self.out.program.code.instructions;
        let here = instructions.len() as u32;
        jumps.into_iter().for_each(|jump| instructions[jump].k = here);
    }

    pub fn temporary(&mut self) -> Emitted<u8> {
        self.top = self.top.checked_add(1).ok_or("an expression has too many values under way at once")?;
        Ok(self.top - 1)
    }

    pub fn spend_fuel_if_due(&mut self) {
        if self.run >= FREE_RUN {
            self.emit(Op::SpendFuel, 0, 0, 0, 0);
            self.run = 0;
        }
    }

    fn place_locals(&mut self) -> Emitted {
        let parameters = self.function.id.map_or(0, |id| self.symbols.functions[id as usize].parameters.len());
        if parameters > LOCAL_REGISTERS.into() {
            return Err(format!("a function has over {LOCAL_REGISTERS} parameters"));
        }
        let mut spilled = 0;
        for variable in &self.function.locals {
            let mut home = || {
                if self.top < LOCAL_REGISTERS {
                    self.top += 1;
                    return Home::Register(self.top - 1);
                }
                spilled += 1;
                Home::Spilled(spilled - 1)
            };
            let storage = match variable.is_array {
                // The newest array is for spilled locals.
                true => Storage { home: Home::LocalArray(self.arrays + 1), set_flag: None },
                false => Storage { home: home(), set_flag: (!variable.is_initialised).then(home) },
            };
            self.arrays += u32::from(variable.is_array);
            self.locals.push(storage);
            if let Some(Home::Register(flag)) = storage.set_flag {
                self.emit(Op::Constant, flag, 0, 0, 0);
            }
        }
        if spilled > super::ARRAY_SIZE {
            return Err(format!("a function has over {} locals", super::ARRAY_SIZE / 2));
        } else if self.arrays + spilled > 0 {
            self.arrays += 1;
            self.emit(Op::PushArrays, 0, 0, 0, self.arrays);
        }
        Ok(())
    }

    /// The flag is left out where the variable is sure to have been set.
    pub fn storage(&self, slot: Slot) -> Storage {
        match slot {
            Slot::Global(place) => self.out.globals[place as usize],
            Slot::Local(place) if self.is_surely_set[place as usize] => {
                Storage { set_flag: None, ..self.locals[place as usize] }
            }
            Slot::Local(place) => self.locals[place as usize],
        }
    }

    pub fn load(&mut self, to: u8, home: Home) {
        match home {
            Home::Register(from) if from == to => return,
            Home::Register(from) => self.emit(Op::Move, to, from, 0, 0),
            Home::Constant(bits) => self.emit(Op::Constant, to, 0, 0, bits),
            Home::Global(place) => self.emit(Op::GetGlobal, to, 0, 0, place),
            Home::Spilled(index) => {
                self.emit(Op::Constant, to, 0, 0, index);
                self.emit(Op::GetLocalElement, to, to, 0, 0)
            }
            Home::Array(_) | Home::LocalArray(_) => unreachable!("the parser gives every array an index"),
        };
    }

    fn store(&mut self, home: Home, value: &Expression) -> Emitted {
        match home {
            Home::Register(register) => self.value_into(register, value)?,
            // Its uses have its value in them.
            Home::Constant(_) => {}
            Home::Global(place) => {
                let (from, is_real) = (self.value(value)?, self.out.program.globals[place as usize] == Type::Real);
                self.emit(if is_real { Op::SetRealGlobal } else { Op::SetGlobal }, from, 0, 0, place);
            }
            Home::Spilled(index) => {
                let (from, register) = (self.value(value)?, self.temporary()?);
                self.emit(Op::Constant, register, 0, 0, index);
                self.emit(Op::SetLocalElement, from, register, 0, 0);
            }
            Home::Array(_) | Home::LocalArray(_) => unreachable!("the parser gives every array an index"),
        }
        Ok(())
    }

    /// What is set inside a branch or a loop is not sure to be set after it.
    fn block(&mut self, statements: &[Statement]) -> Emitted {
        let (known, run) = (self.surely_set.len(), self.run);
        for statement in statements {
            let top = self.top;
            self.line = statement.line;
            self.spend_fuel_if_due();
            self.action(&statement.action)?;
            self.top = top;
        }
        self.surely_set.drain(known..).for_each(|place| self.is_surely_set[place as usize] = false);
        self.run = self.run.max(run);
        Ok(())
    }

    fn action(&mut self, action: &Action) -> Emitted {
        match action {
            &Action::Set(slot, ref value) => {
                let Storage { home, set_flag } = self.storage(slot);
                self.store(home, value)?;
                if let Some(flag) = set_flag {
                    self.store(flag, &Expression { node: super::tree::Node::Bits(1), kind: Type::Boolean, depth: 1 })?;
                }
                if let (Some(_), Slot::Local(place)) = (set_flag, slot) {
                    self.surely_set.push(place);
                    self.is_surely_set[place as usize] = true;
                }
            }
            &Action::SetElement(slot, ref index, ref value) => {
                let (index, value) = (self.value(index)?, self.value(value)?);
                let (op, array) = self.array(slot, [Op::SetElement, Op::SetLocalElement]);
                self.emit(op, value, index, 0, array);
            }
            Action::Call(call) => _ = self.value(call)?,
            Action::If(branches, otherwise) => {
                let mut ends = Vec::new();
                for (place, (line, condition, body)) in branches.iter().enumerate() {
                    let mut skips = Vec::new();
                    self.line = *line;
                    self.jump_if(condition, false, &mut skips)?;
                    self.block(body)?;
                    if place + 1 < branches.len() || !otherwise.is_empty() {
                        ends.push(self.emit(Op::Jump, 0, 0, 0, 0));
                    }
                    self.land(skips);
                }
                self.block(otherwise)?;
                self.land(ends);
            }
            Action::Loop(body) => {
                let (start, outer, line) =
                    (self.out.program.code.instructions.len(), std::mem::take(&mut self.exits), self.line);
                self.block(body)?;
                self.line = line;
                self.emit(Op::Repeat, 0, 0, 0, start as u32);
                let exits = std::mem::replace(&mut self.exits, outer);
                self.land(exits);
            }
            Action::ExitWhen(condition) => {
                let mut exits = std::mem::take(&mut self.exits);
                self.jump_if(condition, true, &mut exits)?;
                self.exits = exits;
            }
            Action::Return(value) => self.leave(value.as_ref())?,
        }
        Ok(())
    }

    /// The operation for a global array or for a local one, and the array's number.
    pub fn array(&self, slot: Slot, [global, local]: [Op; 2]) -> (Op, u32) {
        match self.storage(slot).home {
            Home::Array(place) => (global, place),
            Home::LocalArray(place) => (local, place),
            _ => unreachable!("the parser lets only an array have an index"),
        }
    }

    /// A function that ends without a value gives 0.
    fn leave(&mut self, value: Option<&Expression>) -> Emitted {
        let register = match value {
            Some(value) => self.value(value)?,
            None => self.temporary().inspect(|&register| self.load(register, Home::Constant(0)))?,
        };
        if self.arrays > 0 {
            self.emit(Op::PopArrays, 0, 0, 0, self.arrays);
        }
        self.emit(Op::Return, register, 0, 0, 0);
        Ok(())
    }
}
