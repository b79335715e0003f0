//! The instructions' usual cases. Whatever needs a metamethod, an error or the host leaves this loop.

use super::chunk::{Instruction, Op};
use super::heap::{Event, Function, Heap};
use super::numbers::{floor_divide, modulo, shift_left};
use super::operators::Lookup;
use super::table::VALUE_BYTES;
use super::thread::{Frame, FrameKind, Thread, WINDOW};
use super::value::Value::{self, Float, Integer};

pub(super) enum Pause {
    /// It is the frame's last instruction, and has not been carried out.
    Unusual(Instruction),
    /// The same, because the fuel is gone or a collection is due.
    Limit,
    /// The frame has returned to something other than a plain call, and this many results lie at the slot.
    Returned(usize, usize),
}

/// How many values an instruction means, when they start at `first`.
#[inline]
pub(super) fn count_of(count: u8, first: usize, top: u32) -> usize {
    count.checked_sub(1).map_or((top as usize).saturating_sub(first), usize::from)
}

/// Pushes a frame if the slot holds a Lua function and the stack has room.
#[inline(always)]
pub(super) fn enter(heap: &mut Heap, thread: &mut Thread, fuel: &mut i64, slot: usize, count: usize) -> Option<()> {
    let &Value::Function(function) = thread.stack.get(slot)? else { return None };
    let &Function::Lua(chunk, prototype, _) = heap.functions.get(function)? else { return None };
    let callee = heap.chunks.get(chunk)?.functions.get(prototype as usize)?;
    let (parameters, next, has_varargs) = (usize::from(callee.parameters), callee.entry, callee.has_varargs);
    *fuel -= i64::from(callee.toll);
    // The extra arguments stay where they are, under the frame.
    let base = slot + 1 + if has_varargs { count } else { 0 };
    heap.count(thread.reserve(base + WINDOW)?);
    if has_varargs {
        thread.stack.copy_within(slot + 1..slot + 1 + count.min(parameters), base);
    }
    if count < parameters {
        thread.stack[base + count..base + parameters].fill(Value::Nil);
    }
    thread.frames.push(Frame {
        kind: FrameKind::Lua,
        slot: slot as u32,
        function,
        chunk,
        prototype,
        base: base as u32,
        next,
    });
    Some(())
}

#[inline(always)]
pub(super) fn upvalue(heap: &Heap, function: u32, place: u8) -> Option<u32> {
    if let Function::Lua(.., upvalues) = heap.functions.get(function)? {
        upvalues.get(usize::from(place)).copied()
    } else {
        None
    }
}

#[inline(always)]
fn floats(left: Value, right: Value) -> Option<(f32, f32)> {
    match (left, right) {
        (Float(left), Float(right)) => Some((left, right)),
        (Float(left), Integer(right)) => Some((left, right as f32)),
        (Integer(left), Float(right)) => Some((left as f32, right)),
        (Integer(left), Integer(right)) => Some((left as f32, right as f32)),
        _ => None,
    }
}

#[inline(always)]
fn get(heap: &Heap, object: Value, key: Value) -> Option<Value> {
    if let Value::Table(id) = object {
        let table = heap.tables.get(id)?;
        let value = table.get(key);
        if !value.is_nil() || table.metatable.is_none() {
            return Some(value);
        }
    }
    // A class or two up is usual. A longer search is paid for in fuel.
    if let Lookup::Found(value) = heap.index(object, key, 6) { Some(value) } else { None }
}

#[inline(always)]
fn set(heap: &mut Heap, object: Value, key: Value, value: Value) -> Option<()> {
    let Value::Table(id) = object else { return None };
    let table = heap.tables.get_mut(id)?;
    if let Some(slot) = table.existing(key) {
        *slot = value;
        return Some(());
    }
    let is_plain = !matches!(key, Value::Nil | Float(_)) && heap.metamethod(object, Event::NewIndex).is_none();
    is_plain.then(|| heap.set(id, key, value))
}

/// Runs the thread's last frame. `due` is the size at which it must pause. `None` means that the code is damaged.
pub(super) fn run(heap: &mut Heap, thread: &mut Thread, fuel: &mut i64, due: usize) -> Option<Pause> {
    let mut chunk_id = thread.frames.last()?.chunk;
    let mut chunk = heap.chunks.get(chunk_id)?.0.clone();
    loop {
        let frame = *thread.frames.last()?;
        if frame.chunk != chunk_id {
            (chunk_id, chunk) = (frame.chunk, heap.chunks.get(frame.chunk)?.0.clone());
        }
        let (code, base, mut next) = (&chunk.code.instructions[..], frame.base as usize, frame.next as usize);
        let registers: &mut [Value; WINDOW] = thread.stack.get_mut(base..)?.first_chunk_mut()?;
        let mut is_at_limit = false;
        let instruction = loop {
            let instruction = code.get(next)?;
            let k = instruction.k;
            next += 1;
            macro_rules! at {
                ($field:ident $(+ $offset:literal)?) => {
                    registers[usize::from(instruction.$field $(.wrapping_add($offset))?)]
                };
            }
            macro_rules! usual {
                ($attempt:expr) => {
                    match $attempt {
                        Some(result) => result,
                        None => break *instruction,
                    }
                };
            }
            macro_rules! pay {
                ($toll:expr) => {
                    *fuel -= i64::from($toll);
                    if *fuel < 0 || heap.size() > due {
                        is_at_limit = true;
                        break *instruction;
                    }
                };
            }
            macro_rules! arithmetic {
                ($whole:ident, $operator:tt) => {
                    at!(a) = match (at!(b), at!(c)) {
                        (Integer(left), Integer(right)) => Integer(left.$whole(right)),
                        (left, right) => usual!(floats(left, right).map(|(left, right)| Float(left $operator right))),
                    }
                };
            }
            macro_rules! whole {
                ($left:ident, $right:pat => $result:expr) => {
                    at!(a) = if let (Integer($left), Integer($right)) = (at!(b), at!(c)) {
                        Integer($result)
                    } else {
                        break *instruction;
                    }
                };
            }
            macro_rules! jump_if {
                ($holds:expr) => {
                    if $holds == (instruction.a != 0) {
                        next = k as usize;
                    }
                };
            }
            macro_rules! compare {
                ($operator:tt) => {
                    jump_if!(match (at!(b), at!(c)) {
                        (Integer(left), Integer(right)) => left $operator right,
                        (left, right) => usual!(left.number()) $operator usual!(right.number()),
                    })
                };
            }
            match instruction.op {
                Op::Move => at!(a) = at!(b),
                Op::LoadNil => registers
                    .get_mut(instruction.a.into()..=usize::from(instruction.a) + usize::from(instruction.b))?
                    .fill(Value::Nil),
                Op::LoadBoolean => at!(a) = (k != 0).into(),
                Op::LoadInteger => at!(a) = Integer(k as i32),
                Op::LoadFloat => at!(a) = Float(f32::from_bits(k)),
                Op::LoadString => at!(a) = Value::String(k),
                Op::NewCell => at!(a) = Value::Cell(heap.new_cell(at!(a))),
                Op::GetCell => {
                    at!(a) = if let Value::Cell(cell) = at!(b) { *heap.cells.get(cell)? } else { return None }
                }
                Op::SetCell => {
                    *if let Value::Cell(cell) = at!(b) { heap.cells.get_mut(cell)? } else { return None } = at!(a)
                }
                Op::GetUpvalue => at!(a) = *heap.cells.get(upvalue(heap, frame.function, instruction.b)?)?,
                Op::SetUpvalue => *heap.cells.get_mut(upvalue(heap, frame.function, instruction.b)?)? = at!(a),
                Op::GetGlobal => {
                    let globals = *heap.cells.get(upvalue(heap, frame.function, instruction.b)?)?;
                    at!(a) = usual!(get(heap, globals, Value::String(k)));
                }
                Op::SetGlobal => {
                    let globals = *heap.cells.get(upvalue(heap, frame.function, instruction.b)?)?;
                    usual!(set(heap, globals, Value::String(k), at!(a)));
                }
                Op::GetField => at!(a) = usual!(get(heap, at!(b), Value::String(k))),
                Op::SetField => usual!(set(heap, at!(b), Value::String(k), at!(a))),
                Op::GetIndex => at!(a) = usual!(get(heap, at!(b), at!(c))),
                Op::SetIndex => usual!(set(heap, at!(b), at!(c), at!(a))),
                Op::NewTable => at!(a) = Value::Table(heap.new_table()),
                Op::Add => arithmetic!(wrapping_add, +),
                Op::Subtract => arithmetic!(wrapping_sub, -),
                Op::Multiply => arithmetic!(wrapping_mul, *),
                Op::Divide => at!(a) = usual!(floats(at!(b), at!(c)).map(|(left, right)| Float(left / right))),
                Op::FloorDivide => whole!(left, right @ 1.. => floor_divide(left, right)),
                Op::Modulo => whole!(left, right @ 1.. => modulo(left, right)),
                Op::BitAnd => whole!(left, right => left & right),
                Op::BitOr => whole!(left, right => left | right),
                Op::BitXor => whole!(left, right => left ^ right),
                Op::ShiftLeft => whole!(left, right => shift_left(left, right.into())),
                Op::ShiftRight => whole!(left, right => shift_left(left, -i64::from(right))),
                Op::Negate => at!(a) = if let Float(value) = at!(b) { Float(-value) } else { break *instruction },
                Op::Not => at!(a) = (!at!(b).is_true()).into(),
                Op::Length => {
                    let table = if let Value::Table(id) = at!(b) { heap.table(id) } else { break *instruction };
                    at!(a) = usual!(table.metatable.is_none().then(|| table.length().into()));
                }
                Op::Jump => next = k as usize,
                Op::Loop => {
                    pay!(u16::from_le_bytes([instruction.b, instruction.c]));
                    next = k as usize;
                }
                Op::Test => jump_if!(at!(b).is_true()),
                Op::Equal => jump_if!(match (at!(b), at!(c)) {
                    (Value::Table(left), Value::Table(right)) if left != right => {
                        usual!([left, right].iter().all(|&id| heap.table(id).metatable.is_none()).then_some(false))
                    }
                    (left, right) => left.raw_equals(right),
                }),
                Op::Less => compare!(<),
                Op::LessOrEqual => compare!(<=),
                Op::ForLoop => {
                    pay!(u16::from_le_bytes([instruction.b, instruction.c]));
                    let counter = match (at!(a), at!(a + 1), at!(a + 2)) {
                        (Integer(counter), Integer(limit), Integer(step)) => counter
                            .checked_add(step)
                            .filter(|&counter| if step > 0 { counter <= limit } else { counter >= limit })
                            .map(Integer),
                        (Float(counter), Float(limit), Float(step)) => Some(counter + step)
                            .filter(|&counter| if step > 0.0 { counter <= limit } else { counter >= limit })
                            .map(Float),
                        _ => return None,
                    };
                    if let Some(counter) = counter {
                        (at!(a), at!(a + 3), next) = (counter, counter, k as usize);
                    }
                }
                Op::IteratorLoop if at!(a + 3).is_nil() => {}
                Op::IteratorLoop => (at!(a + 2), next) = (at!(a + 3), k as usize),
                Op::Closure => {
                    let cell = |&(is_local, place): &(bool, u8)| match registers[usize::from(place)] {
                        _ if !is_local => upvalue(heap, frame.function, place),
                        Value::Cell(cell) => Some(cell),
                        _ => None,
                    };
                    let upvalues = chunk.functions.get(k as usize)?.captures.iter().map(cell).collect::<Option<_>>()?;
                    at!(a) = heap.closure(chunk_id, k, upvalues);
                }
                Op::IteratorCall => {
                    pay!(k);
                    (at!(a + 3), at!(a + 4), at!(a + 5)) = (at!(a), at!(a + 1), at!(a + 2));
                    break Instruction { op: Op::Call, a: instruction.a.wrapping_add(3), b: 3, ..*instruction };
                }
                Op::Call | Op::TailCall => {
                    pay!(k);
                    break *instruction;
                }
                Op::Power | Op::BitNot | Op::Concatenate | Op::ForPrepare | Op::SetList | Op::Varargs | Op::Return => {
                    break *instruction;
                }
            }
        };
        thread.frames.last_mut()?.next = next as u32;
        let (first, Instruction { op, b, c, k, .. }) = (base + usize::from(instruction.a), instruction);
        match op {
            _ if is_at_limit => return Some(Pause::Limit),
            Op::Call if enter(heap, thread, fuel, first, count_of(b, first + 1, thread.top)).is_some() => {}
            Op::Return => {
                let (slot, count) = (frame.slot as usize, count_of(b, first, thread.top));
                match count {
                    1 => *thread.stack.get_mut(slot)? = *thread.stack.get(first)?,
                    _ => thread.move_values(first, count, slot)?,
                }
                thread.frames.pop();
                let caller =
                    thread.frames.last().filter(|caller| caller.kind == FrameKind::Lua && caller.chunk == chunk_id);
                match caller.and_then(|caller| code.get((caller.next as usize).wrapping_sub(1))) {
                    Some(&Instruction { op: Op::Call | Op::IteratorCall, c, .. }) => thread.adjust(slot, count, c)?,
                    _ => return Some(Pause::Returned(slot, count)),
                }
            }
            Op::SetList => {
                let count = count_of(b, first + 1, thread.top);
                let [Value::Table(table), values @ ..] = thread.stack.get(first..=first + count)? else { return None };
                heap.tables.get_mut(*table)?.extend(k as usize, values);
                heap.count(count * VALUE_BYTES);
            }
            Op::Varargs => {
                let start =
                    frame.slot as usize + 1 + usize::from(chunk.functions.get(frame.prototype as usize)?.parameters);
                let count = base.saturating_sub(start).min(c.checked_sub(1).map_or(usize::MAX, usize::from));
                let Some(grown) = thread.reserve(first + count) else { return Some(Pause::Unusual(instruction)) };
                heap.count(grown);
                *fuel -= count as i64 / 16;
                thread.move_values(start.min(base), count, first)?;
                thread.adjust(first, count, c)?;
            }
            _ => return Some(Pause::Unusual(instruction)),
        }
    }
}
