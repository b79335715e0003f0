//! The simulation: state, orders, abilities, pathing and sight. It has no I/O, no clock and no globals.
//!
//! A [`World`] takes commands and steps. Its only outputs are views and an optional trace.

mod abilities;
mod arena;
mod audit;
mod buffs;
mod combat;
mod corpses;
mod creeps;
mod economy;
mod heroes;
mod host;
mod items;
mod life;
mod movement;
mod orders;
mod pathing;
mod population;
mod saved;
mod skirmish;
mod space;
mod spells;
mod state;
mod stats;
mod timers;
mod trace;
mod unit;
mod view;
mod world;

pub use host::{HostCommand, Spawn, SpawnError};
pub use population::MAX_UNITS;
pub use saved::{RULES_VERSION, SavedState};
pub use spells::Spellbook;
pub use trace::{Candidate, DeathCause, Detail, EndReason, Event, PassedOver, Removal, Searcher};
pub use world::{Setup, World};
