//! The only writers of a match.
//!
//! Every operation is safe to call from an event handler, and does nothing when given a stale id. Each follows one
//! rule: write, then notify, then read again. Most write inside [`Sim::atomically`], which holds their events back
//! until the world is whole.

mod abilities;
mod aggro;
mod attack;
mod buffs;
mod casting;
mod containment;
mod cues;
mod damage;
mod death;
mod dispatch;
mod economy;
mod fog;
mod follow_ups;
mod formation;
mod heroes;
mod hooks;
mod illusions;
mod items;
mod levels;
mod life;
mod loot;
mod map;
mod marks;
mod missiles;
mod movement;
mod orders;
mod players;
mod props;
mod reincarnation;
mod script;
mod settings;
mod spawn;
mod spread;
mod summons;
mod terms;
mod tick;
mod timers;
mod units;

pub use dispatch::{EventHandler, MAX_EVENT_DEPTH, MAX_EVENTS_PER_TICK};
pub use economy::WORK_REACH;
pub use hooks::{Attack, Casting, ChannelTick, Hit, Holder};
pub(crate) use movement::{Cruise, Manner, WalkPlan, WalkScratch};
pub use movement::{Goal, Progress};
pub use orders::{Action, TargetKind};
pub use script::Script;
pub use spawn::{Spawn, SpawnError};

use crate::store::{MovementMut, Store, Unit};
use gravefire_protocol::UnitId;

/// How many items a world may hold, and as many effects, timers, fog modifiers, subscriptions and new destructables.
pub const MAX_OBJECTS: usize = 100_000;

/// A match that can be changed. It can be read as a [`Store`], but never hands out a mutable one.
#[derive(Clone)]
pub struct Sim {
    store: Store,
    dispatch: dispatch::Dispatch,
    script: Option<Box<dyn Script>>,
    walk_scratch: WalkScratch,
}

impl std::ops::Deref for Sim {
    type Target = Store;

    #[inline]
    fn deref(&self) -> &Store {
        &self.store
    }
}

impl Sim {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, dispatch: dispatch::Dispatch::default(), script: None, walk_scratch: WalkScratch::default() }
    }

    #[inline]
    fn unit_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.store.state.units.get_mut(id)
    }

    #[inline]
    fn movement_mut(&mut self, id: UnitId) -> Option<MovementMut<'_>> {
        self.store.state.units.movement_mut(id)
    }

    #[inline]
    fn edit_movement(&mut self, id: UnitId, change: impl FnOnce(MovementMut<'_>)) {
        if let Some(movement) = self.movement_mut(id) {
            change(movement);
        }
    }

    #[inline]
    fn living_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.unit_mut(id).filter(|unit| unit.is_alive())
    }

    #[inline]
    fn edit(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.unit_mut(id) {
            change(unit);
        }
    }

    /// The match's own stream. Drawing from any other would make copies of the match differ.
    pub fn random(&mut self) -> &mut gravefire_base::Random {
        &mut self.store.state.random
    }
}
