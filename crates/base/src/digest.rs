//! Hashes of plain data, taken straight from its fields.
//!
//! They find accidents, not forgeries. They are the same on every platform, and a replay stores them, so any change here
//! changes the rules version.

use serde::{Serialize, Serializer, ser};
use std::any::type_name;

const MULTIPLIER: u64 = 0xf135_7aea_2e62_a9c5;

/// Words go to two lanes in turn, so that one multiplication need not wait for the last.
pub struct Digest(u64, u64);

#[inline(always)]
fn fold(word: u64) -> u64 {
    let product = u128::from(word) * u128::from(MULTIPLIER);
    product as u64 ^ (product >> 64) as u64
}

impl Default for Digest {
    #[inline]
    fn default() -> Self {
        Self(0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344)
    }
}

impl Digest {
    #[inline]
    pub fn of(value: &(impl Serialize + ?Sized)) -> u64 {
        let mut digest = Self::default();
        digest.add(value);
        digest.finish()
    }

    #[inline(always)]
    pub fn add(&mut self, value: &(impl Serialize + ?Sized)) {
        _ = value.serialize(self);
    }

    #[inline]
    pub fn finish(self) -> u64 {
        fold(fold(self.0) ^ self.1)
    }

    /// Whether a value is being serialised into a digest, and may so give a hash of its own in place of its contents.
    #[inline(always)]
    pub fn is<S: Serializer>() -> bool {
        // A `TypeId` would need a `'static` bound, which `Serialize` does not give.
        type_name::<S::Error>() == type_name::<Never>()
    }

    /// A difference in the low half of a word reaches the high half without folding.
    #[inline(always)]
    fn narrow(&mut self, word: u32) -> Done {
        *self = Self(self.1, self.0.wrapping_add(word.into()).wrapping_mul(MULTIPLIER));
        Ok(())
    }

    #[inline(always)]
    fn wide(&mut self, word: u64) -> Done {
        *self = Self(self.1, fold(self.0 ^ word));
        Ok(())
    }
}

/// Nothing here fails, and an error with no values lets the compiler drop every check.
#[derive(Debug, thiserror::Error)]
pub enum Never {}

impl ser::Error for Never {
    fn custom<T: std::fmt::Display>(cause: T) -> Self {
        unreachable!("plain data always serialises, but {cause}")
    }
}

type Done = Result<(), Never>;

macro_rules! words {
    ($($method:ident($value:ident: $type:ty) => $width:ident($word:expr),)*) => {
        $(#[inline(always)]
        fn $method(self, $value: $type) -> Done {
            self.$width($word)
        })*
    };
}

impl Serializer for &mut Digest {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    words! {
        serialize_bool(value: bool) => narrow(value.into()),
        serialize_char(value: char) => narrow(value.into()),
        serialize_u8(value: u8) => narrow(value.into()),
        serialize_u16(value: u16) => narrow(value.into()),
        serialize_u32(value: u32) => narrow(value),
        serialize_u64(value: u64) => wide(value),
        serialize_i8(value: i8) => narrow(value as u32),
        serialize_i16(value: i16) => narrow(value as u32),
        serialize_i32(value: i32) => narrow(value as u32),
        serialize_i64(value: i64) => wide(value as u64),
        serialize_f32(value: f32) => narrow(value.to_bits()),
        serialize_f64(value: f64) => wide(value.to_bits()),
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Done {
        self.serialize_bytes(text.as_bytes())
    }

    #[inline]
    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        let (words, rest) = bytes.as_chunks();
        self.narrow(bytes.len() as u32)?;
        words.iter().try_for_each(|&word| self.wide(u64::from_le_bytes(word)))?;
        self.wide(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
    }

    #[inline(always)]
    fn serialize_none(self) -> Done {
        self.narrow(0)
    }

    #[inline(always)]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        self.narrow(1)?;
        value.serialize(self)
    }

    #[inline(always)]
    fn serialize_unit(self) -> Done {
        Ok(())
    }

    #[inline(always)]
    fn serialize_unit_struct(self, _: &str) -> Done {
        Ok(())
    }

    #[inline(always)]
    fn serialize_unit_variant(self, _: &str, variant: u32, _: &str) -> Done {
        self.narrow(variant)
    }

    #[inline(always)]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    #[inline(always)]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, variant: u32, _: &str, value: &T) -> Done {
        self.narrow(variant)?;
        value.serialize(self)
    }

    #[inline(always)]
    fn serialize_seq(self, length: Option<usize>) -> Result<Self, Never> {
        self.narrow(length.map_or(u32::MAX, |length| length as u32)).map(|()| self)
    }

    #[inline(always)]
    fn serialize_map(self, length: Option<usize>) -> Result<Self, Never> {
        self.serialize_seq(length)
    }

    #[inline(always)]
    fn serialize_tuple(self, _: usize) -> Result<Self, Never> {
        Ok(self)
    }

    #[inline(always)]
    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        Ok(self)
    }

    #[inline(always)]
    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        Ok(self)
    }

    #[inline(always)]
    fn serialize_tuple_variant(self, _: &str, variant: u32, _: &str, _: usize) -> Result<Self, Never> {
        self.narrow(variant).map(|()| self)
    }

    #[inline(always)]
    fn serialize_struct_variant(self, _: &str, variant: u32, _: &str, _: usize) -> Result<Self, Never> {
        self.narrow(variant).map(|()| self)
    }

    #[inline]
    fn is_human_readable(&self) -> bool {
        false
    }
}

macro_rules! parts {
    ($($kind:ident: $($method:ident($($name:ty)?))*,)*) => {
        $(impl ser::$kind for &mut Digest {
            type Ok = ();
            type Error = Never;

            $(#[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? value: &T) -> Done {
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
    SerializeStruct: serialize_field(&'static str),
    SerializeStructVariant: serialize_field(&'static str),
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn values_that_differ_a_little_have_different_digests_in_the_half_that_a_replay_keeps() {
        let floats = [0.0f32, -0.0, 1.0, -1.0];
        let options = [None, Some(0u8), Some(1)];
        let mut digests = Vec::new();
        for (x, y, z) in floats.into_iter().flat_map(|x| floats.map(|y| floats.map(|z| (x, y, z)))).flatten() {
            for (one, other) in options.into_iter().flat_map(|one| options.map(|other| (one, other))) {
                let lists = [(vec![], vec![0u32]), (vec![0], vec![]), (vec![0u32, 0], vec![])];
                digests.extend(lists.map(|lists| Digest::of(&(x, one, f64::from(y), other, z, lists)) as u32));
            }
        }
        assert_eq!(BTreeSet::from_iter(&digests).len(), digests.len());
    }
}
