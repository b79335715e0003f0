//! A workload behind the real server, with its clients on UDP over loopback. Only the server is timed.

use super::{BenchError, BenchOptions, MeasuredRun, Meter, SIDES};
use gravefire_base::{Millis, PlayerId, STEP};
use gravefire_net::{AddressError, Connection, JoinOptions, Phase, Request, Session, SessionError, Socket, Udp};
use gravefire_protocol::Decoder;
use gravefire_server::hosting::{Autosaver, HostOptions, Server, fingerprint};
use gravefire_server::{About, Input, Match};
use gravefire_sim::Setup;
use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(STEP.0);
/// Ticks in which the clients join and get their first views, before the match starts.
const SETTLING_TICKS: usize = 100;
const LONGEST_JOIN_TICKS: u64 = 1200;

struct CountingSocket(Udp, Arc<AtomicUsize>);

impl Socket for CountingSocket {
    fn address(&self) -> SocketAddr {
        self.0.address()
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        self.1.fetch_add(datagram.len(), Ordering::Relaxed);
        self.0.send(to, datagram);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        self.0.receive(buffer)
    }
}

/// So that players with no units see all of them, which is the most that a client can cost.
fn without_fog(game: &Match) -> Result<Match, Box<dyn Error>> {
    let mut copy = Match::new(Setup { fog: false, ..game.world().setup().clone() });
    for (_, input) in game.log().iter().cloned() {
        match input {
            Input::Spawn(spawn) => drop(copy.spawn(spawn)?),
            Input::Host(command) => copy.host(command),
            Input::Player(player, command) => copy.command_for(player, command),
        }
    }
    Ok(copy)
}

/// The bytes are those of all the server's datagrams.
pub(super) fn serve(game: Match, plan: &BenchOptions) -> Result<MeasuredRun, BenchError> {
    try_to_serve(game, plan).map_err(|error| BenchError::Network(error.to_string()))
}

fn try_to_serve(game: Match, plan: &BenchOptions) -> Result<MeasuredRun, Box<dyn Error>> {
    if !(1..PlayerId::COUNT).contains(&plan.clients) {
        return Err(format!("it takes 1 to {} clients", PlayerId::COUNT - 1).into());
    }
    let game = if plan.clients > SIDES.len() { without_fog(&game)? } else { game };
    let setup = game.world().setup().clone();
    let (folder, sent) = (tempfile::tempdir()?, Arc::new(AtomicUsize::new(0)));
    let autosaver = Autosaver::new(About::default(), Some(folder.path()), Autosaver::DEFAULT_PERIOD)?;
    let socket = CountingSocket(Udp::bind((Ipv4Addr::LOCALHOST, 0).into())?, sent.clone());
    // The match waits for one more player than comes, until the others say that they are ready.
    let players: Vec<PlayerId> = (0..).map(PlayerId).take(plan.clients + 1).collect();
    let mut server =
        Server::open(socket, game, "", &players, HostOptions { autosaver: Some(autosaver), ..HostOptions::default() });
    let clients = (0..plan.clients).map(|_| join(&server, &setup, JoinOptions::default()));
    let mut clients = clients.collect::<Result<Vec<_>, _>>()?;

    for _ in 0..SETTLING_TICKS {
        poll(&mut clients)?;
        server.poll(TICK);
    }
    // The first save belongs to the set-up, and each later one counts in full.
    server.wait_for_save();
    clients.iter_mut().for_each(|client| client.request(Request::Ready(true)));
    sent.store(0, Ordering::Relaxed);
    let mut meter = Meter::start();
    while server.game().is_some_and(|game| game.world().time() < plan.length) {
        meter.leave_out(|| poll(&mut clients))?;
        meter.tick(|| {
            server.poll(TICK);
            sent.swap(0, Ordering::Relaxed)
        });
        if server.lobby().phase != Phase::Playing {
            return Err("the clients did not join, or did not stay".into());
        }
    }
    server.wait_for_save();
    let readings = meter.finish();
    let game = server.game().cloned().ok_or("the match is gone")?;
    let late_join_seconds = Some(join_late(&mut server, &setup, &mut clients)?);
    server.shut_down()?;
    Ok(MeasuredRun { game, readings, late_join_seconds })
}

fn poll(clients: &mut [Session]) -> Result<(), SessionError> {
    clients.iter_mut().try_for_each(|client| client.poll(TICK).map(|()| drop(client.take_update())))
}

fn join(server: &Server, setup: &Setup, options: JoinOptions) -> Result<Session, AddressError> {
    let mut session = Session::new(Connection::new(Udp::towards(server.address())?, server.address()), options, None);
    session.accept(fingerprint(&setup.rules, &setup.board));
    Ok(session)
}

/// Each end answers once a tick, as over a link with a round trip of that length.
fn join_late(server: &mut Server, setup: &Setup, others: &mut [Session]) -> Result<f64, Box<dyn Error>> {
    let mut late = join(server, setup, JoinOptions { observe: true, ..JoinOptions::default() })?;
    let mut decoder = Decoder::default();
    for round in 0..LONGEST_JOIN_TICKS {
        poll(others)?;
        late.poll(TICK)?;
        if let (Some(update), Some(game)) = (late.take_update(), server.game())
            && let units = &decoder.decode(&update)?.units
            && units.len() == game.world().units().count()
            && game.world().units().all(|unit| units.contains_key(&unit.id))
        {
            return Ok(Millis(round * STEP.0).seconds());
        }
        server.poll(TICK);
    }
    Err("a late observer did not catch up".into())
}
