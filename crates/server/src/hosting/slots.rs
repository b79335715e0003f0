//! The lobby's slots: how they begin, who may change them, and the match that they make.

use super::{HostingError, LobbyOptions, Server};
use crate::{Difficulty, Lineup, Match, PlayableMap};
use gravefire_base::PlayerId;
use gravefire_data::{Contestant, Rules, Skirmish};
use gravefire_natives::PreloadFiles;
use gravefire_net::{Lobby, Occupant, Phase, Request, Slot, Text};
use std::collections::{BTreeMap, BTreeSet};

fn races(rules: &Rules) -> Vec<Text> {
    rules.constants.economy.races.iter().map(|race| race.name.to_lowercase().into()).collect()
}

fn computer(difficulty: Difficulty) -> Occupant {
    Occupant::Computer(difficulty.word().into())
}

fn lobby_of(phase: Phase, slots: Vec<Slot>, rules: &Rules, forces: Vec<Text>) -> Lobby {
    let difficulties = Difficulty::ALL.iter().map(|difficulty| difficulty.word().into()).collect();
    Lobby { phase, slots, observers: Vec::new(), leader: None, races: races(rules), difficulties, forces, speed: 1.0 }
}

/// A custom map's own slots, or for a skirmish one for each start location, each on a team of its own.
pub fn new_lobby(playable: &PlayableMap) -> Lobby {
    let (board, races) = (&playable.board, races(&playable.rules));
    if let Some(custom) = &playable.custom {
        return lobby_of(Phase::Gathering, custom.slots(board, &races), &playable.rules, custom.forces());
    }
    let seats: BTreeSet<PlayerId> = board.starts.iter().map(|it| it.0).filter(|&it| board.is_seat(it)).collect();
    let slot = |((player, race), team)| Slot::new(player, Occupant::Open, race, team);
    let slots = seats.into_iter().zip(races.into_iter().cycle()).zip(0..).map(slot).collect();
    lobby_of(Phase::Gathering, slots, &playable.rules, Vec::new())
}

/// A new lobby whose open slots are closed or given to computers as the options say.
pub(super) fn arranged_lobby(
    playable: &PlayableMap,
    map: &Text,
    options: &LobbyOptions,
) -> Result<Lobby, HostingError> {
    let mut lobby = new_lobby(playable);
    let free: Vec<&mut Slot> = lobby.slots.iter_mut().filter(|slot| slot.occupant == Occupant::Open).collect();
    let fewest = if playable.custom.is_some() { 1 } else { 2 };
    let (players, computers) = (options.players.unwrap_or(free.len()).max(fewest), &options.computers);
    if players > free.len() {
        return Err(HostingError::TooFewSlots { map: map.clone(), slots: free.len(), wanted: players });
    }
    let too_many = HostingError::TooManyComputers { computers: computers.len(), players };
    let open = std::iter::repeat_n(Occupant::Open, players.checked_sub(computers.len()).ok_or(too_many)?);
    let occupants = open.chain(computers.iter().copied().map(computer)).chain(std::iter::repeat(Occupant::Closed));
    free.into_iter().zip(occupants).for_each(|(slot, occupant)| slot.occupant = occupant);
    Ok(lobby)
}

/// That of a match that has begun, with a slot for each of these players.
pub(super) fn lobby_in(game: &Match, players: &[PlayerId]) -> Lobby {
    let people = game.people();
    let slot = |&player: &PlayerId| {
        let side = game.world().side(player);
        let (race, team) = side.map_or((Text::default(), player.0), |side| (side.race.as_str().into(), side.team));
        let is_scripts = game.has_script() && !people.contains(&player);
        let level = game.computer(player).or(is_scripts.then_some(Difficulty::Normal));
        Slot::new(player, level.map_or(Occupant::Open, computer), race, team)
    };
    lobby_of(Phase::Waiting, players.iter().map(slot).collect(), &game.world().setup().rules, Vec::new())
}

/// `None` while a slot is open or someone is not ready. An error is why the match cannot start.
pub(super) fn start(
    lobby: &Lobby,
    playable: &PlayableMap,
    seed: u64,
    preloads: BTreeMap<PlayerId, PreloadFiles>,
) -> Option<Result<Match, String>> {
    if lobby.slots.iter().any(|slot| matches!(slot.occupant, Occupant::Open | Occupant::Person { ready: false, .. })) {
        return None;
    }
    Some(match &playable.custom {
        Some(_) if lobby.slots.iter().all(|slot| slot.is_occupant_fixed || slot.occupant == Occupant::Closed) => {
            Err("every seat is closed".into())
        }
        Some(custom) => custom.start(playable, &lobby.slots, seed, preloads, Vec::new()).map_err(|error| error.cause),
        None => Match::skirmish(playable, &lineup(lobby, playable, seed)?).map_err(|error| error.to_string()),
    })
}

fn lineup(lobby: &Lobby, playable: &PlayableMap, seed: u64) -> Option<Lineup> {
    let (mut players, mut computers) = (Vec::new(), Vec::new());
    for &Slot { player, ref occupant, ref race, team, .. } in &lobby.slots {
        let name = match occupant {
            Occupant::Open | Occupant::Closed => continue,
            Occupant::Person { name, .. } => name.to_string(),
            Occupant::Computer(word) => {
                computers.push((player, word.parse().ok()?));
                format!("Computer {} ({word})", computers.len())
            }
        };
        let start = u8::try_from(playable.board.starts.iter().position(|&(seat, _)| seat == player)?).ok()?;
        players.push(Contestant::new(player, name, race.to_string(), team, start));
    }
    Some(Lineup { skirmish: Skirmish { players, resources: None }, computers, seed })
}

impl Server {
    /// An error is what the asker is told.
    pub(super) fn handle_request(&mut self, asker: &Text, request: Request) -> Result<(), &'static str> {
        match request {
            Request::Ready(now) => self.update_person(asker, |ready, _| *ready = now),
            Request::Loaded => {
                let has_begun = self.lobby.phase != Phase::Gathering;
                self.update_person(asker, |_, present| *present = has_begun);
            }
            _ if self.lobby.phase != Phase::Gathering => return Err("The match has begun."),
            Request::Observe if self.lobby.observers.len() >= self.options.observers => {
                return Err("There is no room for an observer.");
            }
            Request::Observe => {
                self.lobby.unseat(asker);
                self.lobby.observers.push(asker.clone());
            }
            Request::Fill(player, _) => {
                let sitter = self.lobby.slots.iter().find(|slot| slot.player == player).and_then(Slot::person);
                let sitter = sitter.and_then(|person| self.peer_named(person));
                self.lobby.arrange(asker, request)?;
                if let Some(peer) = sitter {
                    self.dismiss(peer, "the leader has given your seat away");
                }
            }
            _ => self.lobby.arrange(asker, request)?,
        }
        Ok(())
    }
}
