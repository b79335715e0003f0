//! What a script has said of the game as a whole, and of the campaign around it.

use gravefire_base::{ObjectId, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    pub map_name: String,
    pub map_description: String,
    /// A `gamespeed`.
    pub speed: Option<i32>,
    /// The bits of `mapflag`.
    pub flags: i32,
    pub is_paused: bool,
    pub forbids_restart: bool,
    pub forbids_replay: bool,
    pub most_checkpoints: Option<u32>,
    /// Those whom the script has set apart.
    pub players: Vec<PlayerFace>,
    /// The campaign whose menu comes after the game.
    pub campaign_menu: Option<i32>,
    pub unlocks: Vec<(Unlock, bool)>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerFace {
    pub player: PlayerId,
    pub name: Option<String>,
    /// A `playercolor`.
    pub colour: Option<i32>,
    pub is_off_end_screen: bool,
    /// The types and levels that the end screen lists, in place of the heroes that it has then.
    pub heroes: Option<Vec<(ObjectId, u32)>>,
}

/// A part of the campaigns' menus. The first number is the campaign's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unlock {
    TutorialCleared,
    Campaign(i32),
    Mission(i32, i32),
    Opening(i32),
    Ending(i32),
    /// Of a map maker's campaign.
    Button(i32),
}
