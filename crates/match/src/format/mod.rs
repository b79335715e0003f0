//! What saves and replays have in common: the file of blocks, and the stored form of a world.

mod block;
mod cbor;
mod cbor_writer;
mod migrations;
mod reader;
mod summary;
mod world;

pub use crate::replay::{Change, Moment, Ticks};
pub use block::{Block, Head, Tag, checksum};
pub(crate) use cbor::{changed_fields, with_fields};
pub use migrations::FORMAT_VERSION;
pub use reader::{BlockReader, Source, StoredKind};
pub use summary::{About, Listing, Summary};
pub use world::StoredSetup;
pub(crate) use world::{SetupCache, read_setup, read_world};

use gravefire_formats::FileError;

/// Why a file cannot be written or read.
#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("{0}")]
    Refused(String),
}

impl FormatError {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub fn of(self, file: impl std::fmt::Display) -> FileError {
        FileError::new(file, self)
    }
}
