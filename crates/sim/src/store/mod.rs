//! All the data of a match: its rules, one plain state, and indexes that are rebuilt from the two.
//!
//! The fields of a unit that an index depends on are private to this module, and `index` keeps them in step.

mod ability;
mod arena;
mod buff;
mod camps;
mod cast;
mod damage;
mod economy;
mod follow_up;
mod formation;
mod hash;
mod hashed;
mod index;
mod instance;
mod item;
mod journey;
mod knowledge;
mod loader;
mod map;
mod overrides;
mod path_queue;
mod players;
mod registration;
mod roles;
mod settings;
mod spellbook;
mod state;
mod stats;
mod task;
mod terms;
mod timers;
mod unit;

pub(crate) use ability::HookPoints;
pub use ability::{Ability, BuffRules, Channel, CorpseNeed, InventoryRules, MissileUse, Ranking, Sharing, Take};
pub(crate) use arena::{MovementMut, Written};
pub use buff::{Buff, BuffTags, STUN, Statuses, TIMED_LIFE};
pub(crate) use buff::{SLEEP, StatusCounts};
pub(crate) use camps::{PlacedCamp, nearest as nearest_camp};
pub(crate) use cast::{Cast, CastOrder, Origin, Phase, Reservation};
pub(crate) use damage::Missile;
pub use damage::{Damage, DamageFlags, DamageType};
pub(crate) use economy::{Account, AttackWarning, Economy, Making, MineState, OpenMine, QueueEntry, Rally, Site};
pub use economy::{Job, JobKind, Post, Worker};
pub use follow_up::FollowUp;
pub(crate) use formation::{Formation, Formations, March, Marcher, Station};
pub(crate) use gravefire_base::Digest;
pub(crate) use hash::Digests;
pub(crate) use hashed::Hashed;
pub(crate) use index::Index;
pub use instance::{AbilityInstance, Source};
pub(crate) use item::Inventory;
pub use item::{Item, ItemId, ItemPlace};
pub(crate) use journey::Journey;
pub(crate) use knowledge::Knowledge;
pub use loader::{Loaded, Loader};
pub use map::{Area, Attachment, Detection, Effect, FogModifier, FogState};
pub(crate) use map::{MadeProp, MapState, Reveal};
pub(crate) use overrides::TypeRef;
pub use overrides::{UnitField, WeaponField};
pub(crate) use path_queue::{PathKey, WaitingSearch};
pub use players::Contest;
pub use registration::{OrderName, Registration};
pub use roles::{Patronage, Patrons, Roles};
pub use settings::{ARMOR_TYPES, ATTACK_TYPES, AbilityFlags, Settings, TypeChanges};
pub use spellbook::Spellbook;
pub(crate) use spellbook::{Level, Spell};
pub(crate) use state::State;
pub(crate) use stats::Totals;
pub use stats::{Modifier, Stat, Stats};
pub(crate) use task::{Activity, Fight, ItemOrder, QueuedTask};
pub use task::{GivenOrder, Task, Victim};
pub(crate) use terms::Terms;
pub use terms::{ItemTerms, PlayerTerms, PropTerms, Ware};
pub use timers::TimerId;
pub(crate) use timers::{ScriptTimer, Timer, TimerKind};
pub(crate) use unit::{Construction, Gesture, GestureKind, Guard, Mana, Mood, Place, Summon};
pub use unit::{SummonTerms, Unit};

use crate::trace::{Trace, TraceEvent};
use gravefire_base::{Millis, PlayerId};
use gravefire_data::{Board, Rules};
use gravefire_protocol::Cue;
use std::sync::Arc;

/// A unit looks round for enemies and corpses once in this many ticks.
pub(crate) const WATCH_PERIOD: usize = 8;

#[derive(Clone)]
pub struct Store {
    pub(crate) rules: Arc<Rules>,
    pub(crate) board: Arc<Board>,
    pub(crate) spellbook: Arc<Spellbook>,
    /// Made from the rules and the board. A camp is known by its place here.
    pub(crate) camps: Arc<[PlacedCamp]>,
    pub(crate) state: State,
    /// No result may depend on its history, since a loaded match builds it afresh.
    pub(crate) index: Index,

    // Outputs, which are not saved.
    pub(crate) cues: Vec<PendingCue>,
    pub(crate) last_cue: u64,
    pub(crate) trace: Trace,
}

#[derive(Debug, Clone)]
pub(crate) struct PendingCue {
    pub time: Millis,
    /// With none, it is for all who see the place.
    pub only_for: Option<PlayerId>,
    pub cue: Cue,
}

impl Store {
    pub(crate) fn record(&mut self, event: impl FnOnce() -> TraceEvent) {
        if self.trace.detail != crate::trace::Detail::Nothing {
            self.trace.events.push((self.state.time, event()));
        }
    }
}
