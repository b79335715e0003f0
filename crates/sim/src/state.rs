//! Everything that changes in a match, as plain data. Whatever is not here can be rebuilt from it.

use crate::arena::Arena;
use crate::combat::Missile;
use crate::economy::Economy;
use crate::items::Items;
use crate::pathing::PathQueue;
use crate::skirmish::Contest;
use crate::timers::Timers;
use crate::view::Knowledge;
use gravefire_base::{Millis, ObjectId, PlayerId, Random};
use gravefire_data::Terrain;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A unit looks round for enemies and corpses once in this many ticks.
pub(crate) const WATCH_PERIOD: usize = 8;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct State {
    pub time: Millis,
    pub random: Random,
    pub units: Arena,
    pub timers: Timers,
    pub missiles: Vec<Missile>,
    pub last_missile: u32,
    pub items: Items,
    pub research: BTreeMap<(PlayerId, ObjectId), u32>,
    /// The life of each destructable that has lost any, by its place in the board's props.
    pub prop_life: BTreeMap<u32, f64>,
    pub path_queue: PathQueue,
    pub economy: Economy,
    pub contest: Contest,
    /// For each team, under the player that `World::sight_of` gives.
    pub knowledge: BTreeMap<PlayerId, Knowledge>,
    /// Until when a team sees round a terrain corner from which it was attacked.
    pub glimpses: BTreeMap<(PlayerId, u32), Millis>,

    /// Units that are walking, fighting or casting. The sets keep a tick from visiting anyone else.
    pub busy: BTreeSet<UnitId>,
    /// Units whose life changes by itself: regeneration and construction.
    pub growing: BTreeSet<UnitId>,
    /// Units that may start a fight or an autocast, by the tick on which they look.
    pub watchers: [BTreeSet<UnitId>; WATCH_PERIOD],
    /// Living summons.
    pub summons: BTreeSet<UnitId>,
    /// Units with corpses in their hold.
    pub laden: BTreeSet<UnitId>,
}

impl State {
    pub fn new(seed: u64, terrain: &Terrain) -> Self {
        Self {
            time: Millis::ZERO,
            random: Random::new(seed),
            units: Arena::default(),
            timers: Timers::default(),
            missiles: Vec::new(),
            last_missile: 0,
            items: Items::default(),
            research: BTreeMap::new(),
            prop_life: BTreeMap::new(),
            path_queue: PathQueue::default(),
            economy: Economy::new(terrain),
            contest: Contest::default(),
            knowledge: BTreeMap::new(),
            glimpses: BTreeMap::new(),
            busy: BTreeSet::new(),
            growing: BTreeSet::new(),
            watchers: Default::default(),
            summons: BTreeSet::new(),
            laden: BTreeSet::new(),
        }
    }

    pub fn watchers_with(&mut self, id: UnitId) -> &mut BTreeSet<UnitId> {
        &mut self.watchers[id.serial as usize % WATCH_PERIOD]
    }
}
