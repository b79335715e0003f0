//! The one spell system. An ability (see `abilities`) says what is special about it, and the rest happens here.

mod ability;
mod book;
mod cast;
mod channel;
mod check;
mod loader;
mod order;
mod passive;
mod release;
mod summon;
mod target;
mod tech;

pub(crate) use ability::{Ability, Casting, Channel, Registration, Sharing};
pub use book::Spellbook;
pub(crate) use book::{Level, Spell};
pub(crate) use cast::{Cast, CastOrder, Phase};
pub(crate) use loader::{Loaded, Loader};
pub(crate) use summon::{Bond, Summon};

use crate::timers::Timer;
use gravefire_base::{Millis, ObjectId};
use serde::{Deserialize, Serialize};

/// One level of one row, for a buff or a missile that outlasts its casting.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub row: ObjectId,
    pub level: u32,
}

/// A unit's own state for one of its ability rows.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct KnownSpell {
    pub row: ObjectId,
    /// As a hero has learned it, before what research adds.
    pub level: u32,
    /// It works only while such an item is carried. It is kept meanwhile, so that dropping one ends no cooldown.
    pub from_item: bool,
    /// When the cooldown ends.
    pub ready_at: Millis,
    /// For a passive ability that acts at intervals, while it works.
    pub pulse: Option<Timer>,
}

impl KnownSpell {
    pub fn new(row: ObjectId) -> Self {
        Self { row, level: 1, from_item: false, ready_at: Millis::ZERO, pulse: None }
    }
}
