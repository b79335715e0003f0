//! Finds which variants of the stored enums a value holds, and which the types allow.
//!
//! Serde tells a deserializer every variant of each enum that it reads, so no list has to be kept by hand. An enum can
//! hide only inside an option or a collection that is always empty, so those are counted too.

use ciborium::Value;
use serde::de::value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use std::cell::RefCell;
use std::collections::BTreeSet;

/// Entries are `Enum::Variant`, or `Struct.field` for an option or a collection.
#[derive(Debug, Clone, Default)]
pub struct Coverage {
    pub allowed: BTreeSet<String>,
    pub found: BTreeSet<String>,
}

impl Coverage {
    pub fn add<T: DeserializeOwned>(&mut self, value: &Value) {
        let coverage = RefCell::new(std::mem::take(self));
        T::deserialize(Spy { value, owner: "", field: "", coverage: &coverage }).unwrap();
        *self = coverage.into_inner();
    }

    pub fn missing(&self) -> Vec<&str> {
        self.allowed.difference(&self.found).map(String::as_str).collect()
    }
}

#[derive(Clone, Copy)]
struct Spy<'a> {
    value: &'a Value,
    /// The struct or enum, and its field or variant, that the value is in.
    owner: &'static str,
    field: &'a str,
    coverage: &'a RefCell<Coverage>,
}

impl<'a> Spy<'a> {
    fn on(self, value: &'a Value) -> Self {
        Self { value, ..self }
    }

    fn note(self, entry: String, is_found: bool) {
        let mut coverage = self.coverage.borrow_mut();
        if is_found {
            coverage.found.insert(entry.clone());
        }
        coverage.allowed.insert(entry);
    }

    fn note_filled(self) {
        let is_empty = self.value.is_null()
            || self.value.as_array().is_some_and(Vec::is_empty)
            || self.value.as_map().is_some_and(Vec::is_empty);
        self.note(format!("{}.{}", self.owner, self.field), !is_empty);
    }

    /// Names each value after its key.
    fn fields(self, owner: &'static str) -> impl Iterator<Item = (Self, Self)> {
        self.value.as_map().into_iter().flatten().map(move |(key, value)| {
            (self.on(key), Self { value, owner, field: key.as_text().unwrap_or_default(), ..self })
        })
    }
}

impl<'de> IntoDeserializer<'de> for Spy<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Spy<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Integer(number) => match u64::try_from(*number) {
                Ok(number) => visitor.visit_u64(number),
                Err(_) => visitor.visit_i64(i64::try_from(*number).unwrap()),
            },
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Text(text) => visitor.visit_str(text),
            Value::Bytes(bytes) => visitor.visit_bytes(bytes),
            Value::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(|item| self.on(item)))),
            Value::Map(entries)
                if self.field.starts_with(char::is_uppercase)
                    && entries.first().is_some_and(|(key, _)| key.is_text()) =>
            {
                visitor.visit_map(MapDeserializer::new(self.fields(self.owner)))
            }
            Value::Map(entries) => {
                visitor.visit_map(MapDeserializer::new(entries.iter().map(|(key, item)| (self.on(key), self.on(item)))))
            }
            _ => visitor.visit_unit(),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.note_filled();
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.note_filled();
        self.deserialize_any(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(MapDeserializer::new(self.fields(name)))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let stored = self.value.as_map().map_or(self.value, |map| &map[0].0).as_text().unwrap();
        // Two enums may share a name, so the first variant is part of it.
        for variant in variants {
            self.note(format!("{name}({})::{variant}", variants[0]), *variant == stored);
        }
        match self.value {
            Value::Text(_) => visitor.visit_enum(stored.into_deserializer()),
            _ => visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(self.fields(name)))),
        }
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct tuple tuple_struct
        identifier ignored_any
    }
}
