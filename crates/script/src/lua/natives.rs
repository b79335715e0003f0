//! Calling the host's natives with Lua's values.

use super::calls::{Next, Running};
use super::numbers::NO_INTEGER;
use super::value::{Value, float_bits};
use crate::{Native, Reply, Stop, Type};

/// No native has more parameters.
const MAX_PARAMETERS: usize = 16;

/// `is_enum` is whether a handle of 0 is a value.
pub(super) fn from_bits(kind: Type, is_enum: bool, bits: u32) -> Value {
    match kind {
        Type::Boolean => (bits != 0).into(),
        Type::Integer => Value::Integer(bits as i32),
        Type::Real => Value::Float(f32::from_bits(bits)),
        Type::Handle(_) if bits != 0 || is_enum => Value::Handle(bits),
        Type::String if bits != 0 => Value::String(bits),
        Type::Code if bits != 0 => Value::Function(bits - 1),
        _ => Value::Nil,
    }
}

impl Running<'_> {
    pub fn call_native(&mut self, native: &Native, slot: usize, count: usize) -> Next {
        let mut words = [0; MAX_PARAMETERS];
        for (place, (&kind, word)) in native.parameters.iter().zip(&mut words).enumerate().take(count) {
            let value = &mut self.thread.stack[slot + 1 + place];
            if let (Type::String, Value::Integer(_) | Value::Float(_)) = (kind, *value) {
                *value = self.heap.text(self.heap.to_text(*value).unwrap_or_default());
            }
            let bits = match (kind, *value) {
                (Type::Boolean, value) => Some(value.is_true().into()),
                (_, Value::Nil) => Some(0),
                (Type::Integer, value) => self.heap.to_integer(value).map(|whole| whole as u32),
                (Type::Real, value) => self.heap.to_float(value).map(float_bits),
                (Type::String, Value::String(bits)) | (Type::Handle(_), Value::Handle(bits)) => Some(bits),
                (Type::Code, Value::Function(id)) => Some(id + 1),
                _ => None,
            };
            let Some(bits) = bits else {
                let expected = match kind {
                    Type::Integer | Type::Real => "number",
                    Type::String => "string",
                    Type::Code => "function",
                    _ => "handle",
                };
                let cause = if expected == value.type_name() {
                    NO_INTEGER.into()
                } else {
                    format!("{expected} expected, got {}", value.type_name())
                };
                return self.error(&format!("bad argument #{} to '{}' ({cause})", place + 1, native.name));
            };
            *word = bits;
        }
        match self.host.call(native, &words[..native.parameters.len().min(MAX_PARAMETERS)], &mut self.heap.strings) {
            Reply::Value(bits) => self.give_native_result(native, slot, bits),
            Reply::Fail(message) => self.error(&message),
            Reply::Suspend => {
                self.thread.waiting_at = slot as u32;
                Next::Stop(Stop::Suspended)
            }
        }
    }

    pub fn give_native_result(&mut self, native: &Native, slot: usize, bits: u32) -> Next {
        self.thread.stack[slot] = from_bits(native.returns, native.returns_enum, bits);
        Next::Deliver(slot, usize::from(native.returns != Type::Nothing))
    }
}
