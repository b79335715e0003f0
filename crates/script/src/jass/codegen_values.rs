//! From the tree to instructions: expressions and conditions.

use super::codegen::{Emitted, Emitter, Home, Storage};
use super::program::{IS_FUNCTION, Op};
use super::tree::{Callee, Expression, Node, Slot};
use crate::Type;

impl Emitter<'_> {
    /// Gives the register that holds it. A local is read where it lives, since no call can change it meanwhile.
    pub fn value(&mut self, value: &Expression) -> Emitted<u8> {
        if let Node::Variable(slot) = value.node
            && let Storage { home: Home::Register(register), set_flag: None } = self.storage(slot)
        {
            return Ok(register);
        }
        let register = self.temporary()?;
        self.value_in_temporary(register, value).map(|()| register)
    }

    /// `to` is the newest temporary, so the work can be done in it.
    fn value_in_temporary(&mut self, to: u8, value: &Expression) -> Emitted {
        self.top = to;
        self.value_into(to, value)?;
        self.top = to + 1;
        Ok(())
    }

    /// Only the last instruction writes `to`, unless that is at or above the first free register.
    pub fn value_into(&mut self, to: u8, value: &Expression) -> Emitted {
        let top = self.top;
        self.spend_fuel_if_due();
        match &value.node {
            &Node::Bits(bits) => self.load(to, Home::Constant(bits)),
            Node::Text(text) => {
                let id = self.out.strings.intern(text);
                self.load(to, Home::Constant(id));
            }
            &Node::Function(id) => _ = self.emit(Op::Constant, to, IS_FUNCTION, 0, id + 1),
            &Node::Variable(slot) => self.read(to, slot)?,
            &Node::Element(slot, ref index) => {
                let (index, (op, array)) =
                    (self.value(index)?, self.array(slot, [Op::GetElement, Op::GetLocalElement]));
                self.emit(op, to, index, 0, array);
            }
            Node::Call(callee, arguments) => self.call(to, *callee, arguments)?,
            Node::ToReal(inner) => _ = self.value(inner).map(|from| self.emit(Op::ToReal, to, from, 0, 0))?,
            Node::Negate(inner) => {
                let (from, zero) = (self.value(inner)?, self.temporary()?);
                self.load(zero, Home::Constant(0));
                self.emit(if value.kind == Type::Real { Op::SubtractReal } else { Op::Subtract }, to, zero, from, 0);
            }
            Node::Binary(word, operands) if value.kind != Type::Boolean => {
                self.arithmetic(to, word, value.kind, operands)?
            }
            Node::Not(_) | Node::Binary(..) => {
                let mut if_false = Vec::new();
                self.jump_if(value, false, &mut if_false)?;
                self.load(to, Home::Constant(1));
                let done = self.emit(Op::Jump, 0, 0, 0, 0);
                self.land(if_false);
                self.load(to, Home::Constant(0));
                self.land([done]);
            }
        }
        self.top = top;
        Ok(())
    }

    fn read(&mut self, to: u8, slot: Slot) -> Emitted {
        let Storage { home, set_flag } = self.storage(slot);
        if let Some(flag) = set_flag {
            let variable = match slot {
                Slot::Local(place) => &self.function.locals[place as usize],
                Slot::Global(place) => &self.symbols.globals[place as usize],
            };
            let (name, register) = (self.out.strings.intern(variable.name.as_bytes()), self.temporary()?);
            let register = if let Home::Register(own) = flag { own } else { register };
            self.load(register, flag);
            self.emit(Op::CheckSet, register, 0, 0, name);
        }
        self.load(to, home);
        Ok(())
    }

    fn call(&mut self, to: u8, callee: Callee, arguments: &[Expression]) -> Emitted {
        let first = self.top;
        for argument in arguments {
            let register = self.temporary()?;
            self.value_in_temporary(register, argument)?;
        }
        match callee {
            Callee::Function(id) => self.emit(Op::Call, first, 0, 0, id),
            Callee::Native(id) => {
                let (imports, natives) = (&mut self.out.imports, &mut self.out.program.natives);
                imports.resize(self.symbols.natives.len(), None);
                let import = *imports[id as usize].get_or_insert_with(|| {
                    natives.push(self.symbols.natives[id as usize].clone());
                    natives.len() as u32 - 1
                });
                self.emit(Op::CallNative, first, arguments.len() as u8, 0, import)
            }
        };
        self.load(to, Home::Register(first));
        Ok(())
    }

    fn known_bits(&self, value: &Expression) -> Option<u32> {
        match value.node {
            Node::Bits(bits) => Some(bits),
            Node::Variable(slot) => {
                if let Home::Constant(bits) = self.storage(slot).home {
                    Some(bits)
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    fn arithmetic(&mut self, to: u8, word: &str, kind: Type, [left, right]: &[Expression; 2]) -> Emitted {
        let left = self.value(left)?;
        let (op, k) = match (word, kind, self.known_bits(right)) {
            ("+", Type::Integer, Some(bits)) => (Op::AddConstant, Some(bits)),
            ("-", Type::Integer, Some(bits)) => (Op::AddConstant, Some(bits.wrapping_neg())),
            ("*", Type::Integer, Some(bits)) => (Op::MultiplyConstant, Some(bits)),
            ("+", Type::Integer, _) => (Op::Add, None),
            ("-", Type::Integer, _) => (Op::Subtract, None),
            ("*", Type::Integer, _) => (Op::Multiply, None),
            ("/", Type::Integer, _) => (Op::Divide, None),
            ("%", ..) => (Op::Remainder, None),
            ("+", Type::Real, _) => (Op::AddReal, None),
            ("-", ..) => (Op::SubtractReal, None),
            ("*", ..) => (Op::MultiplyReal, None),
            ("/", ..) => (Op::DivideReal, None),
            _ => (Op::Join, None),
        };
        let right = if k.is_some() { 0 } else { self.value(right)? };
        self.emit(op, to, left, right, k.unwrap_or(0));
        Ok(())
    }

    /// Adds the jumps that are taken when the condition is `wanted`. Otherwise it falls through.
    pub fn jump_if(&mut self, condition: &Expression, wanted: bool, jumps: &mut Vec<usize>) -> Emitted {
        let top = self.top;
        self.spend_fuel_if_due();
        match &condition.node {
            Node::Not(inner) => self.jump_if(inner, !wanted, jumps)?,
            Node::Binary(word @ ("and" | "or"), operands) => {
                // The left operand settles `and` by being false, and `or` by being true.
                let (settles, mut past) = (*word == "or", Vec::new());
                self.jump_if(&operands[0], settles, if settles == wanted { jumps } else { &mut past })?;
                self.jump_if(&operands[1], wanted, jumps)?;
                self.land(past);
            }
            Node::Binary(word, operands) => jumps.push(self.compare(word, operands, wanted)?),
            _ => {
                let register = self.value(condition)?;
                jumps.push(self.emit(if wanted { Op::JumpIfUnequalTo } else { Op::JumpIfEqualTo }, register, 0, 0, 0));
            }
        }
        self.top = top;
        Ok(())
    }

    fn compare(&mut self, word: &str, [left, right]: &[Expression; 2], wanted: bool) -> Emitted<usize> {
        let (is_real, a) = (left.kind == Type::Real, self.value(left)?);
        if is_real {
            let b = self.value(right)?;
            let (op, a, b) = match word {
                "==" => (Op::JumpIfRealClose, a, b),
                "!=" => (Op::JumpIfRealUnequal, a, b),
                "<" => (Op::JumpIfRealLess, a, b),
                ">" => (Op::JumpIfRealLess, b, a),
                "<=" => (Op::JumpIfRealAtMost, a, b),
                _ => (Op::JumpIfRealAtMost, b, a),
            };
            return Ok(self.emit(op, a, b, wanted.into(), 0));
        }
        let opposites = [("==", "!="), ("!=", "=="), ("<", ">="), (">=", "<"), (">", "<="), ("<=", ">")];
        let word =
            opposites.into_iter().find(|&(own, _)| !wanted && own == word).map_or(word, |(_, opposite)| opposite);
        let (op, nudge) = match word {
            "==" => (Op::JumpIfEqualTo, 0),
            "!=" => (Op::JumpIfUnequalTo, 0),
            "<" => (Op::JumpIfLessThan, 0),
            "<=" => (Op::JumpIfLessThan, 1),
            ">" => (Op::JumpIfMoreThan, 0),
            _ => (Op::JumpIfMoreThan, -1),
        };
        if let Some(small) = self.known_bits(right).and_then(|bits| i16::try_from(i64::from(bits as i32) + nudge).ok())
        {
            let [b, c] = small.to_le_bytes();
            return Ok(self.emit(op, a, b, c, 0));
        }
        let b = self.value(right)?;
        let (op, a, b) = match word {
            "==" => (Op::JumpIfEqual, a, b),
            "!=" => (Op::JumpIfUnequal, a, b),
            "<" => (Op::JumpIfLess, a, b),
            ">" => (Op::JumpIfLess, b, a),
            "<=" => (Op::JumpIfAtMost, a, b),
            _ => (Op::JumpIfAtMost, b, a),
        };
        Ok(self.emit(op, a, b, 0, 0))
    }
}
