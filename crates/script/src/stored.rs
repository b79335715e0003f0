//! Compact stored forms for the long lists in a script's state.

use crate::hash::PagedVec;
use gravefire_base::Digest;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Words(#[serde(with = "words")] pub Vec<u32>);

/// The same, for one that is long and is written a little at a time.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct PagedWords(#[serde(with = "paged_words")] pub PagedVec<u32, 32>);

/// Why a stored script cannot be used.
pub(crate) type Checked<T = ()> = Result<T, String>;

pub(crate) fn ensure(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// Numbers as their bytes.
pub mod words {
    use super::*;

    pub fn serialize<S: Serializer>(words: &[u32], out: S) -> Result<S::Ok, S::Error> {
        if Digest::is::<S>() {
            return words.serialize(out);
        }
        out.serialize_bytes(&words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<u32>, D::Error> {
        match ByteBuf::deserialize(input)?.as_chunks::<4>() {
            (words, []) => Ok(words.iter().copied().map(u32::from_le_bytes).collect()),
            _ => Err(D::Error::custom("a list of numbers is cut short")),
        }
    }
}

/// A list as a list of parts, since a save limits the length of any one.
pub mod chunks {
    use super::*;

    pub fn serialize<S: Serializer, T: Serialize>(items: &[T], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(items.chunks(1 << 16))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Deserialize<'de>>(input: D) -> Result<Vec<T>, D::Error> {
        Ok(Vec::<Vec<T>>::deserialize(input)?.into_iter().flatten().collect())
    }
}

/// [`words`] for a [`PagedVec`].
pub mod paged_words {
    use super::*;

    pub fn serialize<S: Serializer, const PAGE: usize>(list: &PagedVec<u32, PAGE>, out: S) -> Result<S::Ok, S::Error> {
        list.serialize_as(out, words::serialize)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, const PAGE: usize>(
        input: D,
    ) -> Result<PagedVec<u32, PAGE>, D::Error> {
        words::deserialize(input).map(PagedVec::from)
    }
}

/// [`chunks`] for a [`PagedVec`].
pub mod paged_chunks {
    use super::*;

    pub fn serialize<S: Serializer, T: Serialize, const PAGE: usize>(
        list: &PagedVec<T, PAGE>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        list.serialize_as(out, chunks::serialize)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Deserialize<'de>, const PAGE: usize>(
        input: D,
    ) -> Result<PagedVec<T, PAGE>, D::Error> {
        chunks::deserialize(input).map(PagedVec::from)
    }
}

/// Declares a language's operations, its instruction, and its `Code`, which is stored as 8 bytes an instruction.
///
/// An operation is stored by its place in the list, so a new one goes last.
macro_rules! instructions {
    ($($(#[$comment:meta])* $op:ident,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(super) enum Op {
            $($(#[$comment])* $op,)*
        }

        #[derive(Debug, Clone, Copy, PartialEq)]
        pub(super) struct Instruction {
            pub op: Op,
            pub a: u8,
            pub b: u8,
            pub c: u8,
            pub k: u32,
        }

        #[derive(Debug, Clone, Default, serde::Serialize, serde::Deserialize)]
        pub(super) struct Code {
            #[serde(with = "stored_instructions")]
            pub instructions: Vec<Instruction>,
            /// The line of each instruction.
            #[serde(with = "crate::stored::words")]
            pub lines: Vec<u32>,
        }

        mod stored_instructions {
            use super::{Instruction, Op};
            use crate::stored::words;

            pub fn serialize<S: serde::Serializer>(code: &[Instruction], out: S) -> Result<S::Ok, S::Error> {
                let pair = |it: &Instruction| [u32::from_le_bytes([it.op as u8, it.a, it.b, it.c]), it.k];
                words::serialize(&code.iter().flat_map(pair).collect::<Vec<_>>(), out)
            }

            pub fn deserialize<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Vec<Instruction>, D::Error> {
                let read = |&[head, k]: &[u32; 2]| {
                    let [op, a, b, c] = head.to_le_bytes();
                    let op = [$(Op::$op,)*].get(usize::from(op)).copied();
                    op.map(|op| Instruction { op, a, b, c, k }).ok_or_else(|| serde::de::Error::custom("an operation is unknown"))
                };
                words::deserialize(input)?.as_chunks().0.iter().map(read).collect()
            }
        }
    };
}

pub(crate) use instructions;
