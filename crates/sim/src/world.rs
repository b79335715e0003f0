//! The world and its tick.

use crate::destructables::DestructableIndex;
use crate::pathing::Ground;
use crate::space::{Grid, Sight};
use crate::spells::Spellbook;
use crate::state::{State, WATCH_PERIOD};
use crate::timers::Alarm;
use crate::trace::Trace;
use crate::unit::{Place, Unit};
use crate::view::PendingCue;
use gravefire_base::{Millis, PlayerId, STEP, Vec2};
use gravefire_data::rules::UnitType;
use gravefire_data::{Board, Rules};
use gravefire_protocol::UnitId;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// What stays the same through a match.
#[derive(Clone)]
pub struct Setup {
    pub rules: Arc<Rules>,
    pub spellbook: Arc<Spellbook>,
    pub board: Arc<Board>,
    pub seed: u64,
    /// Without fog every player sees the whole map.
    pub fog: bool,
}

#[derive(Clone)]
pub struct World {
    pub(crate) setup: Setup,
    pub(crate) state: State,

    // Caches. No result may depend on the history of one, since a restored world builds them afresh.
    pub(crate) living: Grid,
    /// Corpses on the ground. Carried ones are found through `State::laden`.
    pub(crate) fallen: Grid,
    pub(crate) destructables: Arc<DestructableIndex>,
    pub(crate) ground: Ground,
    pub(crate) sight: Option<Sight>,
    /// How many finished, living units each player has of each kind.
    pub(crate) census: BTreeMap<(PlayerId, u32), u32>,
    /// Living heroes.
    pub(crate) heroes: BTreeSet<UnitId>,
    /// For each player, a bit for each of its enemies.
    pub(crate) enemies: [u32; PlayerId::COUNT],
    /// For each player, the lowest number on its team.
    pub(crate) first_ally: [PlayerId; PlayerId::COUNT],
    pub(crate) daytime: bool,
    pub(crate) scratch: Scratch,

    // Outputs.
    pub(crate) cues: Vec<PendingCue>,
    pub(crate) last_cue: u64,
    pub(crate) trace: Trace,
}

/// Buffers kept between ticks so that a tick need not allocate.
#[derive(Clone, Default)]
pub(crate) struct Scratch {
    turn_order: Vec<UnitId>,
    pub obstacles: Vec<crate::movement::Obstacle>,
}

impl World {
    /// The board's scenery, with no units on it.
    pub fn new(setup: Setup) -> Self {
        let state = State::new(setup.seed, &setup.board.terrain);
        Self::around(setup, state)
    }

    /// The whole state as bytes. They suit only the same build and the same [`Setup`].
    pub fn snapshot(&self) -> Vec<u8> {
        postcard::to_stdvec(&self.state).expect("plain data always serialises into a vector")
    }

    /// Goes on from a [`Self::snapshot`] exactly as the world that made it would.
    pub fn restore(setup: Setup, snapshot: &[u8]) -> Result<Self, postcard::Error> {
        Ok(Self::around(setup, postcard::from_bytes(snapshot)?))
    }

    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.snapshot())
    }

    pub(crate) fn around(setup: Setup, state: State) -> Self {
        let board = &setup.board;
        let mut world = Self {
            living: Grid::new(&board.terrain),
            fallen: Grid::new(&board.terrain),
            destructables: Arc::new(DestructableIndex::new(board)),
            ground: Ground::new(&board.terrain),
            sight: setup.fog.then(|| Sight::new(&board.terrain)),
            census: BTreeMap::new(),
            heroes: BTreeSet::new(),
            enemies: [0; PlayerId::COUNT],
            first_ally: [PlayerId(0); PlayerId::COUNT],
            daytime: true,
            scratch: Scratch::default(),
            cues: Vec::new(),
            last_cue: 0,
            trace: Trace::default(),
            setup,
            state,
        };
        world.daytime = world.is_daytime();
        world.index_teams();
        world.index_props();
        world.state.glimpses.clone().into_keys().for_each(|key| world.index_glimpse(key, true));
        for id in world.state.units.iter().map(|unit| unit.id).collect::<Vec<_>>() {
            world.index(id);
        }
        world
    }

    pub fn time(&self) -> Millis {
        self.state.time
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Advances the world by one [`STEP`].
    pub fn step(&mut self) {
        self.forget_old_cues();
        self.state.time += STEP;
        if self.daytime != self.is_daytime() {
            self.daytime = !self.daytime;
            self.refresh_all_sight();
        }
        self.ring_alarms();
        self.for_each_in(|state| &state.growing, Self::grow);
        self.fly_missiles();
        self.for_each_in(|state| &state.busy, Self::act);
        self.for_each_in(|state| &state.watchers[(state.time.0 / STEP.0) as usize % WATCH_PERIOD], Self::watch);
        self.step_economy();
        self.step_skirmish();
        self.serve_path_searches();
        // Whatever began in this tick and takes no time also ends in it.
        self.ring_alarms();
    }

    pub(crate) fn ring_alarms(&mut self) {
        while let Some((due, alarm)) = self.state.timers.take_due(self.state.time) {
            match alarm {
                Alarm::StageEnds(id) => self.end_stage(id, due),
                Alarm::BuffEnds(id, buff) => self.expire_buff(id, buff),
                Alarm::Pulse(id, row) => self.pulse(id, row, due),
                Alarm::Guard(id) => self.take_stock(id, due),
            }
        }
    }

    /// Visits a set's members oldest first, passing over any that an earlier visit killed.
    fn for_each_in(&mut self, set: impl Fn(&State) -> &BTreeSet<UnitId>, visit: impl Fn(&mut Self, UnitId)) {
        let mut turn_order = std::mem::take(&mut self.scratch.turn_order);
        turn_order.extend(set(&self.state));
        for id in turn_order.drain(..) {
            if self.state.units.living(id).is_some() {
                visit(self, id);
            }
        }
        self.scratch.turn_order = turn_order;
    }

    fn is_daytime(&self) -> bool {
        self.setup.rules.constants.is_day_at(self.state.time)
    }

    #[inline]
    pub(crate) fn type_of(&self, unit: &Unit) -> &UnitType {
        &self.setup.rules.units.all()[unit.kind as usize]
    }

    /// The unit itself, or the holder that stands in for it on the map (W1).
    #[inline]
    pub(crate) fn outermost<'a>(&'a self, unit: &'a Unit) -> &'a Unit {
        unit.holder().map_or(unit, |holder| &self.state.units[holder])
    }

    #[inline]
    pub(crate) fn position(&self, unit: &Unit) -> Vec2 {
        match self.outermost(unit).place {
            Place::Ground(position) => position,
            Place::Held(_) => unreachable!("only the living hold, and only the dead are held"),
        }
    }

    #[inline]
    pub(crate) fn are_enemies(&self, one: PlayerId, other: PlayerId) -> bool {
        self.enemies[one.index()] >> other.0 & 1 == 1
    }
}
