//! The real server and real sessions, on a network in memory.

mod custom;
mod lobby;
mod matches;
mod overload;
mod pings;
mod secrets;

use super::*;
use crate::{About, Input, Lineup};
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::fire::FireMode;
use gravefire_data::{Board, FileStack, Skirmish};
use gravefire_net::*;
use gravefire_protocol::{Command, Decoder, Order, Target, UnitId, View, Viewer};
use gravefire_sim::{Setup, Spawn};
use std::path::Path;
use std::sync::{Arc, LazyLock};

const BEAT: Duration = Duration::from_millis(50);
const RED: PlayerId = PlayerId(0);
const BLUE: PlayerId = PlayerId(1);

fn files() -> FileStack {
    FileStack::default().with(Arc::new(gravefire_starter::Starter))
}

static PLAYABLE: LazyLock<PlayableMap> =
    LazyLock::new(|| PlayableMap::load(None, &files(), FireMode::Standard).unwrap());

fn open_field() -> Match {
    let PlayableMap { rules, spellbook, .. } = PLAYABLE.clone();
    Match::new(Setup {
        rules,
        spellbook,
        board: Arc::new(Board::open_field()),
        mode: &gravefire_melee::Melee,
        seed: 1,
        fog: true,
    })
}

fn spawn(kind: &[u8; 4], owner: PlayerId, x: f32, y: f32) -> Spawn {
    Spawn::new(ObjectId::new(kind), owner, Vec2::new(x, y))
}

fn order(units: &[UnitId], name: &str, point: Vec2) -> Command {
    Command::Order { units: units.to_vec(), order: Order::new(name, Some(Target::Point(point))) }
}

fn visitor(name: &str) -> JoinOptions {
    JoinOptions { name: name.into(), ..JoinOptions::default() }
}

fn observer(name: &str) -> JoinOptions {
    JoinOptions { observe: true, ..visitor(name) }
}

struct Client {
    session: Session,
    decoder: Decoder,
    chat: Vec<String>,
    error: Option<String>,
}

struct Table {
    board: MemoryNetwork,
    server: Server,
    clients: BTreeMap<&'static str, Client>,
}

impl Table {
    fn lobby(lobby_options: LobbyOptions, hosting: HostOptions) -> Self {
        let board = MemoryNetwork::new(Conditions::default(), 1);
        let server =
            Server::with_lobby(board.socket(), PLAYABLE.clone(), Path::new("barrow-ford"), &lobby_options, hosting);
        Self { board, server: server.unwrap(), clients: BTreeMap::new() }
    }

    fn of_match(game: Match, players: &[PlayerId], conditions: Conditions) -> Self {
        let board = MemoryNetwork::new(conditions, 1);
        let server = Server::open(board.socket(), game, "field", players, HostOptions::default());
        Self { board, server, clients: BTreeMap::new() }
    }

    fn connection(&self) -> Connection {
        Connection::new(self.board.socket(), self.server.address())
    }

    /// Waits until it is in, or has been refused.
    fn join_with(&mut self, key: &'static str, visitor: JoinOptions, tickets: Option<&Path>, fingerprint: Fingerprint) {
        let mut session = Session::new(self.connection(), visitor, tickets.map(|folder| Tickets::new(folder.into())));
        session.accept(fingerprint);
        self.clients.insert(key, Client { session, decoder: Decoder::default(), chat: Vec::new(), error: None });
        self.until(|table| table.clients[key].error.is_some() || table.clients[key].session.viewer().is_some());
    }

    fn join(&mut self, key: &'static str, visitor: JoinOptions) {
        self.join_with(key, visitor, None, self.server.fingerprint.clone());
    }

    fn session(&mut self, key: &str) -> &mut Session {
        &mut self.clients.get_mut(key).unwrap().session
    }

    fn ask(&mut self, key: &str, request: Request) {
        self.session(key).request(request);
        self.run(3);
    }

    /// Until the match is being played.
    fn get_ready(&mut self, keys: &[&str]) {
        keys.iter().for_each(|key| self.ask(key, Request::Ready(true)));
        self.until(|table| table.server.lobby().phase == Phase::Playing);
    }

    fn error(&self, key: &str) -> &str {
        self.clients[key].error.as_deref().map_or("none", |error| error.split_once("says: ").map_or(error, |it| it.1))
    }

    fn view(&self, key: &str) -> &View {
        self.clients[key].decoder.view()
    }

    fn game(&self) -> &Match {
        self.server.game().unwrap()
    }

    fn run(&mut self, beats: usize) {
        for _ in 0..beats {
            self.board.advance(BEAT);
            self.server.poll(BEAT);
            self.poll_clients();
        }
    }

    fn poll_clients(&mut self) {
        for client in self.clients.values_mut().filter(|client| client.error.is_none()) {
            client.error = client.session.poll(BEAT).err().map(|error| error.to_string());
            client.chat.extend(client.session.take_chat().map(|line| line.to_string()));
            if let Some(update) = client.session.take_update() {
                client.decoder.decode(&update).unwrap();
            }
        }
    }

    /// Gives the number of beats that it took.
    fn until(&mut self, holds: impl Fn(&Self) -> bool) -> usize {
        let took = (1..1500).find(|_| {
            self.run(1);
            holds(self)
        });
        took.expect("it never came to pass")
    }
}
