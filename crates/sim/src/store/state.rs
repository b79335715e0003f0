//! Everything that changes in a match and cannot be worked out from the rest. A save and the hash are the whole of it.

use super::arena::Arena;
use super::item::Items;
use super::map::MapState;
use super::path_queue::PathQueue;
use super::timers::{ScriptTimers, Timers};
use super::{Contest, Economy, Formations, Hashed, Knowledge, Missile, Terms};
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
    pub script_timers: Hashed<ScriptTimers>,
    pub missiles: VecDeque<Missile>,
    pub last_missile: u32,
    /// By when each is due, and then by its id.
    #[serde(default)]
    pub follow_ups: BTreeMap<(Millis, u32), super::FollowUp>,
    pub items: Hashed<Items>,
    pub research: Hashed<BTreeMap<(PlayerId, ObjectId), u32>>,
    /// The life of each destructable that is not as it was placed.
    pub prop_life: Hashed<BTreeMap<u32, f64>>,
    #[serde(default)]
    pub map: Hashed<MapState>,
    pub path_queue: PathQueue,
    #[serde(default)]
    pub formations: Formations,
    pub economy: Economy,
    pub contest: Hashed<Contest>,
    #[serde(default)]
    pub alliances: Hashed<Arc<Alliances>>,
    /// The most that a player may have of a unit type, or research of an upgrade.
    #[serde(default)]
    pub tech_limits: Hashed<BTreeMap<(PlayerId, ObjectId), u32>>,
    /// Rows that work for none of a player's units.
    #[serde(default)]
    pub disabled_abilities: Hashed<BTreeSet<(PlayerId, ObjectId)>>,
    #[serde(default)]
    pub terms: Hashed<Terms>,
    pub knowledge: Hashed<BTreeMap<PlayerId, Knowledge>>,
    /// The camps that had no living creep at the last survey.
    #[serde(default)]
    pub empty_camps: BTreeSet<u32>,
    /// Until when a player sees round a terrain corner from which it was attacked.
    pub glimpses: Hashed<BTreeMap<(PlayerId, u32), Millis>>,
    #[serde(default)]
    pub subscriptions: Hashed<Subscriptions>,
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
            script_timers: Hashed::default(),
            missiles: VecDeque::new(),
            last_missile: 0,
            follow_ups: BTreeMap::new(),
            items: Hashed::default(),
            research: Hashed::default(),
            prop_life: Hashed::default(),
            map: Hashed::default(),
            path_queue: PathQueue::default(),
            formations: Formations::default(),
            economy: Economy::new(terrain),
            contest: Hashed::default(),
            alliances: Hashed::default(),
            tech_limits: Hashed::default(),
            disabled_abilities: Hashed::default(),
            terms: Hashed::default(),
            knowledge: Hashed::default(),
            empty_camps: BTreeSet::new(),
            glimpses: Hashed::default(),
            subscriptions: Hashed::default(),
            events_handled: 0,
            busy: BTreeSet::new(),
            regenerating: BTreeSet::new(),
        }
    }
}
