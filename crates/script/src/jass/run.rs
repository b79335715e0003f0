//! The loop that runs a JASS thread.

use super::machine::{ARRAY_WORDS, JassMachine, WINDOW};
use super::program::{Instruction, Op, STRETCH_FUEL};
use crate::host::{BAD_CODE, OUT_OF_FUEL, OUT_OF_MEMORY, STRING_TOO_LONG};
use crate::stored::PagedWords;
use crate::{Budget, Host, MAX_STRING, Reply, Stop, ThreadId};
use std::borrow::Cow;

pub(super) const MAX_CALL_DEPTH: usize = 10_000;
/// Reals that differ by less are `==`. They can also be `!=`, which is exact.
const REAL_TOLERANCE: f32 = 0.001;
/// Making a string costs 1 for this many bytes.
const BYTES_PER_FUEL: usize = 64;

enum Exit {
    Finished(u32),
    Paused(Stop),
    CollectStrings,
}

impl JassMachine {
    /// `result` is that of the native at which it was suspended.
    pub(crate) fn resume(&mut self, id: ThreadId, result: u32, host: &mut dyn Host, budget: &mut Budget) -> Stop {
        if let Some(thread) = self.threads.get_mut(id.0)
            && let Some(register) = thread.awaits.take()
            && let Some(slot) = thread.registers.0.get_mut(thread.base as usize + usize::from(register))
        {
            *slot = result;
        }
        let stop = loop {
            let message = match self.run(id, host, budget) {
                Ok(Exit::Finished(value)) => break Stop::Finished(value != 0),
                Ok(Exit::Paused(stop)) => return stop,
                Ok(Exit::CollectStrings) => {
                    self.collect_strings();
                    if self.size() <= budget.memory {
                        continue;
                    }
                    OUT_OF_MEMORY.into()
                }
                Err(message) => message.into_owned(),
            };
            break Stop::Failed(Box::new(self.error_in(id, message)));
        };
        self.end(id);
        stop
    }

    fn run(&mut self, id: ThreadId, host: &mut dyn Host, budget: &mut Budget) -> Result<Exit, Cow<'static, str>> {
        let Self { program, strings, globals, arrays, watched, threads, words, collect_at, .. } = self;
        let thread = threads.get_mut(id.0).ok_or(BAD_CODE)?;
        let (code, room) = (&program.code.instructions[..], budget.memory.saturating_sub(strings.size()));
        let (mut next, mut base, mut fuel) = (thread.next as usize, thread.base as usize, budget.fuel);
        fuel -= i64::from(std::mem::take(&mut thread.toll));

        let outcome = 'function: loop {
            macro_rules! fail {
                ($message:expr) => {
                    break 'function Err($message.into())
                };
            }
            macro_rules! or_damaged {
                ($option:expr) => {
                    match $option {
                        Some(value) => value,
                        None => fail!(BAD_CODE),
                    }
                };
            }
            macro_rules! spend {
                ($amount:expr) => {{
                    fuel -= $amount;
                    if fuel < 0 {
                        fail!(OUT_OF_FUEL);
                    }
                }};
            }
            macro_rules! set_element {
                ($array:expr, $index:expr, $value:expr) => {{
                    let array: &mut PagedWords = or_damaged!($array);
                    match array.0.get_mut($index as usize) {
                        Some(element) => *element = $value,
                        None => {
                            if let Err(message) = array.grow_and_set($index, $value, words, room) {
                                fail!(message);
                            }
                        }
                    }
                }};
            }
            let r: &mut [u32; WINDOW] =
                or_damaged!(thread.registers.0.get_mut(base..).and_then(|it| it.first_chunk_mut()));
            loop {
                let &Instruction { op, a, b, c, k } = or_damaged!(code.get(next));
                let (small, a, b, c) =
                    (i32::from(i16::from_le_bytes([b, c])), usize::from(a), usize::from(b), usize::from(c));
                next += 1;
                macro_rules! jump_if {
                    ($condition:expr) => {
                        if $condition {
                            next = k as usize;
                        }
                    };
                }
                let real = f32::from_bits;
                match op {
                    Op::Constant => r[a] = k,
                    Op::Move => r[a] = r[b],
                    Op::GetGlobal => r[a] = globals.get(k),
                    Op::SetGlobal => *or_damaged!(globals.0.get_mut(k as usize)) = r[a],
                    Op::SetRealGlobal => {
                        let old = std::mem::replace(or_damaged!(globals.0.get_mut(k as usize)), r[a]);
                        if !watched.is_empty() && old != r[a] && watched.contains(&k) {
                            break 'function Ok(Exit::Paused(Stop::Changed { global: k, value: real(r[a]) }));
                        }
                    }
                    Op::GetElement => r[a] = or_damaged!(arrays.get(k as usize)).get(r[b]),
                    Op::SetElement => set_element!(arrays.get_mut(k as usize), r[b], r[a]),
                    Op::GetLocalElement => r[a] = or_damaged!(thread.arrays.iter().nth_back(k as usize)).get(r[b]),
                    Op::SetLocalElement => set_element!(thread.arrays.iter_mut().nth_back(k as usize), r[b], r[a]),
                    Op::PushArrays => {
                        spend!(i64::from(k));
                        if *words + k as usize * ARRAY_WORDS > room / size_of::<u32>() {
                            fail!(OUT_OF_MEMORY);
                        }
                        *words += k as usize * ARRAY_WORDS;
                        thread.arrays.resize(thread.arrays.len() + k as usize, PagedWords::default());
                    }
                    Op::PopArrays => {
                        let ended = thread.arrays.drain(thread.arrays.len().saturating_sub(k as usize)..);
                        let freed: usize = ended.map(|array| ARRAY_WORDS + array.0.len()).sum();
                        *words = words.saturating_sub(freed);
                        spend!((freed / BYTES_PER_FUEL) as i64);
                    }
                    Op::CheckSet if r[a] == 0 => {
                        fail!(format!("`{}` is read before it is set", strings.bytes(k).escape_ascii()))
                    }
                    Op::CheckSet => {}

                    Op::Add => r[a] = r[b].wrapping_add(r[c]),
                    Op::AddConstant => r[a] = r[b].wrapping_add(k),
                    Op::Subtract => r[a] = r[b].wrapping_sub(r[c]),
                    Op::Multiply => r[a] = r[b].wrapping_mul(r[c]),
                    Op::MultiplyConstant => r[a] = r[b].wrapping_mul(k),
                    Op::Divide | Op::Remainder if r[c] == 0 => fail!("division by zero"),
                    Op::Divide => r[a] = (r[b] as i32).wrapping_div(r[c] as i32) as u32,
                    Op::Remainder => r[a] = (r[b] as i32).wrapping_rem(r[c] as i32) as u32,
                    Op::AddReal => r[a] = (real(r[b]) + real(r[c])).to_bits(),
                    Op::SubtractReal => r[a] = (real(r[b]) - real(r[c])).to_bits(),
                    Op::MultiplyReal => r[a] = (real(r[b]) * real(r[c])).to_bits(),
                    Op::DivideReal if real(r[c]) == 0.0 => fail!("division by zero"),
                    Op::DivideReal => r[a] = (real(r[b]) / real(r[c])).to_bits(),
                    Op::ToReal => r[a] = (r[b] as i32 as f32).to_bits(),
                    Op::Join if r[b] | r[c] == 0 => r[a] = 0,
                    Op::Join => {
                        let parts = [strings.bytes(r[b]), strings.bytes(r[c])];
                        let length = parts[0].len() + parts[1].len();
                        if length > MAX_STRING {
                            fail!(STRING_TOO_LONG);
                        }
                        spend!((length / BYTES_PER_FUEL) as i64);
                        r[a] = strings.intern(&parts.concat());
                        if strings.size() > *collect_at {
                            break 'function Ok(Exit::CollectStrings);
                        }
                    }

                    Op::Jump => next = k as usize,
                    Op::Repeat => {
                        spend!(i64::from(small));
                        next = k as usize;
                    }
                    Op::SpendFuel => spend!(i64::from(STRETCH_FUEL)),
                    Op::JumpIfEqual => jump_if!(r[a] == r[b]),
                    Op::JumpIfUnequal => jump_if!(r[a] != r[b]),
                    Op::JumpIfLess => jump_if!((r[a] as i32) < r[b] as i32),
                    Op::JumpIfAtMost => jump_if!(r[a] as i32 <= r[b] as i32),
                    Op::JumpIfEqualTo => jump_if!(r[a] as i32 == small),
                    Op::JumpIfUnequalTo => jump_if!(r[a] as i32 != small),
                    Op::JumpIfLessThan => jump_if!((r[a] as i32) < small),
                    Op::JumpIfMoreThan => jump_if!(r[a] as i32 > small),
                    Op::JumpIfRealClose => {
                        jump_if!((r[a] == r[b] || (real(r[a]) - real(r[b])).abs() < REAL_TOLERANCE) == (c != 0))
                    }
                    Op::JumpIfRealUnequal => jump_if!((real(r[a]) != real(r[b])) == (c != 0)),
                    Op::JumpIfRealLess => jump_if!((real(r[a]) < real(r[b])) == (c != 0)),
                    Op::JumpIfRealAtMost => jump_if!((real(r[a]) <= real(r[b])) == (c != 0)),

                    Op::Call => {
                        spend!(i64::from(small));
                        if thread.callers.len() == MAX_CALL_DEPTH {
                            fail!(format!("calls are nested more than {MAX_CALL_DEPTH} deep"));
                        }
                        let (start, end) = (or_damaged!(program.functions.get(k as usize)).start, base + a + WINDOW);
                        if end > thread.registers.0.len()
                            && let Err(message) = thread.registers.grow(end + WINDOW, words, room)
                        {
                            fail!(message);
                        }
                        thread.callers.push((next as u32, base as u32));
                        (next, base) = (start as usize, base + a);
                        continue 'function;
                    }
                    Op::CallNative => {
                        spend!(1);
                        match host.call(
                            or_damaged!(program.natives.get(k as usize)),
                            or_damaged!(r.get(a..a + b)),
                            strings,
                        ) {
                            Reply::Value(value) => r[a] = value,
                            Reply::Suspend => {
                                thread.awaits = Some(a as u8);
                                break 'function Ok(Exit::Paused(Stop::Suspended));
                            }
                            Reply::Fail(message) => fail!(String::from(message)),
                        }
                        if strings.size() > *collect_at {
                            break 'function Ok(Exit::CollectStrings);
                        }
                    }
                    Op::Return => {
                        r[0] = r[a];
                        let Some(caller) = thread.callers.pop() else { break 'function Ok(Exit::Finished(r[0])) };
                        (next, base) = (caller.0 as usize, caller.1 as usize);
                        continue 'function;
                    }
                }
            }
        };
        (thread.next, thread.base, budget.fuel) = (next as u32, base as u32, fuel);
        outcome
    }
}
