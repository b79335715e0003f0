//! Dialogs, quests, boards and cinematics. Text keeps its colour codes, and no colour means the usual one.

use super::{Colour, Glide};
use gravefire_base::{Millis, ObjectId, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dialog {
    pub title: String,
    pub buttons: Vec<DialogButton>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DialogButton {
    /// What a click names.
    pub id: u32,
    pub text: String,
    /// A virtual key code, or 0.
    pub hotkey: u32,
    pub quits: bool,
    /// After it quits.
    pub shows_scores: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Quest {
    pub title: String,
    pub description: String,
    pub icon: String,
    pub is_required: bool,
    pub is_discovered: bool,
    pub is_completed: bool,
    pub is_failed: bool,
    pub items: Vec<QuestItem>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct QuestItem {
    pub description: String,
    pub is_completed: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Leaderboard {
    pub title: String,
    pub hides_title: bool,
    pub style: RowStyle,
    /// How many rows it has room for.
    pub size: Option<u32>,
    pub rows: Vec<LeaderboardRow>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LeaderboardRow {
    pub label: String,
    pub value: i32,
    pub player: Option<PlayerId>,
    pub style: RowStyle,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RowStyle {
    pub hides_label: bool,
    pub hides_value: bool,
    pub hides_icon: bool,
    pub label_colour: Option<Colour>,
    pub value_colour: Option<Colour>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Multiboard {
    pub title: String,
    pub title_colour: Option<Colour>,
    pub is_minimised: bool,
    /// All are equally long.
    pub rows: Vec<Vec<BoardCell>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardCell {
    pub text: String,
    pub icon: String,
    pub hides_text: bool,
    pub hides_icon: bool,
    pub colour: Option<Colour>,
    /// As a share of the screen.
    pub width: Option<f32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TimerDialog {
    pub title: String,
    pub title_colour: Option<Colour>,
    pub time_colour: Option<Colour>,
    /// The whole seconds that it shows.
    pub seconds: u32,
}

/// A line that looks as if a player had said it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChatLine {
    pub from: PlayerId,
    /// All, allies, observers or private: 0 to 3.
    pub channel: u8,
    pub text: String,
    pub since: Millis,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cinematic {
    /// From 0 with the usual interface to 1 with the letterbox.
    pub letterbox: Glide,
    pub hides_panels: bool,
    pub forces_subtitles: bool,
    pub filter: Filter,
    pub transmission: Option<Transmission>,
}

/// A texture over the whole screen.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    pub is_shown: bool,
    pub texture: String,
    pub blend_mode: i32,
    pub wrap_flags: i32,
    /// At the start and at the end, as are the coordinates.
    pub colours: [Colour; 2],
    pub coordinates: [[f32; 4]; 2],
    pub since: Millis,
    pub length: Millis,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Transmission {
    pub portrait: Option<ObjectId>,
    pub player_colour: i32,
    pub speaker: String,
    pub text: String,
    pub since: Millis,
    pub talks_until: Millis,
    pub until: Millis,
}
