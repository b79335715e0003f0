//! A match on the network, from its lobby to its end. `docs/hosting.md` is the manual.

mod admission;
mod autosaver;
mod bot_client;
mod client;
mod fingerprint;
mod joining;
mod pace;
mod play;
mod saved_seats;
mod slots;
mod transfers;

pub use autosaver::Autosaver;
pub use bot_client::BotClient;
pub use fingerprint::fingerprint;
pub use joining::{JoinTarget, MapFinder, OfferedMapError, accept};
pub use saved_seats::{free_seat, seat_holders};
pub use slots::new_lobby;

use crate::files::{PreloadWatcher, is_local_map};
use crate::{CustomMap, Difficulty, Match, PlayableMap, Save};
use client::RemoteClient;
use gravefire_base::PlayerId;
use gravefire_data::FileStack;
use gravefire_data::map::Map;
use gravefire_formats::FileError;
use gravefire_net::{
    Fingerprint, Listener, ListenerEvent, Lobby, MatchInfo, Occupant, PeerId, Phase, Socket, Text, Ticket, ToClient,
    secret_number,
};
use saved_seats::Seats;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long the socket may go unread.
const POLL_PERIOD: Duration = Duration::from_millis(5);
/// How long a finished match stays open for its end screen and chat.
const OPEN_AFTER_END: Duration = Duration::from_secs(120);

pub struct HostOptions {
    /// Empty for none.
    pub password: String,
    pub observers: usize,
    /// Game seconds in a second.
    pub speed: f32,
    /// How long a match that has begun may go with no undefeated person at it. With none, it waits for ever.
    pub idle_limit: Option<Duration>,
    /// With none, nothing is written to disk.
    pub autosaver: Option<Autosaver>,
}

impl Default for HostOptions {
    fn default() -> Self {
        Self { password: String::new(), observers: 8, speed: 1.0, idle_limit: None, autosaver: None }
    }
}

/// How a new lobby begins.
#[derive(Debug, Clone, Default)]
pub struct LobbyOptions {
    /// Any slots past this many are closed. A custom map's own computers do not count.
    pub players: Option<usize>,
    /// They take the last of the others.
    pub computers: Vec<Difficulty>,
    pub seed: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub enum HostingError {
    #[error("{map} has room for {slots} players, and {wanted} are needed")]
    TooFewSlots { map: Text, slots: usize, wanted: usize },
    #[error("{computers} computers are too many for {players} players")]
    TooManyComputers { computers: usize, players: usize },
    #[error(transparent)]
    File(#[from] FileError),
}

enum ServerState {
    Lobby { playable: Box<PlayableMap>, seed: u64 },
    Started(Box<Match>),
}

pub struct Server {
    listener: Listener,
    options: HostOptions,
    match_info: MatchInfo,
    fingerprint: Fingerprint,
    offered: Option<transfers::OfferedFile>,
    /// For each person, what the script has written for them.
    watchers: BTreeMap<PlayerId, PreloadWatcher>,
    until_script_files: Duration,
    state: ServerState,
    clients: BTreeMap<PeerId, RemoteClient>,
    /// By name: one for each member, and for each absent player.
    tickets: BTreeMap<Text, Ticket>,
    lobby: Lobby,
    /// The lobby as the members last heard of it.
    last_sent_lobby: Option<Lobby>,
    /// How many of the script's faults are in the log.
    logged_errors: usize,
    pace: pace::Pace,
    /// For how long the match has been over, or abandoned.
    idle_for: Duration,
}

impl Server {
    /// A lobby for a skirmish or a custom map. Clients look for the map by the last part of `map`.
    pub fn with_lobby(
        socket: impl Socket + 'static,
        playable: PlayableMap,
        map: &Path,
        lobby_options: &LobbyOptions,
        options: HostOptions,
    ) -> Result<Self, HostingError> {
        let name = joining::map_name(&map.to_string_lossy()).into();
        let match_info = MatchInfo { match_id: secret_number(), map: name, offer: None };
        let lobby = slots::arranged_lobby(&playable, &match_info.map, lobby_options)?;
        playable.custom.as_deref().map(CustomMap::compile).transpose()?;
        // Most readers of the log hold a number in 53 bits.
        let seed = lobby_options.seed.unwrap_or_else(|| secret_number() >> 11);
        let (files, state) = (playable.files.clone(), ServerState::Lobby { playable: Box::new(playable), seed });
        let mut server = Self::new(socket, state, match_info, lobby, options);
        server.offer_map(map, &files);
        Ok(server)
    }

    /// A match under way. Whoever comes first takes each of these players that no computer plays.
    pub fn open(
        socket: impl Socket + 'static,
        game: Match,
        map: &str,
        players: &[PlayerId],
        options: HostOptions,
    ) -> Self {
        let lobby = slots::lobby_in(&game, players);
        let match_info = MatchInfo { match_id: secret_number(), map: map.into(), offer: None };
        let watchers = players.iter().map(|&player| (player, PreloadWatcher::from_now_on(&game, player))).collect();
        Self { watchers, ..Self::new(socket, ServerState::Started(Box::new(game)), match_info, lobby, options) }
    }

    /// A saved match. Each seat that was taken is kept for the holder of its ticket.
    pub fn resume(socket: impl Socket + 'static, save: &Save, options: HostOptions) -> Result<Self, HostingError> {
        let (game, seats) = (save.resume()?, Seats::in_save(save)?);
        let players: Vec<PlayerId> = game.world().sides().iter().map(|side| side.player).collect();
        if players.is_empty() {
            return Err(FileError::new(
                &save.summary.about.title,
                "only a save of a skirmish or a custom map can be served",
            )
            .into());
        }
        let map = seats.as_ref().map_or_else(|| joining::map_of_save(save, &game), |seats| seats.map.to_string());
        let mut server = Self::open(socket, game, &map, &players, options);
        // Whatever a save says, only a map is given out.
        let place = save.summary.about.map.as_deref().filter(|place| is_local_map(place)).map(Path::new);
        if let Some(place) = place.filter(|place| Map::open(place).is_ok()) {
            server.offer_map(place, &FileStack::default());
        }
        if let Some(seats) = seats {
            server.match_info.match_id = seats.match_id;
            for seat in seats.taken {
                for slot in server.lobby.slots.iter_mut().filter(|slot| slot.player == seat.player) {
                    slot.occupant = Occupant::Person { name: seat.name.clone(), ready: false, present: false };
                    server.tickets.insert(seat.name.clone(), seat.ticket);
                }
            }
        }
        Ok(server)
    }

    fn new(
        socket: impl Socket + 'static,
        state: ServerState,
        match_info: MatchInfo,
        lobby: Lobby,
        options: HostOptions,
    ) -> Self {
        let (rules, board) = match &state {
            ServerState::Lobby { playable, .. } => (&playable.rules, &playable.board),
            ServerState::Started(game) => (&game.world().setup().rules, &game.world().setup().board),
        };
        let lobby = Lobby { speed: options.speed, ..lobby };
        let listener = Listener::new(socket);
        let (address, password) = (listener.address(), !options.password.is_empty());
        tracing::info!(event = "listening", %address, map = &*match_info.map, password, version = gravefire_net::VERSION);
        Self {
            fingerprint: fingerprint(rules, board),
            offered: None,
            watchers: BTreeMap::new(),
            until_script_files: Duration::ZERO,
            listener,
            options,
            match_info,
            state,
            clients: BTreeMap::new(),
            tickets: BTreeMap::new(),
            lobby,
            last_sent_lobby: None,
            logged_errors: 0,
            pace: pace::Pace::default(),
            idle_for: Duration::ZERO,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// The match, once it has begun.
    pub fn game(&self) -> Option<&Match> {
        if let ServerState::Started(game) = &self.state { Some(game) } else { None }
    }

    /// Reads the socket, plays the ticks that are due after `elapsed`, and writes the socket.
    pub fn poll(&mut self, elapsed: Duration) {
        for event in self.listener.poll(elapsed) {
            match event {
                ListenerEvent::Connected(peer) => drop(self.clients.insert(peer, RemoteClient::default())),
                ListenerEvent::Lost(peer, fault) => self.remove_client(peer, "dropped", &fault.to_string()),
            }
        }
        for peer in self.clients.keys().copied().collect::<Vec<_>>() {
            if let Err(reason) = self.read_from(peer, elapsed) {
                self.dismiss(peer, &reason);
            }
        }
        self.play(elapsed);
        self.send_map(elapsed);
    }

    /// Returns once no save is being written.
    pub fn wait_for_save(&mut self) {
        self.options.autosaver.iter_mut().for_each(Autosaver::wait);
    }

    /// Whether the match is over and everyone has left or had time to, or it has waited long enough for a player.
    pub fn is_finished(&self) -> bool {
        match self.lobby.phase {
            Phase::Over => self.members().next().is_none() || self.idle_for > OPEN_AFTER_END,
            _ => self.options.idle_limit.is_some_and(|idle_limit| self.idle_for > idle_limit),
        }
    }

    /// Serves in real time until it is finished or `stop` is set. A match that is not over is then saved. Called on a
    /// rayon pool, it shares each tick out among the pool's threads.
    pub fn run(mut self, stop: &AtomicBool) -> Result<(), FileError> {
        let mut last = Instant::now();
        while !self.is_finished() && !stop.load(Ordering::Relaxed) {
            let now = Instant::now();
            self.poll(now - std::mem::replace(&mut last, now));
            std::thread::sleep(POLL_PERIOD.saturating_sub(now.elapsed()));
        }
        self.shut_down()
    }

    /// Once a match has begun its clients are not dismissed, so that they go on trying and find it if it is resumed.
    pub fn shut_down(mut self) -> Result<(), FileError> {
        match self.lobby.phase {
            Phase::Gathering => self.broadcast(&ToClient::Dismissed("the host has closed the lobby".into())),
            _ => self.announce("The server is stopping."),
        }
        self.listener.flush();
        let seats = self.seats();
        let kept = match (&mut self.options.autosaver, &mut self.state) {
            (Some(autosaver), ServerState::Started(game)) if self.lobby.phase != Phase::Over => {
                autosaver.finish(game, seats)
            }
            (Some(autosaver), _) => {
                autosaver.wait();
                Ok(())
            }
            _ => Ok(()),
        };
        tracing::info!(event = "stopped");
        kept
    }
}

#[cfg(test)]
mod tests;
