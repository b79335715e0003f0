//! The [tolls](crate::tolls) of JASS's instructions.

use super::program::{Instruction, Op, Program, STRETCH_FUEL};
use crate::tolls::{Flow, Unpaid};

fn flow(&Instruction { op, k, .. }: &Instruction) -> Flow {
    match op {
        Op::Repeat | Op::Call | Op::Return => Flow::ENDS,
        Op::SpendFuel => Flow { pays: STRETCH_FUEL, ..Flow::GOES_ON },
        Op::CallNative => Flow { pays: 1, ..Flow::GOES_ON },
        _ => Flow { goes_on: op != Op::Jump, jump: op.jumps_ahead().then_some(k), pays: 0 },
    }
}

impl Program {
    /// The instruction with the toll that is due.
    fn with_toll(&self, unpaid: &Unpaid, place: usize) -> Instruction {
        let instruction = self.code.instructions[place];
        let toll = match (instruction.op, self.functions.get(instruction.k as usize)) {
            (Op::Repeat, _) => unpaid.toll(&[instruction.k]),
            (Op::Call, Some(callee)) => unpaid.toll(&[callee.start, place as u32 + 1]),
            _ => return instruction,
        };
        let [b, c] = (1 + toll).to_le_bytes();
        Instruction { b, c, ..instruction }
    }

    pub(super) fn set_tolls(&mut self) {
        let unpaid = Unpaid::of(&self.code.instructions, flow);
        for place in 0..self.code.instructions.len() {
            self.code.instructions[place] = self.with_toll(&unpaid, place);
        }
        self.functions.iter_mut().chain(&mut self.initialisers).for_each(|it| it.toll = unpaid.toll(&[it.start]));
    }

    pub(super) fn has_its_tolls(&self) -> bool {
        let (code, unpaid) = (&self.code.instructions, Unpaid::of(&self.code.instructions, flow));
        code.iter().enumerate().all(|(place, &own)| own == self.with_toll(&unpaid, place))
            && self.functions.iter().chain(&self.initialisers).all(|it| it.toll == unpaid.toll(&[it.start]))
    }
}
