//! The look-up tables that are rebuilt from the state, and the only writers of what they depend on.

mod map;
mod players;
mod units;

pub(crate) use map::Props;

use super::{Spellbook, State, Store, WATCH_PERIOD};
use crate::pathing::Ground;
use crate::space::{Grid, Sight};
use crate::trace::Trace;
use gravefire_base::{ObjectId, PlayerId};
use gravefire_data::rules::UnitType;
use gravefire_data::{Board, Rules};
use gravefire_protocol::{MapChanges, UnitId};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

/// A count of work that queries add to. Only differences mean anything, so a copy starts from zero.
#[derive(Default)]
pub(crate) struct Effort(AtomicU64);

impl Effort {
    pub fn add(&self, work: u64) {
        self.0.fetch_add(work, Ordering::Relaxed);
    }

    pub fn total(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

impl Clone for Effort {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Clone)]
pub(crate) struct Index {
    /// The rules' unit types, in the same order, each copied when it is first needed so that units can share it.
    unit_types: Arc<[OnceLock<Arc<UnitType>>]>,
    pub living: Grid,
    /// Corpses on the ground. Carried ones are found through `carriers`.
    pub corpses: Grid,
    pub props: Props,
    pub ground: Ground,
    /// `None` while there is no fog.
    pub sight: Option<Sight>,
    pub is_daytime: bool,
    /// What views say of the changes to the map. It is made when one is first asked for.
    pub map_changes: OnceLock<Arc<MapChanges>>,
    pub placing: Effort,

    /// How many finished, living units each player has of each type.
    pub census: BTreeMap<(PlayerId, ObjectId), u32>,
    /// Alive or dead.
    pub heroes: BTreeSet<UnitId>,
    // The other sets hold only the living.
    /// Each with the terrain corner that it stands on.
    pub buildings: BTreeMap<UnitId, u32>,
    pub summons: BTreeSet<UnitId>,
    pub unfed: BTreeSet<UnitId>,
    /// Those that are open.
    pub gates: BTreeSet<UnitId>,
    /// Units with anything inside them.
    pub carriers: BTreeSet<UnitId>,
    pub invisible: BTreeSet<UnitId>,
    pub detectors: BTreeSet<UnitId>,
    /// Units that may start a fight or an autocast, by the tick on which they look.
    pub watchers: [BTreeSet<UnitId>; WATCH_PERIOD],

    /// For each player, a bit for each player that it attacks.
    pub enemies: [u32; PlayerId::COUNT],
    /// For each player, a bit for each player whose sight it has, itself included.
    pub sight_sources: [u32; PlayerId::COUNT],
}

impl Store {
    /// The units and what was added to the map are not indexed yet. A new state has none, and loading does it.
    pub(crate) fn new(
        rules: Arc<Rules>,
        board: Arc<Board>,
        spellbook: Arc<Spellbook>,
        state: State,
        fog: bool,
    ) -> Self {
        let terrain = &board.terrain;
        let index = Index {
            unit_types: rules.units.all().iter().map(|_| OnceLock::new()).collect(),
            living: Grid::new(terrain),
            corpses: Grid::new(terrain),
            props: Props::new(&board),
            ground: Ground::new(terrain),
            sight: state.map.has_fog.unwrap_or(fog).then(|| Sight::new(terrain)),
            is_daytime: true,
            map_changes: OnceLock::new(),
            placing: Effort::default(),
            census: BTreeMap::new(),
            heroes: BTreeSet::new(),
            buildings: BTreeMap::new(),
            summons: BTreeSet::new(),
            unfed: BTreeSet::new(),
            gates: BTreeSet::new(),
            carriers: BTreeSet::new(),
            invisible: BTreeSet::new(),
            detectors: BTreeSet::new(),
            watchers: Default::default(),
            enemies: [0; PlayerId::COUNT],
            sight_sources: [0; PlayerId::COUNT],
        };
        let camps = super::camps::find(&rules, &board).into();
        let mut store = Self {
            rules,
            board,
            spellbook,
            camps,
            state,
            index,
            cues: Vec::new(),
            last_cue: 0,
            trace: Trace::default(),
        };
        store.index.is_daytime = store.rules.constants.is_day_at(store.day_time());
        store.index_alliances();
        store
    }

    pub(crate) fn shared_type(&self, kind: ObjectId) -> Option<Arc<UnitType>> {
        let place = self.rules.units.position(kind)?;
        Some(self.index.unit_types[place].get_or_init(|| Arc::new(self.rules.units.all()[place].clone())).clone())
    }
}
