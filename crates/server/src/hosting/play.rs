//! The server's clock: when the match starts, waits and ends, and the views that each tick sends.

use super::keeper::{Keeper, Seats, TakenSeat};
use super::{Server, Stage, seating};
use crate::Match;
use gravefire_base::STEP;
use gravefire_net::{Channel, Occupant, Phase, Place, ToClient};
use gravefire_protocol::{Fate, View, Viewer};
use std::collections::BTreeMap;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(STEP.0);
/// A server that is farther behind than this plays slower, and does not keep its clients waiting while it catches up.
const MOST_TICKS_DUE: u32 = 5;

impl Server {
    pub(super) fn play(&mut self, elapsed: Duration) {
        self.settle_phase();
        self.due = (self.due + elapsed.mul_f64(self.hosting.speed.into())).min(TICK * MOST_TICKS_DUE);
        let is_idle = self.lobby.phase == Phase::Over || self.is_deserted();
        self.idle_for = if is_idle { self.idle_for + elapsed } else { Duration::ZERO };
        if matches!(self.lobby.phase, Phase::Waiting | Phase::Playing) {
            // The first save and the start of the replay take longest, and are best done while the match waits.
            self.keep((self.lobby.phase == Phase::Playing).then_some(elapsed));
        }
        while let Some(rest) = self.due.checked_sub(TICK) {
            self.due = rest;
            if let (Stage::Begun(game), Phase::Playing) = (&mut self.stage, self.lobby.phase) {
                game.step();
                self.settle_phase();
            }
            self.send_views();
            self.listener.flush();
        }
    }

    fn settle_phase(&mut self) {
        // A lineup that has been turned down is tried again only once the lobby has changed.
        if let Stage::Gathering { venue, seed } = &self.stage
            && self.told.as_ref() != Some(&self.lobby)
            && let Some(lineup) = seating::lineup(&self.lobby, venue, *seed)
        {
            match Match::skirmish(&**venue, &lineup) {
                Ok(game) => {
                    tracing::info!(event = "started", seed = lineup.seed, players = lineup.skirmish.players.len());
                    self.lobby.places.retain(|place| place.occupant != Occupant::Closed);
                    self.stage = Stage::Begun(Box::new(game));
                    // It waits for each client to load, and ready now means willing to go on without the rest.
                    self.set_all_ready(false);
                }
                Err(error) if self.lobby.places.iter().any(|place| place.person().is_some()) => {
                    self.announce(&format!("The match cannot start: {error}."));
                }
                // Nobody has a seat, so one is opened for whoever comes next.
                Err(error) => {
                    tracing::error!(event = "unplayable", %error);
                    self.lobby.places.iter_mut().take(1).for_each(|place| place.occupant = Occupant::Open);
                }
            }
        }
        let phase = self.game().map_or(Phase::Gathering, |game| phase_of(game, &self.lobby.places));
        if std::mem::replace(&mut self.lobby.phase, phase) != phase {
            self.enter(phase);
        }
        let leader = self.members().next().map(|(_, name)| name.clone());
        self.lobby.leader = leader;
        if self.told.as_ref() != Some(&self.lobby) {
            self.tell_members(&ToClient::Lobby(self.lobby.clone()));
            self.told = Some(self.lobby.clone());
        }
    }

    fn enter(&mut self, phase: Phase) {
        let Stage::Begun(game) = &mut self.stage else { return };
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
        for place in &mut self.lobby.places {
            if let Occupant::Person { ready, .. } = &mut place.occupant {
                *ready = now;
            }
        }
    }

    fn keep(&mut self, played: Option<Duration>) {
        if self.hosting.keeper.as_mut().is_some_and(Keeper::has_begun_to_fail) {
            self.announce("The server cannot save this match. Its disk may be full.");
        }
        if self.hosting.keeper.as_mut().is_some_and(|keeper| keeper.is_due_after(played)) {
            let seats = self.seats();
            if let (Some(keeper), Stage::Begun(game)) = (&mut self.hosting.keeper, &mut self.stage) {
                keeper.keep(game, seats);
            }
        }
    }

    pub(super) fn seats(&self) -> Seats {
        let taken = |place: &Place| {
            let name = place.person()?;
            Some(TakenSeat { player: place.player, name: name.clone(), ticket: *self.tickets.get(name)? })
        };
        let taken = self.lobby.places.iter().filter_map(taken).collect();
        Seats { match_id: self.offer.match_id, map: self.offer.map.clone(), taken }
    }

    /// A view is made once for all who share it, as observers do.
    fn send_views(&mut self) {
        let Stage::Begun(game) = &self.stage else { return };
        let mut audiences: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (peer, name) in self.members() {
            audiences.entry(self.lobby.place_of(name).map(|place| place.player)).or_default().push(peer);
        }
        for (player, peers) in audiences {
            let last_cue = self.last_cues.entry(player).or_default();
            let view: View = game.world().view(player.map_or(Viewer::AllSeeing, Viewer::Player), *last_cue);
            *last_cue = view.cues.last().map_or(*last_cue, |cue| cue.sequence);
            for peer in peers {
                let (Some(guest), Some(link)) = (self.guests.get_mut(&peer), self.listener.link(peer)) else {
                    continue;
                };
                for packet in guest.encoder.packets(&view) {
                    link.send(if packet.reliable { Channel::OrderedViews } else { Channel::Views }, &packet.bytes);
                }
            }
        }
    }
}

/// A match waits while none of the people still in it is there to play.
fn phase_of(game: &Match, places: &[Place]) -> Phase {
    let world = game.world();
    let is_out = |place: &Place| world.sides().iter().any(|it| it.player == place.player && it.fate != Fate::Playing);
    let awaited = || places.iter().filter(|place| !is_out(place)).map(|place| &place.occupant);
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
