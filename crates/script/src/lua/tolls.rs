//! The [tolls](crate::tolls) of Lua's instructions.

use super::chunk::{Chunk, Instruction, Op};
use crate::tolls::{Flow, Unpaid};

fn flow(&Instruction { op, k, .. }: &Instruction) -> Flow {
    match op {
        Op::Loop | Op::ForLoop | Op::IteratorCall | Op::IteratorLoop | Op::Call | Op::TailCall | Op::Return => {
            Flow::ENDS
        }
        Op::Jump => Flow { jump: Some(k), ..Flow::ENDS },
        Op::Test | Op::Equal | Op::Less | Op::LessOrEqual | Op::ForPrepare => Flow { jump: Some(k), ..Flow::GOES_ON },
        _ => Flow::GOES_ON,
    }
}

impl Chunk {
    /// The instruction with the toll that is due.
    fn with_toll(&self, unpaid: &Unpaid, place: usize) -> Instruction {
        let (instruction, next) = (self.code.instructions[place], place as u32 + 1);
        let toll = |places: &[u32]| 1 + unpaid.toll(places);
        let in_registers = |[b, c]: [u8; 2]| Instruction { b, c, ..instruction };
        match instruction.op {
            Op::Loop => in_registers(toll(&[instruction.k]).to_le_bytes()),
            Op::ForLoop => in_registers(toll(&[instruction.k]).max(toll(&[next])).to_le_bytes()),
            Op::Call | Op::TailCall => Instruction { k: toll(&[next]).into(), ..instruction },
            // It pays for the `IteratorLoop` after it.
            Op::IteratorCall => {
                let body = self.code.instructions.get(place + 1).map_or(0, |jump| jump.k);
                Instruction { k: toll(&[body]).max(toll(&[next + 1])).into(), ..instruction }
            }
            _ => instruction,
        }
    }

    pub fn set_tolls(&mut self) {
        let unpaid = Unpaid::of(&self.code.instructions, flow);
        for place in 0..self.code.instructions.len() {
            self.code.instructions[place] = self.with_toll(&unpaid, place);
        }
        self.functions.iter_mut().for_each(|function| function.toll = unpaid.toll(&[function.entry]));
    }

    pub fn has_its_tolls(&self) -> bool {
        let (code, unpaid) = (&self.code.instructions, Unpaid::of(&self.code.instructions, flow));
        code.iter().enumerate().all(|(place, &own)| own == self.with_toll(&unpaid, place))
            && self.functions.iter().all(|function| function.toll == unpaid.toll(&[function.entry]))
    }
}
