//! The simulation. It has no I/O, no clock and no globals, and knows no particular ability.
//!
//! Three types give three levels of access, and each can do all that the one before can:
//!
//! - a `&`[`Store`] can only be read, through the methods in `query`;
//! - a `&mut `[`Sim`] can also be changed, through the methods in `ops`. Abilities and event handlers get one;
//! - a [`World`] also takes commands, steps, makes views and is saved.
//!
//! The store is a private field of `ops`, so nothing else can write to it.

// Each module may use only those above it. `tests/it/boundaries.rs` in the root package checks that.
mod trace;

mod events;

mod pathing;

mod space;

mod store;

mod query;

mod ops;

mod view;

mod systems;

mod save;

mod audit;

mod world;

pub use events::{Event, EventKind, GameEvent, PlayerInput, Scope, Stacking, Subject, SubscriptionId};
pub use ops::{Action, TargetKind};
pub use ops::{
    Attack, Casting, ChannelTick, EventHandler, Goal, Hit, Holder, MAX_EVENT_DEPTH, MAX_EVENTS_PER_TICK, MAX_OBJECTS,
    Progress, Script, Sim, Spawn, SpawnError, WORK_REACH,
};
pub use query::{KnownUnit, MAX_UNITS, refusal_for};
pub use save::{RULES_VERSION, SavedState};
pub use space::Outline;
pub use store::{ARMOR_TYPES, ATTACK_TYPES, AbilityFlags, STUN, Settings, TIMED_LIFE, TypeChanges};
pub use store::{
    Ability, AbilityInstance, Area, Attachment, Buff, BuffRules, BuffTags, Channel, Contest, CorpseNeed, Damage,
    DamageFlags, DamageType, Detection, Effect, FogModifier, FogState, FollowUp, GivenOrder, InventoryRules, Item,
    ItemId, ItemPlace, Job, JobKind, Loaded, Loader, MissileUse, Modifier, OrderName, Post, Ranking, Registration,
    Sharing, Source, Spellbook, Stat, Stats, Statuses, Store, SummonTerms, Take, Task, TimerId, Unit, UnitField,
    Victim, WeaponField, Worker,
};
pub use store::{ItemTerms, Patronage, Patrons, PlayerTerms, PropTerms, Roles, Ware};
pub use trace::{Candidate, DeathCause, Detail, EndReason, PassedOver, Removal, Searcher, TraceEvent};
pub use view::Sightings;
pub use world::{GameMode, HostCommand, Setup, World};
