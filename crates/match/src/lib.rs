//! A match: its seats, the log of what was asked of it, and each seat's stream of views.
//!
//! A client gets only encoded updates and gives only commands, even when it is in the same process. Nothing here
//! touches a file or a socket: saves and replays are bytes, and `server` puts them on disk. Nothing here starts a
//! thread either, but a match that is called from a rayon pool shares its work out on it, with the same results.

mod computers;
pub mod format;
mod lineup;
mod replay;
mod save;
mod scripted;
mod stream;

pub use format::{About, FORMAT_VERSION, Listing, StoredKind, Summary};
pub use gravefire_bot::Difficulty;
pub use lineup::Lineup;
pub use replay::{Fight, FightSearch, Replay, Verdict};
pub use save::Save;
pub use stream::ViewStream;

use gravefire_base::{Millis, PlayerId};
use gravefire_bot::Bot;
use gravefire_formats::map::MapStrings;
use gravefire_natives::{Machine, Options};
use gravefire_protocol::{Command, Encoder, Fidelity, Order, PingLimit, Refusal, Target, UnitId, Viewer};
use gravefire_sim::{Detail, HostCommand, Setup, Spawn, SpawnError, TraceEvent, World};
use std::collections::BTreeMap;

/// One viewer's connection to a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seat(usize);

/// Anything from outside that changes a world. With the [`Setup`], the log of these decides the whole match.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Input {
    Spawn(Spawn),
    Host(HostCommand),
    Player(PlayerId, Command),
}

#[derive(Clone)]
pub struct Match {
    world: World,
    computers: Vec<Bot>,
    connections: Vec<ViewStream>,
    log: Vec<(Millis, Input)>,
    recording: replay::Recording,
    stored_setup: format::SetupCache,
    lineup: Option<Lineup>,
    ping_limits: BTreeMap<PlayerId, PingLimit>,
}

impl From<World> for Match {
    fn from(world: World) -> Self {
        let (computers, connections, log, recording, stored_setup, ping_limits) = Default::default();
        Self { world, computers, connections, log, recording, stored_setup, lineup: None, ping_limits }
    }
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        World::new(setup).into()
    }

    /// Runs a map's script up to the end of its `main`. It is not in the log, so it must come before any recording.
    pub fn start_script(&mut self, machine: Machine, strings: MapStrings, options: &Options) {
        self.world.enter(|world| gravefire_natives::start(world, machine, strings, options));
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn log(&self) -> &[(Millis, Input)] {
        &self.log
    }

    pub fn step(&mut self) {
        self.write_replay_in_background();
        self.let_computers_think();
        self.world.step();
        self.record_tick();
        if let Some(warning) = self.world.take_warning() {
            tracing::warn!("{warning}");
        }
    }

    /// A seat may be taken at any time: its first update is the whole of the present.
    pub fn connect(&mut self, viewer: Viewer) -> Seat {
        self.connections.push(ViewStream::new(viewer, Fidelity::Exact));
        Seat(self.connections.len() - 1)
    }

    /// What has changed for a seat since its last update. Cues are missed unless this is called after every step.
    pub fn update(&mut self, seat: Seat) -> Vec<u8> {
        stream::encode_all(&mut self.world, vec![&mut self.connections[seat.0]], Encoder::encode_update).swap_remove(0)
    }

    /// [`Self::update`] for every seat at once, in the order in which they were taken.
    pub fn update_all(&mut self) -> Vec<Vec<u8>> {
        stream::encode_all(&mut self.world, self.connections.iter_mut().collect(), Encoder::encode_update)
    }

    /// From now on a seat's updates say which corpses these casters would use. It changes nothing in the match, so it
    /// is not logged.
    pub fn preview_corpses(&mut self, seat: Seat, casters: &[UnitId]) {
        self.connections[seat.0].preview_corpses(casters.to_vec());
    }

    /// A command from a seat's player. An all-seeing seat only watches.
    pub fn submit(&mut self, seat: Seat, command: Command) {
        if let Some(player) = self.connections[seat.0].viewer().player() {
            self.command_for(player, command);
        }
    }

    /// For the host: a command as if the player had given it.
    pub fn command_for(&mut self, player: PlayerId, command: Command) {
        _ = self.try_command(player, command);
    }

    /// [`Self::command_for`], with the refusal that the player is told of.
    pub fn try_command(&mut self, player: PlayerId, command: Command) -> Result<(), Refusal> {
        // No replay can hold a NaN, so one in the log would end the recording.
        if let Command::Build { at, .. }
        | Command::Ping { at }
        | Command::Order { order: Order { target: Some(Target::Point(at)), .. }, .. } = &command
            && (at.x.is_nan() || at.y.is_nan())
        {
            return Err(Refusal::OffMap);
        }
        if matches!(&command, Command::Report(report) if !report.is_within_limits()) {
            return Err(Refusal::BadData);
        }
        // One too many is not logged either, so that a flood of them does not swell the replay.
        if matches!(command, Command::Ping { .. })
            && !self.ping_limits.entry(player).or_default().spend(self.world.time())
        {
            return Err(Refusal::NotNow);
        }
        let verdict = self.world.command(player, &command);
        self.log.push((self.world.time(), Input::Player(player, command)));
        verdict
    }

    pub fn host(&mut self, command: HostCommand) {
        self.world.host(&command);
        self.log.push((self.world.time(), Input::Host(command)));
    }

    pub fn spawn(&mut self, spawn: Spawn) -> Result<UnitId, SpawnError> {
        let id = self.world.spawn(&spawn)?;
        self.log.push((self.world.time(), Input::Spawn(spawn)));
        Ok(id)
    }

    pub fn set_trace_detail(&mut self, detail: Detail) {
        self.world.set_trace_detail(detail);
    }

    pub fn take_events(&mut self) -> Vec<(Millis, TraceEvent)> {
        self.world.take_events()
    }
}
