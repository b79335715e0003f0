//! A serializer that folds all that it is given into 64 bits. It is for noticing a difference, and resists no attacker.

use serde::ser::{self, Serialize, Serializer};
use std::any::type_name;
use std::fmt;

/// Equal on every platform for values that are stored alike.
///
/// # Panics
/// If the value cannot be stored.
#[inline]
pub fn hash_of<T: Serialize + ?Sized>(value: &T) -> u64 {
    let mut hasher = Hasher(0x243f_6a88_85a3_08d3);
    value.serialize(&mut hasher).expect("a script's state can always be stored");
    // Containers add hashes up, so the last word must be spread as well as the others.
    fold(hasher.0)
}

/// Whether a value is being serialised by [`hash_of`], and may so give a hash of its own in place of its contents.
#[inline(always)]
pub fn is_hashing<S: Serializer>() -> bool {
    // A `TypeId` would need a `'static` bound, which `Serialize` does not give.
    type_name::<S::Error>() == type_name::<Unhashable>()
}

#[inline(always)]
fn fold(word: u64) -> u64 {
    let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

struct Hasher(u64);

#[derive(Debug)]
struct Unhashable;

impl fmt::Display for Unhashable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("it cannot be hashed")
    }
}

impl std::error::Error for Unhashable {}

impl ser::Error for Unhashable {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

type Name = &'static str;
type Outcome<T = ()> = Result<T, Unhashable>;

impl Hasher {
    #[inline(always)]
    fn add(&mut self, word: u64) -> &mut Self {
        self.0 = fold(self.0 ^ word);
        self
    }
}

/// Each method with its parameters, and the word that it adds.
macro_rules! single_words {
    ($($method:ident($($name:tt: $kind:ty),*) => $word:expr;)*) => {$(
        #[inline(always)]
        fn $method(self, $($name: $kind),*) -> Outcome {
            self.add($word);
            Ok(())
        }
    )*};
}

/// The same for the start of a value with parts. One whose shape its type fixes adds none.
macro_rules! openings {
    ($($method:ident($($name:tt: $kind:ty),*) $(=> $word:expr)?;)*) => {$(
        #[inline(always)]
        fn $method(self, $($name: $kind),*) -> Outcome<Self> {
            Ok(self$(.add($word))?)
        }
    )*};
}

impl Serializer for &mut Hasher {
    type Ok = ();
    type Error = Unhashable;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    single_words! {
        serialize_bool(value: bool) => value.into();
        serialize_i8(value: i8) => value as u64;
        serialize_i16(value: i16) => value as u64;
        serialize_i32(value: i32) => value as u64;
        serialize_i64(value: i64) => value as u64;
        serialize_u8(value: u8) => value.into();
        serialize_u16(value: u16) => value.into();
        serialize_u32(value: u32) => value.into();
        serialize_u64(value: u64) => value;
        serialize_f32(value: f32) => value.to_bits().into();
        serialize_f64(value: f64) => value.to_bits();
        serialize_char(value: char) => value.into();
        serialize_none() => 0;
        serialize_unit() => 0;
        serialize_unit_struct(_: Name) => 0;
        serialize_unit_variant(_: Name, variant: u32, _: Name) => variant.into();
    }

    openings! {
        serialize_seq(length: Option<usize>) => length.ok_or(Unhashable)? as u64;
        serialize_map(length: Option<usize>) => length.ok_or(Unhashable)? as u64;
        serialize_tuple(_: usize);
        serialize_tuple_struct(_: Name, _: usize);
        serialize_struct(_: Name, _: usize);
        serialize_tuple_variant(_: Name, variant: u32, _: Name, _: usize) => variant.into();
        serialize_struct_variant(_: Name, variant: u32, _: Name, _: usize) => variant.into();
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Outcome {
        self.serialize_bytes(text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Outcome {
        self.serialize_u64(xxhash_rust::xxh3::xxh3_64(bytes))
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Outcome {
        value.serialize(self.add(1))
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Outcome {
        value.serialize(self)
    }

    #[inline]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: Name, variant: u32, _: Name, value: &T) -> Outcome {
        value.serialize(self.add(variant.into()))
    }

    #[inline]
    fn is_human_readable(&self) -> bool {
        false
    }
}

/// Each is one of serde's traits for a value with parts, and its methods with what they take before the part.
macro_rules! parts {
    ($($kind:ident { $($method:ident($($name:ty)?))* })*) => {$(
        impl ser::$kind for &mut Hasher {
            type Ok = ();
            type Error = Unhashable;

            $(#[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? value: &T) -> Outcome {
                value.serialize(&mut **self)
            })*

            #[inline]
            fn end(self) -> Outcome {
                Ok(())
            }
        }
    )*};
}

parts! {
    SerializeSeq { serialize_element() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeMap { serialize_key() serialize_value() }
    SerializeStruct { serialize_field(Name) }
    SerializeStructVariant { serialize_field(Name) }
}
