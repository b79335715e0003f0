//! Names for object types and players.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr};

/// The four-letter id of a unit type, ability, upgrade, buff or tile. Letter case matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub [u8; 4]);

impl ObjectId {
    pub const fn new(letters: &[u8; 4]) -> Self {
        Self(*letters)
    }
}

/// Text that is not four characters long.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BadId(pub String);

impl fmt::Display for BadId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a four-character id", self.0)
    }
}

impl std::error::Error for BadId {}

impl FromStr for ObjectId {
    type Err = BadId;

    /// Each character stands for one byte, so the odd ids of protected maps survive a trip through text.
    fn from_str(text: &str) -> Result<Self, BadId> {
        let mut bytes = text.chars().map(|letter| u8::try_from(letter).ok());
        match [bytes.next(), bytes.next(), bytes.next(), bytes.next(), bytes.next()] {
            [Some(Some(a)), Some(Some(b)), Some(Some(c)), Some(Some(d)), None] => Ok(Self([a, b, c, d])),
            _ => Err(BadId(text.to_owned())),
        }
    }
}

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(|&byte| char::from(byte)).collect::<String>())
    }
}

impl fmt::Debug for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for ObjectId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() { serializer.collect_str(self) } else { self.0.serialize(serializer) }
    }
}

impl<'de> Deserialize<'de> for ObjectId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
        } else {
            <[u8; 4]>::deserialize(deserializer).map(Self)
        }
    }
}

/// A player's number, as maps and scenarios write it.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// 24 seats and four neutral players.
    pub const COUNT: usize = 28;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn is_valid(self) -> bool {
        self.index() < Self::COUNT
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn ids_are_exactly_four_characters_and_keep_their_case() {
        assert_eq!("hfoo".parse(), Ok(ObjectId::new(b"hfoo")));
        assert_ne!("Hfoo".parse(), Ok(ObjectId::new(b"hfoo")));
        for text in ["", "foo", "hfoot", "hf\u{4e16}o"] {
            assert_eq!(text.parse::<ObjectId>(), Err(BadId(text.into())));
        }
    }

    proptest! {
        #[test]
        fn any_id_survives_text(bytes: [u8; 4]) {
            prop_assert_eq!(ObjectId(bytes).to_string().parse(), Ok(ObjectId(bytes)));
        }
    }
}
