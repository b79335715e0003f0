//! Everything that changes in a match and cannot be worked out from the rest. A save and the hash are the whole of it.

use super::arena::Arena;
use super::item::Items;
use super::map::MapState;
use super::path_queue::PathQueue;
use super::timers::{ScriptTimers, Timers};
use super::{Contest, Economy, Formations, Knowledge, Missile, Terms};
use crate::events::Subscriptions;
use gravefire_base::{Millis, ObjectId, PlayerId, Random};
use gravefire_data::Terrain;
use gravefire_protocol::{Alliances, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct State {
    pub time: Millis,
    pub random: Random,
    pub units: Arena,
    pub timers: Timers,
    #[serde(default)]
    pub script_timers: ScriptTimers,
    pub missiles: VecDeque<Missile>,
    pub last_missile: u32,
    /// By when each is due, and then by its id.
    #[serde(default)]
    pub follow_ups: BTreeMap<(Millis, u32), super::FollowUp>,
    pub items: Items,
    pub research: BTreeMap<(PlayerId, ObjectId), u32>,
    /// The life of each destructable that is not as it was placed.
    pub prop_life: BTreeMap<u32, f64>,
    #[serde(default)]
    pub map: MapState,
    pub path_queue: PathQueue,
    #[serde(default)]
    pub formations: Formations,
    pub economy: Economy,
    pub contest: Contest,
    #[serde(default)]
    pub alliances: Arc<Alliances>,
    /// The most that a player may have of a unit type, or research of an upgrade.
    #[serde(default)]
    pub tech_limits: BTreeMap<(PlayerId, ObjectId), u32>,
    /// Rows that work for none of a player's units.
    #[serde(default)]
    pub disabled_abilities: BTreeSet<(PlayerId, ObjectId)>,
    #[serde(default)]
    pub terms: Terms,
    pub knowledge: BTreeMap<PlayerId, Knowledge>,
    /// The camps that had no living creep at the last survey.
    #[serde(default)]
    pub empty_camps: BTreeSet<u32>,
    /// Until when a player sees round a terrain corner from which it was attacked.
    pub glimpses: BTreeMap<(PlayerId, u32), Millis>,
    #[serde(default)]
    pub subscriptions: Subscriptions,
    /// How many handlers have been called since the last tick ended.
    #[serde(default)]
    pub events_handled: u32,

    // A unit leaves these two sets only when it is next visited, so they cannot be rebuilt exactly.
    /// Units that are walking, fighting or casting. The sets keep a tick from visiting anyone else.
    pub busy: BTreeSet<UnitId>,
    /// Units whose life changes by itself: regeneration and construction.
    #[serde(rename = "growing")]
    pub regenerating: BTreeSet<UnitId>,
}

impl State {
    pub fn new(seed: u64, terrain: &Terrain) -> Self {
        Self {
            time: Millis::ZERO,
            random: Random::new(seed),
            units: Arena::default(),
            timers: Timers::default(),
            script_timers: ScriptTimers::default(),
            missiles: VecDeque::new(),
            last_missile: 0,
            follow_ups: BTreeMap::new(),
            items: Items::default(),
            research: BTreeMap::new(),
            prop_life: BTreeMap::new(),
            map: MapState::default(),
            path_queue: PathQueue::default(),
            formations: Formations::default(),
            economy: Economy::new(terrain),
            contest: Contest::default(),
            alliances: Arc::default(),
            tech_limits: BTreeMap::new(),
            disabled_abilities: BTreeSet::new(),
            terms: Terms::default(),
            knowledge: BTreeMap::new(),
            empty_camps: BTreeSet::new(),
            glimpses: BTreeMap::new(),
            subscriptions: Subscriptions::default(),
            events_handled: 0,
            busy: BTreeSet::new(),
            regenerating: BTreeSet::new(),
        }
    }
}
