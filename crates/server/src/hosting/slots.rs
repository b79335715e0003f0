//! The lobby's slots: how they begin, who may change them, and the skirmish that they make.

use super::{HostingError, LobbyOptions, Server};
use crate::{Difficulty, Lineup, Match, PlayableMap};
use gravefire_base::PlayerId;
use gravefire_data::{Contestant, Rules, Skirmish};
use gravefire_net::{Lobby, Occupant, Phase, Request, Slot, Text};

pub(super) fn races(rules: &Rules) -> Vec<Text> {
    rules.constants.economy.races.iter().map(|race| race.name.to_lowercase().into()).collect()
}

fn computer(difficulty: Difficulty) -> Occupant {
    Occupant::Computer(difficulty.word().into())
}

/// One for each start location, each on a team of its own.
pub(super) fn new_slots(
    playable: &PlayableMap,
    map: &Text,
    lobby_options: &LobbyOptions,
) -> Result<Vec<Slot>, HostingError> {
    let mut seats: Vec<PlayerId> = playable.board.starts.iter().map(|&(player, _)| player).collect();
    seats.retain(|&player| playable.board.is_seat(player));
    seats.sort();
    seats.dedup();
    let (players, computers) = (lobby_options.players.unwrap_or(seats.len()).max(2), &lobby_options.computers);
    if players > seats.len() {
        return Err(HostingError::TooFewSlots { map: map.clone(), slots: seats.len(), wanted: players });
    }
    let too_many = HostingError::TooManyComputers { computers: computers.len(), players };
    let open = std::iter::repeat_n(Occupant::Open, players.checked_sub(computers.len()).ok_or(too_many)?);
    let occupants = open.chain(computers.iter().copied().map(computer)).chain(std::iter::repeat(Occupant::Closed));
    let races = races(&playable.rules).into_iter().cycle();
    let slot = |(((player, occupant), race), team)| Slot { player, occupant, race, team };
    Ok(seats.into_iter().zip(occupants).zip(races).zip(0..).map(slot).collect())
}

/// A player of a match that has begun.
pub(super) fn slot_in(game: &Match, player: PlayerId) -> Slot {
    let side = game.world().sides().iter().find(|side| side.player == player);
    let (race, team) = side.map_or((Text::default(), player.0), |side| (side.race.as_str().into(), side.team));
    Slot { player, occupant: game.computer(player).map_or(Occupant::Open, computer), race, team }
}

/// Nothing while a slot is open or someone is not ready.
pub(super) fn lineup(lobby: &Lobby, playable: &PlayableMap, seed: u64) -> Option<Lineup> {
    let (mut players, mut computers) = (Vec::new(), Vec::new());
    for &Slot { player, ref occupant, ref race, team } in &lobby.slots {
        let name = match occupant {
            Occupant::Open | Occupant::Person { ready: false, .. } => return None,
            Occupant::Closed => continue,
            Occupant::Person { name, .. } => name.to_string(),
            Occupant::Computer(word) => {
                computers.push((player, word.parse().ok()?));
                format!("Computer {} ({word})", computers.len())
            }
        };
        let start = u8::try_from(playable.board.starts.iter().position(|&(seat, _)| seat == player)?).ok()?;
        players.push(Contestant { player, name, race: race.to_string(), team, start });
    }
    Some(Lineup { skirmish: Skirmish { players }, computers, seed })
}

impl Server {
    /// An error is what the asker is told.
    pub(super) fn handle_request(&mut self, asker: &Text, request: Request) -> Result<(), &'static str> {
        let leads = self.lobby.leader.as_ref() == Some(asker);
        let at = |player| self.lobby.slots.iter().position(|slot| slot.player == player).ok_or("No such seat.");
        let own = |player| match (at(player)?, self.lobby.slots[at(player)?].person()) {
            (at, person) if person.map_or(leads, |person| person == asker) => Ok(at),
            _ => Err("That seat is not yours to change."),
        };
        match request {
            Request::Ready(now) => self.update_person(asker, |ready, _| *ready = now),
            Request::Loaded => {
                let has_begun = self.lobby.phase != Phase::Gathering;
                self.update_person(asker, |_, present| *present = has_begun);
            }
            _ if self.lobby.phase != Phase::Gathering => return Err("The match has begun."),
            Request::Sit(player) => {
                let at = at(player)?;
                require(self.lobby.slots[at].occupant == Occupant::Open, "That seat is not open.")?;
                self.unseat(asker);
                self.lobby.slots[at].occupant = Occupant::Person { name: asker.clone(), ready: false, present: false };
            }
            Request::Observe => {
                require(self.lobby.observers.len() < self.options.observers, "There is no room for an observer.")?;
                self.unseat(asker);
                self.lobby.observers.push(asker.clone());
            }
            Request::Race(player, race) => {
                require(self.lobby.races.contains(&race), "No such race.")?;
                let at = own(player)?;
                self.lobby.slots[at].race = race;
            }
            Request::Team(player, team) => {
                require(usize::from(team) < self.lobby.slots.len(), "No such team.")?;
                let at = own(player)?;
                self.lobby.slots[at].team = team;
            }
            Request::Fill(player, occupant) => {
                let at = at(player)?;
                require(leads, "Only the leader can do that.")?;
                let is_possible = match &occupant {
                    Occupant::Open | Occupant::Closed => true,
                    Occupant::Computer(word) => self.lobby.difficulties.contains(word),
                    Occupant::Person { .. } => false,
                };
                require(is_possible && self.lobby.slots[at].person() != Some(asker), "That cannot go there.")?;
                if let Some(peer) = self.lobby.slots[at].person().and_then(|person| self.peer_named(person)) {
                    self.dismiss(peer, "the leader has given your seat away");
                }
                self.lobby.slots[at].occupant = occupant;
            }
        }
        Ok(())
    }

    pub(super) fn unseat(&mut self, name: &Text) {
        self.lobby.observers.retain(|observer| observer != name);
        for slot in self.lobby.slots.iter_mut().filter(|slot| slot.person() == Some(name)) {
            slot.occupant = Occupant::Open;
        }
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}
