//! Walks all that the families store, and refuses numbers that no match can reach. So their code can count, index by
//! player and make room without a check of its own.

use gravefire_base::PlayerId;
use serde::de::value::Error;
use serde::ser::{self, Error as _, Serialize};

/// No count of bytes, work or tokens comes near it, and a sum of many such still fits in 64 bits.
const MOST: u64 = 1 << 48;

/// A struct, a field, and the most that a number in it may be. These size an allocation.
const SIZES: [(&str, &str, u64); 2] = [("Pool", "free", u16::MAX as u64), ("Board", "columns", u8::MAX as u64)];

pub fn check(value: &impl Serialize) -> Result<(), String> {
    value.serialize(Walker { owner: "", field: "", most: MOST }).map_err(|error| error.to_string())
}

#[derive(Clone, Copy)]
struct Walker {
    /// The struct or the variant that the value is in, and its field.
    owner: &'static str,
    field: &'static str,
    most: u64,
}

impl Walker {
    fn number(self, size: u64) -> Result<(), Error> {
        let Self { owner, field, most } = self;
        if size <= most { Ok(()) } else { Err(Error::custom(format!("a number in `{owner}.{field}` is past {most}"))) }
    }

    fn field<T: Serialize + ?Sized>(self, field: &'static str, value: &T) -> Result<(), Error> {
        let own = SIZES.into_iter().find(|&(owner, own, _)| (owner, own) == (self.owner, field));
        value.serialize(Self { field, most: own.map_or(MOST, |(.., most)| most), ..self })
    }
}

macro_rules! pass_over {
    ($($method:ident($($parameter:ty),*);)*) => {$(
        fn $method(self, $(_: $parameter),*) -> Result<(), Error> {
            Ok(())
        }
    )*};
}

macro_rules! go_into {
    ($($method:ident($($parameter:ty),*);)*) => {$(
        fn $method(self, $(_: $parameter),*) -> Result<Self, Error> {
            Ok(self)
        }
    )*};
}

impl ser::Serializer for Walker {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    pass_over! {
        serialize_bool(bool); serialize_i8(i8); serialize_i16(i16); serialize_i32(i32); serialize_u16(u16);
        serialize_f32(f32); serialize_f64(f64); serialize_char(char); serialize_str(&str); serialize_bytes(&[u8]);
        serialize_none(); serialize_unit(); serialize_unit_struct(&'static str);
        serialize_unit_variant(&'static str, u32, &'static str);
    }

    go_into! {
        serialize_seq(Option<usize>); serialize_map(Option<usize>); serialize_tuple(usize);
        serialize_tuple_struct(&'static str, usize); serialize_tuple_variant(&'static str, u32, &'static str, usize);
    }

    fn serialize_u8(self, value: u8) -> Result<(), Error> {
        self.number(value.into())
    }

    fn serialize_u32(self, value: u32) -> Result<(), Error> {
        self.number(value.into())
    }

    fn serialize_u64(self, value: u64) -> Result<(), Error> {
        self.number(value)
    }

    fn serialize_i64(self, value: i64) -> Result<(), Error> {
        self.number(value.unsigned_abs())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &'static str, value: &T) -> Result<(), Error> {
        match name {
            // Their arithmetic saturates.
            "Millis" | "Nanos" => Ok(()),
            "PlayerId" => value.serialize(Self { most: PlayerId::COUNT as u64 - 1, ..self }),
            _ => value.serialize(self),
        }
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        _: &'static str,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_struct(self, owner: &'static str, _: usize) -> Result<Self, Error> {
        Ok(Self { owner, ..self })
    }

    fn serialize_struct_variant(self, _: &'static str, _: u32, owner: &'static str, _: usize) -> Result<Self, Error> {
        Ok(Self { owner, ..self })
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// Each is one of serde's traits for a value with parts, and its methods. A method with a parameter is given a field.
macro_rules! parts {
    ($($kind:ident { $($method:ident($($name:ident)?))* })*) => {$(
        impl ser::$kind for Walker {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Result<(), Error> {
                parts!(@walk self, value $(, $name)?)
            })*

            fn end(self) -> Result<(), Error> {
                Ok(())
            }
        }
    )*};
    (@walk $walker:ident, $value:ident) => { $value.serialize(*$walker) };
    (@walk $walker:ident, $value:ident, $name:ident) => { Walker::field(*$walker, $name, $value) };
}

parts! {
    SerializeSeq { serialize_element() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeMap { serialize_key() serialize_value() }
    SerializeStruct { serialize_field(name) }
    SerializeStructVariant { serialize_field(name) }
}
