//! Writes the CBOR that `ciborium` reads, and refuses on the way what a reader would.
//!
//! `ciborium`'s own writer and a second pass to screen its output cost ten times as much, and a tick waits for a
//! replay's blocks.

use super::cbor::{HAS_NAN, LACKS_LENGTH, LONGEST_LIST, MOST_LIST_ITEMS, TOO_LONG};
use serde::{Serialize, Serializer, ser};

/// The major types, in the high bits of a value's first byte.
const POSITIVE: u8 = 0;
const NEGATIVE: u8 = 1 << 5;
const BYTES: u8 = 2 << 5;
const TEXT: u8 = 3 << 5;
const LIST: u8 = 4 << 5;
const MAP: u8 = 5 << 5;
const FALSE: u8 = 0xf4;
const NULL: u8 = 0xf6;
const HALF: u8 = 0xf9;
const SINGLE: u8 = 0xfa;
const DOUBLE: u8 = 0xfb;

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    list_items: usize,
    /// Why a reader would refuse the bytes.
    pub fault: Option<&'static str>,
}

impl Writer {
    pub fn write(&mut self, value: &(impl Serialize + ?Sized)) {
        if value.serialize(&mut *self).is_err() {
            self.fault = Some("a value cannot be written");
        }
    }

    #[inline(always)]
    fn head(&mut self, kind: u8, number: u64) -> Done {
        match number {
            0..24 => self.bytes.push(kind | number as u8),
            24..256 => self.bytes.extend_from_slice(&[kind | 24, number as u8]),
            _ => self.long_head(kind, number),
        }
        Ok(())
    }

    fn long_head(&mut self, kind: u8, number: u64) {
        match (u16::try_from(number), u32::try_from(number)) {
            (Ok(number), _) => self.marked(kind | 25, number.to_be_bytes()),
            (_, Ok(number)) => self.marked(kind | 26, number.to_be_bytes()),
            _ => self.marked(kind | 27, number.to_be_bytes()),
        }
    }

    #[inline(always)]
    fn marked<const N: usize>(&mut self, mark: u8, bytes: [u8; N]) {
        self.bytes.push(mark);
        self.bytes.extend_from_slice(&bytes);
    }

    #[inline(always)]
    fn counted(&mut self, kind: u8, bytes: &[u8]) -> Done {
        self.head(kind, bytes.len() as u64).map(|()| self.bytes.extend_from_slice(bytes))
    }

    #[inline(always)]
    fn open(&mut self, kind: u8, length: usize) -> Result<&mut Self, Unwritable> {
        if kind == LIST {
            self.list_items += length;
        }
        if length > LONGEST_LIST || (kind == LIST && self.list_items > MOST_LIST_ITEMS) {
            self.fault = Some(TOO_LONG);
        }
        self.head(kind, length as u64).map(|()| self)
    }

    #[inline(always)]
    fn open_unsized(&mut self, kind: u8, length: Option<usize>) -> Result<&mut Self, Unwritable> {
        if length.is_none() {
            self.fault = Some(LACKS_LENGTH);
        }
        self.open(kind, length.unwrap_or(0))
    }

    /// A variant with contents is a map of one entry.
    #[inline(always)]
    fn variant(&mut self, name: &str) -> Result<&mut Self, Unwritable> {
        self.head(MAP, 1)?;
        self.counted(TEXT, name.as_bytes()).map(|()| self)
    }
}

/// A value's own `Serialize` has failed. Any other fault is noted and writing goes on, which saves a check on each.
#[derive(Debug, thiserror::Error)]
#[error("a value cannot be written")]
pub struct Unwritable;

impl ser::Error for Unwritable {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self
    }
}

type Done = Result<(), Unwritable>;

macro_rules! widened {
    ($($method:ident($type:ty) => $wider:ident,)*) => {
        $(#[inline(always)]
        fn $method(self, value: $type) -> Done {
            self.$wider(value.into())
        })*
    };
}

impl Serializer for &mut Writer {
    type Ok = ();
    type Error = Unwritable;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    widened! {
        serialize_u8(u8) => serialize_u64,
        serialize_u16(u16) => serialize_u64,
        serialize_u32(u32) => serialize_u64,
        serialize_i8(i8) => serialize_i64,
        serialize_i16(i16) => serialize_i64,
        serialize_i32(i32) => serialize_i64,
    }

    #[inline]
    fn serialize_u64(self, value: u64) -> Done {
        self.head(POSITIVE, value)
    }

    #[inline]
    fn serialize_i64(self, value: i64) -> Done {
        if value < 0 { self.head(NEGATIVE, !value as u64) } else { self.head(POSITIVE, value as u64) }
    }

    /// Only a [`ciborium::Value`] has such numbers, and its own are within 64 bits and a sign.
    fn serialize_i128(self, value: i128) -> Done {
        if value < 0 { self.head(NEGATIVE, !value as u64) } else { self.head(POSITIVE, value as u64) }
    }

    #[inline]
    fn serialize_bool(self, value: bool) -> Done {
        self.bytes.push(FALSE + u8::from(value));
        Ok(())
    }

    /// In the fewest bytes that hold it exactly.
    fn serialize_f32(self, value: f32) -> Done {
        let bits = value.to_bits();
        let (sign, exponent) = ((bits >> 16) as u16 & 0x8000, (bits >> 23 & 0xff) as i32 - 127);
        if value == 0.0 {
            self.marked(HALF, sign.to_be_bytes());
        } else if bits.trailing_zeros() >= 13 && (-14..=15).contains(&exponent) {
            self.marked(HALF, (sign | ((exponent + 15) as u16) << 10 | (bits >> 13) as u16 & 0x3ff).to_be_bytes());
        } else {
            self.fault = self.fault.or(value.is_nan().then_some(HAS_NAN));
            self.marked(SINGLE, bits.to_be_bytes());
        }
        Ok(())
    }

    fn serialize_f64(self, value: f64) -> Done {
        if value.is_nan() || f64::from(value as f32) == value {
            return self.serialize_f32(value as f32);
        }
        self.marked(DOUBLE, value.to_be_bytes());
        Ok(())
    }

    fn serialize_char(self, value: char) -> Done {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Done {
        self.counted(TEXT, text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        self.counted(BYTES, bytes)
    }

    #[inline]
    fn serialize_none(self) -> Done {
        self.bytes.push(NULL);
        Ok(())
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Done {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: &str) -> Done {
        self.serialize_none()
    }

    #[inline]
    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Done {
        self.serialize_str(name)
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    #[inline]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, name: &str, value: &T) -> Done {
        value.serialize(self.variant(name)?)
    }

    #[inline]
    fn serialize_seq(self, length: Option<usize>) -> Result<Self, Unwritable> {
        self.open_unsized(LIST, length)
    }

    #[inline]
    fn serialize_map(self, length: Option<usize>) -> Result<Self, Unwritable> {
        self.open_unsized(MAP, length)
    }

    #[inline(always)]
    fn serialize_tuple(self, length: usize) -> Result<Self, Unwritable> {
        self.open(LIST, length)
    }

    #[inline(always)]
    fn serialize_tuple_struct(self, _: &str, length: usize) -> Result<Self, Unwritable> {
        self.open(LIST, length)
    }

    #[inline(always)]
    fn serialize_struct(self, _: &str, length: usize) -> Result<Self, Unwritable> {
        self.open(MAP, length)
    }

    #[inline]
    fn serialize_tuple_variant(self, _: &str, _: u32, name: &str, length: usize) -> Result<Self, Unwritable> {
        self.variant(name)?.open(LIST, length)
    }

    #[inline]
    fn serialize_struct_variant(self, _: &str, _: u32, name: &str, length: usize) -> Result<Self, Unwritable> {
        self.variant(name)?.open(MAP, length)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

macro_rules! parts {
    ($($kind:ident: $($method:ident($($name:ident)?))*,)*) => {
        $(impl ser::$kind for &mut Writer {
            type Ok = ();
            type Error = Unwritable;

            $(#[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Done {
                $(self.counted(TEXT, $name.as_bytes())?;)?
                value.serialize(&mut **self)
            })*

            #[inline(always)]
            fn end(self) -> Done {
                Ok(())
            }
        })*
    };
}

parts! {
    SerializeSeq: serialize_element(),
    SerializeTuple: serialize_element(),
    SerializeTupleStruct: serialize_field(),
    SerializeTupleVariant: serialize_field(),
    SerializeMap: serialize_key() serialize_value(),
    SerializeStruct: serialize_field(name),
    SerializeStructVariant: serialize_field(name),
}

#[cfg(test)]
mod tests {
    use super::super::cbor::{decode, screen};
    use super::*;
    use ciborium::Value;
    use gravefire_base::Random;
    use std::collections::BTreeMap;

    #[derive(Serialize)]
    enum Shape {
        Bare,
        Wrapped(Option<u8>),
        Pair(i16, ()),
        Named { letter: char, on: bool },
    }

    fn written(value: &impl Serialize) -> Writer {
        let mut writer = Writer::default();
        writer.write(value);
        writer
    }

    #[test]
    fn it_writes_the_values_that_ciborium_does() {
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let mut bits = || u64::from(random.below(u32::MAX)) << 32 >> random.below(64);
            let (whole, signed) = (bits(), !bits() as i64);
            // Few bits of fraction, so that many fit a half, and exponents on both sides of a half's.
            let single =
                f32::from_bits((random.below(2) << 31) | (100 + random.below(50)) << 23 | random.below(4096) << 11);
            let floats = (single, f64::from(single), f64::from(single) / 3.0, -0.0f32, f32::INFINITY, f64::MAX);
            let shapes =
                [Shape::Bare, Shape::Wrapped(None), Shape::Pair(-300, ()), Shape::Named { letter: 'é', on: true }];
            let text = "x".repeat(random.below(300) as usize);
            let value = (whole, signed, floats, shapes, BTreeMap::from([(text, Value::Bytes(vec![1, 2]))]));
            let ours = written(&value);
            assert!(ours.fault.is_none() && screen(&mut ours.bytes.as_slice()) == Ok(&ours.bytes));
            assert_eq!(decode::<Value>(&ours.bytes).unwrap(), Value::serialized(&value).unwrap());
        }
    }

    #[test]
    fn it_finds_the_faults_that_screening_does() {
        let too_many = vec![vec![(); LONGEST_LIST]; MOST_LIST_ITEMS / LONGEST_LIST];
        for writer in [written(&f32::NAN), written(&f64::NAN), written(&vec![(); LONGEST_LIST + 1]), written(&too_many)]
        {
            assert_eq!(writer.fault.ok_or("none"), Ok(screen(&mut writer.bytes.as_slice()).unwrap_err()));
        }
    }
}
