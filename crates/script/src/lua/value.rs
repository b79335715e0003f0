//! A Lua value, in eight bytes.

use serde::{Deserialize, Serialize};

/// `==` is raw equality, but for an integer against a float. See [`Value::raw_equals`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub(super) enum Value {
    #[default]
    Nil,
    False,
    True,
    Integer(i32),
    Float(f32),
    String(u32),
    Table(u32),
    Function(u32),
    Thread(u32),
    /// The host's. Lua calls it userdata.
    Handle(u32),
    /// Only in the register of a captured local.
    Cell(u32),
}

impl Value {
    #[inline]
    pub fn is_true(self) -> bool {
        !matches!(self, Self::Nil | Self::False)
    }

    #[inline]
    pub fn is_nil(self) -> bool {
        matches!(self, Self::Nil)
    }

    /// Exact for both kinds of number.
    #[inline]
    pub fn number(self) -> Option<f64> {
        match self {
            Self::Integer(value) => Some(value.into()),
            Self::Float(value) => Some(value.into()),
            _ => None,
        }
    }

    #[inline]
    pub fn raw_equals(self, other: Self) -> bool {
        match (self, other) {
            (Self::Integer(whole), Self::Float(float)) | (Self::Float(float), Self::Integer(whole)) => {
                f64::from(whole) == f64::from(float)
            }
            _ => self == other,
        }
    }

    pub fn type_name(self) -> &'static str {
        match self {
            Self::Nil => "nil",
            Self::False | Self::True => "boolean",
            Self::Integer(_) | Self::Float(_) => "number",
            Self::String(_) => "string",
            Self::Table(_) => "table",
            Self::Function(_) => "function",
            Self::Thread(_) => "thread",
            Self::Handle(_) | Self::Cell(_) => "userdata",
        }
    }
}

impl From<bool> for Value {
    #[inline]
    fn from(holds: bool) -> Self {
        if holds { Self::True } else { Self::False }
    }
}

impl From<i32> for Value {
    #[inline]
    fn from(value: i32) -> Self {
        Self::Integer(value)
    }
}

/// For lengths and places, which the limits keep small.
impl From<usize> for Value {
    #[inline]
    fn from(value: usize) -> Self {
        Self::Integer(value as i32)
    }
}

impl From<f32> for Value {
    #[inline]
    fn from(value: f32) -> Self {
        Self::Float(value)
    }
}

/// Processors differ in the bits of the NaN that they make.
#[inline]
pub(super) fn float_bits(value: f32) -> u32 {
    if value.is_nan() { 0x7fc0_0000 } else { value.to_bits() }
}

impl From<Value> for u64 {
    #[inline]
    fn from(value: Value) -> Self {
        let (tag, bits) = match value {
            Value::Nil => (0, 0),
            Value::False => (1, 0),
            Value::True => (2, 0),
            Value::Integer(value) => (3, value as u32),
            Value::Float(value) => (4, float_bits(value)),
            Value::String(id) => (5, id),
            Value::Table(id) => (6, id),
            Value::Function(id) => (7, id),
            Value::Thread(id) => (8, id),
            Value::Handle(id) => (9, id),
            Value::Cell(id) => (10, id),
        };
        u64::from(bits) << 4 | tag
    }
}

impl From<u64> for Value {
    fn from(stored: u64) -> Self {
        let bits = (stored >> 4) as u32;
        match stored & 15 {
            1 => Self::False,
            2 => Self::True,
            3 => Self::Integer(bits as i32),
            4 => Self::Float(f32::from_bits(bits)),
            5 => Self::String(bits),
            6 => Self::Table(bits),
            7 => Self::Function(bits),
            8 => Self::Thread(bits),
            9 => Self::Handle(bits),
            10 => Self::Cell(bits),
            _ => Self::Nil,
        }
    }
}
