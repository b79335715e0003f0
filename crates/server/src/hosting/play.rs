//! The server's clock: when the match starts, waits and ends, and the views that each tick sends.

use super::autosaver::Autosaver;
use super::client::RemoteClient;
use super::pace::PaceChange;
use super::saved_seats::{Seats, TakenSeat};
use super::{Server, ServerState, slots};
use crate::Match;
use crate::files::PreloadWatcher;
use gravefire_base::PlayerId;
use gravefire_natives::PreloadFiles;
use gravefire_net::{Channel, Occupant, Phase, Slot, ToClient, without_stall};
use gravefire_protocol::{Fate, Viewer};
use std::collections::BTreeMap;
use std::time::Duration;

impl Server {
    pub(super) fn play(&mut self, elapsed: Duration) {
        self.update_phase();
        self.send_script_files(elapsed);
        if let Some(change) = self.pace.advance(elapsed, self.options.speed, self.lobby.phase == Phase::Playing) {
            self.tell_of_pace(change);
        }
        let is_idle = self.lobby.phase == Phase::Over || self.is_abandoned();
        self.idle_for = if is_idle { self.idle_for + without_stall(elapsed) } else { Duration::ZERO };
        if matches!(self.lobby.phase, Phase::Waiting | Phase::Playing) {
            // The first save and the start of the replay take longest, and are best done while the match waits.
            self.autosave((self.lobby.phase == Phase::Playing).then_some(elapsed));
        }
        while self.pace.take_tick() {
            if let (ServerState::Started(game), Phase::Playing) = (&mut self.state, self.lobby.phase) {
                game.step();
                self.update_phase();
            }
            self.send_views();
            self.listener.flush();
        }
        self.log_script_errors();
    }

    fn tell_of_pace(&mut self, change: PaceChange) {
        let seconds = self.game().map(|game| game.world().time().seconds());
        match change {
            PaceChange::Slow { percent } => {
                tracing::warn!(event = "slowed", seconds, percent);
                self.announce(&format!("The server cannot keep up, so the game runs at {percent}% of its speed."));
            }
            PaceChange::Recovered => {
                tracing::info!(event = "recovered", seconds);
                self.announce("The game runs at its full speed again.");
            }
        }
    }

    fn log_script_errors(&mut self) {
        let ServerState::Started(game) = &self.state else { return };
        for error in gravefire_natives::errors(game.world()).skip(self.logged_errors) {
            tracing::warn!(event = "script_error", error);
            self.logged_errors += 1;
        }
    }

    /// By seat, for each person who is connected.
    fn brought_files(&self) -> BTreeMap<PlayerId, PreloadFiles> {
        let seated = |client: &RemoteClient| Some((self.lobby.slot_of(client.name()?)?.player, client.files.clone()));
        self.clients.values().filter_map(seated).collect()
    }

    /// Whether a match that has seats for people has none of them connected and undefeated.
    fn is_abandoned(&self) -> bool {
        let Some(game) = self.game() else { return false };
        let is_for_people = |slot: &Slot| matches!(slot.occupant, Occupant::Open | Occupant::Person { .. });
        let mut connected = self.members().filter_map(|(_, name)| self.lobby.slot_of(name));
        self.lobby.slots.iter().any(is_for_people) && connected.all(|slot| has_finished(game, slot))
    }

    fn update_phase(&mut self) {
        // A lineup that has been turned down is tried again only once the lobby has changed.
        if let ServerState::Lobby { playable, seed } = &self.state
            && self.last_sent_lobby.as_ref() != Some(&self.lobby)
            && let Some(started) = slots::start(&self.lobby, playable, *seed, self.brought_files())
        {
            match started {
                Ok(game) => {
                    tracing::info!(event = "started", seed = *seed, players = game.world().sides().len());
                    self.lobby.slots.retain(|slot| slot.occupant != Occupant::Closed);
                    self.state = ServerState::Started(Box::new(game));
                    let watcher = |(player, files)| (player, PreloadWatcher::after_bringing(&files));
                    self.watchers = self.brought_files().into_iter().map(watcher).collect();
                    // It waits for each client to load, and ready now means willing to go on without the rest.
                    self.set_all_ready(false);
                }
                Err(error) if self.lobby.slots.iter().any(|slot| slot.person().is_some()) => {
                    self.announce(&format!("The match cannot start: {error}."));
                }
                // Nobody has a seat, so one is opened for whoever comes next.
                Err(error) => {
                    tracing::error!(event = "unplayable", %error);
                    let free = self.lobby.slots.iter_mut().filter(|slot| !slot.is_occupant_fixed);
                    free.take(1).for_each(|slot| slot.occupant = Occupant::Open);
                }
            }
        }
        let phase = self.game().map_or(Phase::Gathering, |game| phase_of(game, &self.lobby.slots));
        if std::mem::replace(&mut self.lobby.phase, phase) != phase {
            // A script may write a last code as it ends, and a client may leave as soon as it hears of the end.
            self.send_script_files(Duration::MAX);
            self.enter(phase);
        }
        let leader = self.members().next().map(|(_, name)| name.clone());
        self.lobby.leader = leader;
        if self.last_sent_lobby.as_ref() != Some(&self.lobby) {
            self.broadcast(&ToClient::Lobby(self.lobby.clone()));
            self.last_sent_lobby = Some(self.lobby.clone());
        }
    }

    fn enter(&mut self, phase: Phase) {
        let ServerState::Started(game) = &mut self.state else { return };
        let seconds = game.world().time().seconds();
        match (phase, game.world().outcome()) {
            (Phase::Over, Some(outcome)) => {
                let (winning_team, hash) = (outcome.winning_team, format!("{:016x}", game.world().hash()));
                tracing::info!(event = "result", seconds, winning_team, hash);
                if let Err(error) = game.finish_recording() {
                    tracing::error!(event = "unrecorded", %error);
                }
            }
            (Phase::Playing, _) => {
                tracing::info!(event = "playing", seconds);
                // From now on, anyone who comes back is enough for the match to go on.
                self.set_all_ready(true);
            }
            _ => tracing::info!(event = "waiting", seconds),
        }
    }

    fn set_all_ready(&mut self, now: bool) {
        for slot in &mut self.lobby.slots {
            if let Occupant::Person { ready, .. } = &mut slot.occupant {
                *ready = now;
            }
        }
    }

    fn autosave(&mut self, played: Option<Duration>) {
        if self.options.autosaver.as_mut().is_some_and(Autosaver::has_begun_to_fail) {
            self.announce("The server cannot save this match. Its disk may be full.");
        }
        if self.options.autosaver.as_mut().is_some_and(|autosaver| autosaver.is_due_after(played)) {
            let seats = self.seats();
            if let (Some(autosaver), ServerState::Started(game)) = (&mut self.options.autosaver, &mut self.state) {
                autosaver.save_in_background(game, seats);
            }
        }
    }

    pub(super) fn seats(&self) -> Seats {
        let taken = |slot: &Slot| {
            let name = slot.person()?;
            Some(TakenSeat { player: slot.player, name: name.clone(), ticket: *self.tickets.get(name)? })
        };
        let taken = self.lobby.slots.iter().filter_map(taken).collect();
        Seats { match_id: self.match_info.match_id, map: self.match_info.map.clone(), taken }
    }

    fn send_views(&mut self) {
        let ServerState::Started(game) = &mut self.state else { return };
        let (mut peers, mut streams) = (Vec::new(), Vec::new());
        for (&peer, client) in &mut self.clients {
            if let (Some(name), Some(_)) = (client.name(), self.listener.link(peer)) {
                let viewer = self.lobby.slot_of(name).map_or(Viewer::AllSeeing, |slot| Viewer::Player(slot.player));
                client.stream.set_viewer(viewer);
                peers.push(peer);
                streams.push(&mut client.stream);
            }
        }
        for (peer, packets) in peers.into_iter().zip(game.packets(streams)) {
            let Some(link) = self.listener.link(peer) else { continue };
            for packet in packets {
                link.send(if packet.reliable { Channel::OrderedViews } else { Channel::Views }, &packet.bytes);
            }
        }
    }
}

fn has_finished(game: &Match, slot: &Slot) -> bool {
    game.world().sides().iter().any(|side| side.player == slot.player && side.fate != Fate::Playing)
}

/// A match waits while none of the people still in it is there to play.
fn phase_of(game: &Match, slots: &[Slot]) -> Phase {
    let world = game.world();
    let awaited = || slots.iter().filter(|slot| !has_finished(game, slot)).map(|slot| &slot.occupant);
    let is_absent = |it: &Occupant| matches!(it, Occupant::Open | Occupant::Person { present: false, .. });
    let is_here = |ready_or_not| {
        awaited().any(|it| matches!(*it, Occupant::Person { present: true, ready, .. } if ready == ready_or_not))
    };
    if world.outcome().is_some() {
        Phase::Over
    } else if !awaited().any(is_absent) || (is_here(true) && !is_here(false)) {
        Phase::Playing
    } else {
        Phase::Waiting
    }
}
