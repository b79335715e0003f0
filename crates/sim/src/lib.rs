//! The simulation: state, orders, abilities, pathing and sight. It has no I/O, no clock and no globals.
//!
//! A [`World`] takes commands and steps. Its only outputs are views and an optional trace.

mod abilities;
mod arena;
mod audit;
mod buffs;
mod combat;
mod construction;
mod corpses;
mod creeps;
mod destructables;
mod economy;
mod fire;
mod heroes;
mod host;
mod items;
mod life;
mod mana;
mod movement;
mod orders;
mod pathing;
mod population;
mod saved;
mod skirmish;
mod space;
mod spawn;
mod spells;
mod state;
mod stats;
mod timers;
mod trace;
mod unit;
mod view;
mod world;

pub use host::HostCommand;
pub use population::MAX_UNITS;
pub use saved::{RULES_VERSION, SavedState};
pub use spawn::{Spawn, SpawnError};
pub use spells::Spellbook;
pub use trace::{Candidate, DeathCause, Detail, EndReason, Event, PassedOver, Removal, Searcher};
pub use world::{Setup, World};
