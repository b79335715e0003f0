//! A match on the network, from its lobby to its end. `docs/hosting.md` is the manual.

mod autopilot;
mod door;
mod fingerprint;
mod guest;
mod keeper;
mod play;
mod seating;
mod visit;

pub use autopilot::Autopilot;
pub use fingerprint::fingerprint;
pub use keeper::Keeper;
pub use visit::{MapNotHere, Trip, offered_venue};

use crate::{Difficulty, Match, Save, Venue};
use gravefire_base::PlayerId;
use gravefire_formats::FileError;
use gravefire_net::{
    Arrival, Fingerprint, Listener, Lobby, Occupant, Offer, PeerId, Phase, Place, Socket, Text, Ticket, ToClient,
    secret_number,
};
use guest::Guest;
use keeper::Seats;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long the socket may go unread.
const POLL_PERIOD: Duration = Duration::from_millis(5);
/// How long a finished match stays open for its end screen and chat.
const AFTERMATH: Duration = Duration::from_secs(120);

pub struct Hosting {
    /// Empty for none.
    pub password: String,
    pub observers: usize,
    /// Game seconds in a second.
    pub speed: f32,
    /// How long a match that has begun may stand with no player. With none, it waits for ever.
    pub patience: Option<Duration>,
    /// With none, nothing is written to disk.
    pub keeper: Option<Keeper>,
}

impl Default for Hosting {
    fn default() -> Self {
        Self { password: String::new(), observers: 8, speed: 1.0, patience: None, keeper: None }
    }
}

/// How a new lobby begins.
#[derive(Debug, Clone, Default)]
pub struct Arrangement {
    /// Any places past this many are closed.
    pub players: Option<usize>,
    /// They take the last of the others.
    pub computers: Vec<Difficulty>,
    pub seed: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub enum HostingError {
    #[error("{map} has room for {places} players, and {wanted} are needed")]
    TooFewPlaces { map: Text, places: usize, wanted: usize },
    #[error("{computers} computers are too many for {players} players")]
    TooManyComputers { computers: usize, players: usize },
    #[error(transparent)]
    File(#[from] FileError),
}

enum Stage {
    Gathering { venue: Box<Venue>, seed: u64 },
    Begun(Box<Match>),
}

pub struct Server {
    listener: Listener,
    hosting: Hosting,
    offer: Offer,
    fingerprint: Fingerprint,
    stage: Stage,
    guests: BTreeMap<PeerId, Guest>,
    /// By name: one for each member, and for each absent player.
    tickets: BTreeMap<Text, Ticket>,
    lobby: Lobby,
    /// The lobby as the members last heard of it.
    told: Option<Lobby>,
    /// The last cue that each viewer's view held.
    last_cues: BTreeMap<Option<PlayerId>, u64>,
    /// Game time that has passed and not been played.
    due: Duration,
    /// For how long the match has been over, or deserted.
    idle_for: Duration,
}

impl Server {
    /// A lobby for a skirmish. Clients look for the map by the last part of `map`.
    pub fn gather(
        socket: impl Socket + 'static,
        venue: Venue,
        map: &Path,
        arrangement: &Arrangement,
        hosting: Hosting,
    ) -> Result<Self, HostingError> {
        let offer = Offer { match_id: secret_number(), map: visit::map_name(&map.to_string_lossy()).into() };
        let places = seating::new_places(&venue, &offer.map, arrangement)?;
        // Most readers of the log hold a number in 53 bits.
        let seed = arrangement.seed.unwrap_or_else(|| secret_number() >> 11);
        let stage = Stage::Gathering { venue: Box::new(venue), seed };
        Ok(Self::new(socket, stage, offer, places, hosting))
    }

    /// A match under way. Whoever comes first takes each of these players that no computer plays.
    pub fn open(socket: impl Socket + 'static, game: Match, map: &str, players: &[PlayerId], hosting: Hosting) -> Self {
        let places = players.iter().map(|&player| seating::place_in(&game, player)).collect();
        let offer = Offer { match_id: secret_number(), map: map.into() };
        Self::new(socket, Stage::Begun(Box::new(game)), offer, places, hosting)
    }

    /// A saved skirmish. Each seat that was taken is kept for the holder of its ticket.
    pub fn resume(socket: impl Socket + 'static, save: &Save, hosting: Hosting) -> Result<Self, HostingError> {
        let (game, seats) = (save.resume()?, Seats::in_save(save)?);
        let players: Vec<PlayerId> = game.world().sides().iter().map(|side| side.player).collect();
        if players.is_empty() {
            return Err(FileError::new(&save.summary.about.title, "only a save of a skirmish can be served").into());
        }
        let map = seats.as_ref().map_or_else(|| visit::map_of_save(save, &game), |seats| seats.map.to_string());
        let mut server = Self::open(socket, game, &map, &players, hosting);
        if let Some(seats) = seats {
            server.offer.match_id = seats.match_id;
            for seat in seats.taken {
                for place in server.lobby.places.iter_mut().filter(|place| place.player == seat.player) {
                    place.occupant = Occupant::Person { name: seat.name.clone(), ready: false, present: false };
                    server.tickets.insert(seat.name.clone(), seat.ticket);
                }
            }
        }
        Ok(server)
    }

    fn new(socket: impl Socket + 'static, stage: Stage, offer: Offer, places: Vec<Place>, hosting: Hosting) -> Self {
        let (rules, board, phase) = match &stage {
            Stage::Gathering { venue, .. } => (&venue.rules, &venue.board, Phase::Gathering),
            Stage::Begun(game) => (&game.world().setup().rules, &game.world().setup().board, Phase::Waiting),
        };
        let lobby = Lobby {
            phase,
            places,
            observers: Vec::new(),
            leader: None,
            races: seating::races(rules),
            difficulties: Difficulty::ALL.iter().map(|difficulty| difficulty.word().into()).collect(),
            speed: hosting.speed,
        };
        let listener = Listener::new(socket);
        let (address, password) = (listener.address(), !hosting.password.is_empty());
        tracing::info!(event = "listening", %address, map = &*offer.map, password, version = gravefire_net::VERSION);
        Self {
            fingerprint: fingerprint(rules, board),
            listener,
            hosting,
            offer,
            stage,
            guests: BTreeMap::new(),
            tickets: BTreeMap::new(),
            lobby,
            told: None,
            last_cues: BTreeMap::new(),
            due: Duration::ZERO,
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
        if let Stage::Begun(game) = &self.stage { Some(game) } else { None }
    }

    /// Reads the socket, plays the ticks that are due after `elapsed`, and writes the socket.
    pub fn poll(&mut self, elapsed: Duration) {
        for arrival in self.listener.poll(elapsed) {
            match arrival {
                Arrival::Connected(peer) => drop(self.guests.insert(peer, Guest::default())),
                Arrival::Lost(peer, fault) => self.see_off(peer, "dropped", &fault.to_string()),
            }
        }
        for peer in self.guests.keys().copied().collect::<Vec<_>>() {
            if let Err(reason) = self.attend(peer, elapsed) {
                self.dismiss(peer, &reason);
            }
        }
        self.play(elapsed);
    }

    /// Whether the match is over and everyone has left or had time to, or it has waited long enough for a player.
    pub fn is_finished(&self) -> bool {
        match self.lobby.phase {
            Phase::Over => self.members().next().is_none() || self.idle_for > AFTERMATH,
            _ => self.hosting.patience.is_some_and(|patience| self.idle_for > patience),
        }
    }

    fn is_deserted(&self) -> bool {
        self.lobby.phase == Phase::Waiting && self.members().all(|(_, name)| self.lobby.place_of(name).is_none())
    }

    /// Serves in real time until it is finished or `stop` is set. A match that is not over is then saved.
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
            Phase::Gathering => self.tell_members(&ToClient::Dismissed("the host has closed the lobby".into())),
            _ => self.announce("The server is stopping."),
        }
        self.listener.flush();
        let seats = self.seats();
        let kept = match (&mut self.hosting.keeper, &mut self.stage) {
            (Some(keeper), Stage::Begun(game)) if self.lobby.phase != Phase::Over => keeper.put_away(game, seats),
            (Some(keeper), _) => {
                keeper.wait();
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
