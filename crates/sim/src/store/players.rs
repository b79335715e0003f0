//! Who plays, and how each fares.

use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::{History, Outcome, Side};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What a game mode keeps. With no sides, no contest is going on.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Contest {
    pub sides: Arc<Vec<Side>>,
    pub outcome: Option<Outcome>,
    pub history: Arc<History>,
    /// For each team with no hall, since when.
    #[serde(rename = "homeless")]
    pub teams_without_hall: BTreeMap<u8, Millis>,
    /// Whether a script says who wins, in place of the game mode.
    #[serde(default)]
    pub is_scripted: bool,
    /// The sides that no computer plays, in a contest that a script began.
    #[serde(default)]
    pub people: Vec<PlayerId>,
    /// Each player whose buildings a script shows to others, with a bit for each of those.
    #[serde(default)]
    pub exposed: BTreeMap<PlayerId, u32>,
}
