//! What a [`Match`] needs of a machine: maps to load, files for its saves and replays, and a network to be hosted on.

pub mod campaign;
mod custom_map;
pub mod files;
pub mod hosting;
mod playable_map;

pub use custom_map::{CustomMap, as_preloads, is_custom};
pub use files::directory::{ListedFile, SaveDirectory};
pub use gravefire_match::{
    About, Difficulty, FORMAT_VERSION, Fight, FightSearch, Input, Lineup, Listing, Match, Replay, Save, Seat,
    StoredKind, Summary, Verdict, ViewStream,
};
pub use playable_map::{LoadError, PlayableMap, find_map, open_data};

#[cfg(test)]
mod tests;
