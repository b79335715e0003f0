//! Who plays a skirmish, how each fares, and the figures for its end screen.

use gravefire_base::{Millis, PlayerId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One player of a skirmish, as everyone knows it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub player: PlayerId,
    pub name: String,
    /// In lower case.
    pub race: String,
    /// Players on one team are allies, and share their sight.
    pub team: u8,
    pub fate: Fate,
    /// By the game's numbers for colours. With none, it has that of its player's number.
    #[serde(default)]
    pub colour: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Playing,
    Won,
    /// Its team has no buildings left.
    Defeated,
    Surrendered,
}

/// How a skirmish ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub time: Millis,
    /// `None` if the last teams fell together.
    pub winning_team: Option<u8>,
}

/// Each player's figures at even intervals, and at the end.
pub type History = BTreeMap<(PlayerId, Millis), Statistics>;

/// Totals since the start, except for the two that say otherwise.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    /// Before upkeep.
    pub gold_mined: u32,
    pub gold_lost_to_upkeep: u32,
    pub lumber_cut: u32,
    /// At this moment.
    pub food_used: u32,
    /// At this moment: the gold and lumber that its living fighters cost.
    pub army_value: u32,
    pub units_trained: u32,
    pub units_killed: u32,
    pub units_lost: u32,
    pub buildings_built: u32,
    pub buildings_razed: u32,
    pub buildings_lost: u32,
    /// Raised, eaten or brought back.
    pub corpses_used: u32,
    /// Usable corpses that rotted away: its own, and others that it saw go.
    pub corpses_wasted: u32,
    /// Casts that summoned from a corpse.
    pub raises: u32,
    pub cannibalizes: u32,
    pub wagon_loads: u32,
    /// Times that a worker began to repair something finished.
    pub repairs: u32,
}
