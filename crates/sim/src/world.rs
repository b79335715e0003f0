//! The simulation as its host sees it: commands in, a tick at a time, and views and saves out.
//!
//! Only these entry points run due timers, and no handler can reach them, so none is ever entered twice.

use crate::events::PlayerInput;
use crate::ops::{Sim, Spawn, SpawnError};
use crate::save::{self, RULES_VERSION, SavedState};
use crate::store::{Spellbook, State, Store};
use crate::trace::{DeathCause, Detail, TraceEvent};
use crate::view::{Changes, Sightings, Tracker};
use crate::{audit, systems};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::{Board, Rules, Skirmish, SkirmishError};
use gravefire_protocol::{Command, Refusal, UnitId, View, Viewer};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What stays the same through a match.
#[derive(Clone)]
pub struct Setup {
    pub rules: Arc<Rules>,
    pub spellbook: Arc<Spellbook>,
    pub board: Arc<Board>,
    pub mode: &'static dyn GameMode,
    pub seed: u64,
    /// Without fog every player sees the whole map.
    pub fog: bool,
}

/// How a contest starts and ends. It keeps its state in [`Contest`](crate::Contest).
pub trait GameMode: Sync {
    fn begin(&self, world: &mut World, skirmish: &Skirmish) -> Result<(), SkirmishError>;

    /// Called four times a second, once what each player knows is up to date.
    fn update(&self, world: &mut World);

    fn surrender(&self, world: &mut World, player: PlayerId);
}

/// What the host of a match may do and a player may not: the set-up, and a scenario's steps. One that names a dead or
/// removed unit does nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum HostCommand {
    Kill(UnitId),
    SetLife(UnitId, f64),
    Stun(UnitId, Millis),
    /// One more level, at once.
    Research(PlayerId, ObjectId),
    /// Construction completes as if its time had run out.
    Finish(UnitId),
    /// Destroys a destructable, by its place in the board's props.
    Fell(u32),
    Experience(UnitId, u32),
    /// A waiting hero comes back at once, near a point.
    Revive(UnitId, Vec2),
    Grant {
        player: PlayerId,
        gold: u32,
        lumber: u32,
    },
    /// Lays the game mode's set-up over whatever is there. It does nothing if the skirmish fails its own check, or if
    /// one has begun.
    Begin(Skirmish),
    /// Lays the map's own items on the ground, as a skirmish does by itself.
    LayPlacedItems,
    /// Lets a script hear of something that a player has done.
    Input(PlayerId, PlayerInput),
}

#[derive(Clone)]
pub struct World {
    sim: Sim,
    setup: Setup,
    turns: Vec<UnitId>,
    /// Whatever changes `sim` must tell it, by [`Self::sim_mut`].
    tracker: Tracker,
}

impl std::ops::Deref for World {
    type Target = Sim;

    fn deref(&self) -> &Sim {
        &self.sim
    }
}

impl std::ops::DerefMut for World {
    fn deref_mut(&mut self) -> &mut Sim {
        self.sim_mut()
    }
}

impl Setup {
    fn store(&self, state: State) -> Store {
        Store::new(self.rules.clone(), self.board.clone(), self.spellbook.clone(), state, self.fog)
    }
}

impl Sim {
    /// Makes [`World::hash`] of [`World::state_hash`].
    pub fn hash_with_script(&self, own: u64) -> u64 {
        self.any_script().map_or(own, |script| xxhash_rust::xxh3::xxh3_64_with_seed(&script.state(), own))
    }

    /// Brings what each player knows up to date now, and not at the next quarter second.
    pub fn survey(&mut self) {
        systems::survey(self);
    }

    /// Lets a player know of a building wherever it is.
    pub fn reveal(&mut self, player: PlayerId, building: UnitId) {
        systems::reveal(self, player, building);
    }
}

impl World {
    /// The board's scenery, with no units on it.
    pub fn new(setup: Setup) -> Self {
        let mut store = setup.store(State::new(setup.seed, &setup.board.terrain));
        store.index_props();
        let mut sim = Sim::new(store);
        sim.apply_map_tech();
        Self::of(sim, setup)
    }

    fn of(sim: Sim, setup: Setup) -> Self {
        Self { sim, setup, turns: Vec::new(), tracker: Tracker::default() }
    }

    #[inline]
    fn sim_mut(&mut self) -> &mut Sim {
        self.tracker.is_current = false;
        &mut self.sim
    }

    /// The start of a contest, as the game mode sets it up.
    pub fn skirmish(setup: Setup, skirmish: &Skirmish) -> Result<Self, SkirmishError> {
        let mut world = Self::new(setup);
        world.enter(|world| world.setup.mode.begin(world, skirmish)).map(|()| world)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Advances the world by one [`STEP`](gravefire_base::STEP).
    pub fn step(&mut self) {
        systems::start_tick(&mut self.sim, &mut self.turns);
        if self.time().0.is_multiple_of(systems::SURVEY_PERIOD.0) {
            self.setup.mode.update(self);
        }
        systems::finish_tick(self.sim_mut());
    }

    /// Does something between two ticks. Whatever it starts that takes no time has also ended when this returns.
    pub fn enter<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let result = work(self);
        systems::run_due_timers(self.sim_mut());
        result
    }

    /// Carries out a player's command at once. The player is also told of a refusal, in its view.
    pub fn command(&mut self, player: PlayerId, command: &Command) -> Result<(), Refusal> {
        self.enter(|world| match command {
            _ if !player.is_valid() => Err(Refusal::OutOfMatch),
            Command::Surrender => {
                world.setup.mode.surrender(world, player);
                Ok(())
            }
            _ => world.sim_mut().command(player, command),
        })
    }

    pub fn spawn(&mut self, spawn: &Spawn) -> Result<UnitId, SpawnError> {
        self.enter(|world| world.create_unit(spawn))
    }

    pub fn host(&mut self, command: &HostCommand) {
        self.enter(|world| match *command {
            HostCommand::Kill(id) => world.kill(id, DeathCause::Host),
            HostCommand::SetLife(id, life) if life.is_finite() => world.set_life(id, life),
            HostCommand::Stun(id, length) => world.stun(id, length),
            HostCommand::Research(player, upgrade) => world.research(player, upgrade),
            HostCommand::Finish(id) => world.finish_construction(id),
            HostCommand::Fell(prop) => world.damage_prop(prop, f64::INFINITY),
            HostCommand::Experience(id, amount) => world.add_experience(id, amount),
            HostCommand::Revive(id, at) if world.board.terrain.contains(at) => _ = world.revive_hero(id, at),
            HostCommand::Grant { player, gold, lumber } => world.grant(player, gold, lumber),
            HostCommand::Begin(ref skirmish) if world.sides().is_empty() => _ = world.setup.mode.begin(world, skirmish),
            HostCommand::LayPlacedItems => world.create_placed_items(),
            HostCommand::Input(player, ref input) if player.is_valid() => world.announce_input(player, input),
            HostCommand::SetLife(..) | HostCommand::Revive(..) | HostCommand::Begin(_) | HostCommand::Input(..) => {}
        });
    }

    /// The cues in it are those since the last tick whose sequence number is above `after_cue`.
    pub fn view(&self, viewer: Viewer, after_cue: u64) -> View {
        let mut view = self.make_view(viewer, after_cue);
        if let Some(script) = self.any_script() {
            view.screen = script.screen(self, viewer);
        }
        view
    }

    /// Notes what has changed since the last call, for the [`ViewFeed`](crate::ViewFeed)s of these viewers and for the
    /// hash. It changes nothing in the match.
    pub fn changes(&mut self, viewers: impl IntoIterator<Item = Viewer>) -> Changes<'_> {
        self.tracker.catch_up(&mut self.sim, viewers)
    }

    /// Which of these players' views hold each thing of the all-seeing one.
    pub fn sightings(&self, players: &[PlayerId], after_cue: u64) -> Sightings {
        self.make_sightings(players, after_cue)
    }

    pub fn set_trace_detail(&mut self, detail: Detail) {
        self.sim.set_trace_detail(detail);
    }

    /// The trace since the last call, oldest first.
    pub fn take_events(&mut self) -> Vec<(Millis, TraceEvent)> {
        self.sim.take_trace()
    }

    /// The whole state as bytes, less a script's. They suit only the same build and the same [`Setup`].
    pub fn snapshot(&self) -> Vec<u8> {
        postcard::to_stdvec(&self.state).expect("plain data always serialises into a vector")
    }

    /// Goes on from a [`Self::snapshot`] exactly as the world that made it would.
    pub fn restore(setup: Setup, snapshot: &[u8]) -> Result<Self, String> {
        Self::resume(setup, postcard::from_bytes(snapshot).map_err(|error| error.to_string())?, RULES_VERSION)
    }

    pub fn hash(&self) -> u64 {
        self.hash_with_script(self.state_hash())
    }

    /// The hash of all but a script's state, from every field.
    pub fn state_hash(&self) -> u64 {
        self.state.whole_hash()
    }

    /// The whole state, for a format that writes the names of fields.
    pub fn saved_state(&self) -> &impl Serialize {
        &self.state
    }

    /// Goes on from a state that was saved under `rules_version`, or says why it is not one that a world can be in.
    /// Under the same version it goes on exactly as the saved world would.
    pub fn resume(setup: Setup, SavedState(state): SavedState, rules_version: u32) -> Result<Self, String> {
        if !setup.board.passive_players.iter().all(|player| player.is_valid()) {
            return Err("a passive player does not exist".into());
        }
        let sim = save::load(state, rules_version, |state| setup.store(state))?;
        Ok(Self::of(sim, setup))
    }

    /// Names the first broken invariant, for a match in which nothing has overruled the ordinary rules.
    pub fn audit(&self) -> Result<(), String> {
        self.audit_structure()?;
        audit::audit_ordinary_play(self).map_err(|broken| format!("at {} s, {broken}", self.time().seconds()))
    }

    /// The same for what must hold whatever a script does.
    pub fn audit_structure(&self) -> Result<(), String> {
        audit::audit(self)
    }
}
