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
    /// Game seconds in a second.
    pub speed: f32,
}

impl Lobby {
    /// The slot of the person with this name. No two have the same.
    pub fn slot_of(&self, person: &Text) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.person() == Some(person))
    }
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
}

impl Slot {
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
