//! What saves and replays have in common: the file of blocks, and the stored form of a world.

mod about;
mod block;
mod cbor;
mod file;
mod migrations;
mod shelf;
mod summary;
#[cfg(test)]
mod tests;
mod world;

pub use about::About;
pub(crate) use block::{Block, Tag};
pub(crate) use cbor::{changed_fields, with_fields};
pub(crate) use file::BlockFile;
pub use file::StoredKind;
pub use migrations::FORMAT_VERSION;
pub use shelf::{Shelf, Shelved};
pub use summary::Summary;
pub(crate) use world::{VenueCache, guarded, read_setup, read_world};

use gravefire_formats::FileError;
use std::path::Path;

/// Why a file cannot be written or read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("{0}")]
    Refused(String),
}

impl Fault {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub fn of(self, path: &Path) -> FileError {
        FileError::new(path.display(), self)
    }
}
