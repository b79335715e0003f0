//! The state of a server's lobby as it is sent to every client, and their requests to change it.

use crate::Text;
use gravefire_base::PlayerId;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub phase: Phase,
    pub slots: Vec<Slot>,
    pub observers: Vec<Text>,
    /// Who may arrange the slots of others: whoever has been here longest.
    pub leader: Option<Text>,
    /// What may be chosen.
    pub races: Vec<Text>,
    pub difficulties: Vec<Text>,
    /// The names of a map's own teams. If there are any, each slot's team is fixed.
    pub forces: Vec<Text>,
    /// Game seconds in a second.
    pub speed: f32,
}

impl Lobby {
    /// The slot of the person with this name. No two have the same.
    pub fn slot_of(&self, person: &Text) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.person() == Some(person))
    }

    /// Changes the slots as someone asks, or says why not. Any other kind of request changes nothing.
    pub fn arrange(&mut self, asker: &Text, request: Request) -> Result<(), &'static str> {
        let leads = self.leader.as_ref() == Some(asker);
        let at = |player| self.slots.iter().position(|slot| slot.player == player).ok_or("No such seat.");
        let own = |player| match (at(player)?, self.slots[at(player)?].person()) {
            (at, person) if person.map_or(leads, |person| person == asker) => Ok(at),
            _ => Err("That seat is not yours to change."),
        };
        match request {
            Request::Sit(player) => {
                let at = at(player)?;
                require(self.slots[at].occupant == Occupant::Open, "That seat is not open.")?;
                self.unseat(asker);
                self.slots[at].occupant = Occupant::Person { name: asker.clone(), ready: false, present: false };
            }
            Request::Race(player, race) => {
                require(self.races.contains(&race), "No such race.")?;
                let at = own(player)?;
                require(!self.slots[at].is_race_fixed, "The map fixes that seat's race.")?;
                self.slots[at].race = race;
            }
            Request::Team(player, team) => {
                require(self.forces.is_empty(), "The map fixes the teams.")?;
                require(usize::from(team) < self.slots.len(), "No such team.")?;
                let at = own(player)?;
                self.slots[at].team = team;
            }
            Request::Fill(player, occupant) => {
                let at = at(player)?;
                require(leads, "Only the leader can do that.")?;
                require(!self.slots[at].is_occupant_fixed, "The map keeps that seat for its computer.")?;
                let is_possible = match &occupant {
                    Occupant::Open | Occupant::Closed => true,
                    Occupant::Computer(word) => self.difficulties.contains(word),
                    Occupant::Person { .. } => false,
                };
                require(is_possible && self.slots[at].person() != Some(asker), "That cannot go there.")?;
                self.slots[at].occupant = occupant;
            }
            Request::Observe | Request::Ready(_) | Request::Loaded => {}
        }
        Ok(())
    }

    pub fn unseat(&mut self, name: &Text) {
        self.observers.retain(|observer| observer != name);
        for slot in self.slots.iter_mut().filter(|slot| slot.person() == Some(name)) {
            slot.occupant = Occupant::Open;
        }
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The match starts once no slot is open and everyone in one is ready.
    Gathering,
    /// The match stands still until all its players are back, or all who are back are ready.
    Waiting,
    Playing,
    Over,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub player: PlayerId,
    pub occupant: Occupant,
    pub race: Text,
    /// Counted from 0.
    pub team: u8,
    /// A map with fixed settings chooses the race, and keeps its computers in their seats.
    pub is_race_fixed: bool,
    pub is_occupant_fixed: bool,
}

impl Slot {
    /// One that the map leaves free.
    pub fn new(player: PlayerId, occupant: Occupant, race: Text, team: u8) -> Self {
        Self { player, occupant, race, team, is_race_fixed: false, is_occupant_fixed: false }
    }

    pub fn person(&self) -> Option<&Text> {
        match &self.occupant {
            Occupant::Person { name, .. } => Some(name),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Occupant {
    Open,
    Closed,
    /// At one of the lobby's difficulties.
    Computer(Text),
    /// Once the match has begun, a person is present only while its client shows it.
    Person {
        name: Text,
        ready: bool,
        present: bool,
    },
}

/// Race and team are a person's own to choose. The leader chooses them for computers, and alone may `Fill`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Sit(PlayerId),
    Observe,
    Race(PlayerId, Text),
    Team(PlayerId, u8),
    /// With anything but a person. Whoever sat there is sent away.
    Fill(PlayerId, Occupant),
    Ready(bool),
    /// The client is showing the match. A session says so by itself.
    Loaded,
}
