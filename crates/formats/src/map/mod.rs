//! The files inside a map. Each parser takes one file's bytes; the caller adds its name to an error.

mod bytes;
mod doodads;
mod ground;
mod imports;
mod info;
mod objects;
mod pathing;
mod strings;
#[cfg(test)]
mod tests;
mod units;

pub use doodads::{CliffDoodad, DoodadFile, DoodadRecord};
pub use ground::{GroundCorner, GroundFile};
pub use imports::{Import, parse_imports};
pub use info::{Controller, Force, InfoFile, PlayerSlot};
pub use objects::{FieldChange, FieldValue, ObjectFile, ObjectFileKind, ObjectRecord};
pub use pathing::PathingFile;
pub use strings::MapStrings;
pub use units::{RANDOM_ITEM, START_LOCATION, UnitFile, UnitRecord};

/// Tiles along one side of a map. The editor allows 480.
pub const MAX_SIDE_TILES: u32 = 512;
/// Doodads and destructables on one map. The editor allows 30,000, and patched editors a few times that.
pub const MAX_DOODADS: u32 = 500_000;
/// Placed units and items on one map.
pub const MAX_UNITS: u32 = 50_000;
/// Changed or new objects in one object file.
pub const MAX_OBJECTS: u32 = 50_000;
/// Changed fields in one object file.
pub const MAX_FIELD_CHANGES: u32 = 1_000_000;

/// Why a map file cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MapError(String);

impl MapError {
    /// Says which part of the file was being read.
    fn within(self, part: impl std::fmt::Display) -> Self {
        Self(format!("{part}: {}", self.0))
    }
}

type Result<T> = std::result::Result<T, MapError>;
