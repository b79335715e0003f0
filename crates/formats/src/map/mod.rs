//! The files inside a map. Each parser takes one file's bytes; the caller adds its name to an error.

mod bytes;
mod doodads;
mod ground;
mod imports;
mod info;
mod objects;
mod pathing;
mod placement;
mod strings;
mod tech_and_tables;
#[cfg(test)]
mod tests;
mod units;

pub use doodads::{CliffDoodad, DoodadFile, DoodadRecord};
pub use ground::{GroundCorner, GroundFile};
pub use imports::{Import, parse_imports};
pub use info::{Controller, Force, InfoFile, LoadingScreen, PlayerSlot};
pub use objects::{FieldChange, FieldValue, ObjectFile, ObjectFileKind, ObjectRecord};
pub use pathing::PathingFile;
pub use placement::{CLASSIC_VERSION, Drops, PATCH_3_VERSION};
pub use strings::MapStrings;
pub use tech_and_tables::{Availability, DisabledTech, ItemTable, RandomGroup, TechAndTables, UpgradeSetting};
pub use units::{
    AbilitySetting, GroupColumn, RANDOM_BUILDING, RANDOM_ITEM, RANDOM_UNIT, START_LOCATION, UnitFile, UnitRecord,
};

/// Ids, each with its chance in percent. An id of zeros means nothing at all.
pub type Choices = Vec<(gravefire_base::ObjectId, u32)>;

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
/// Entries in one of the short lists inside a record, such as its item sets or its abilities.
const MAX_CHOICES: u32 = 1000;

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
