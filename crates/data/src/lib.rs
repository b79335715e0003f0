//! The file stack, object tables with their origins, typed rules and terrain.

pub mod board;
pub mod economy;
pub mod fire;
pub mod footprint;
pub mod install;
pub mod map;
mod problem;
pub mod rules;
pub mod skirmish;
mod stack;
mod stored;
pub mod tables;
pub mod terrain;

pub use board::Board;
pub use gravefire_formats::stock_tables::ObjectKind;
pub use problem::{Origin, Problem};
pub use rules::Rules;
pub use skirmish::{Contestant, Skirmish, SkirmishError};
pub use stack::FileStack;
pub use tables::Tables;
pub use terrain::Terrain;
