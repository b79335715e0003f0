//! Dialogs, quests, boards and a map's own frames. Text keeps its colour codes, and no colour means the usual one.

use super::{Colour, Glide};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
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

/// A part of the interface that a script has made or has looked up. The screen is 0.8 by 0.6, from its bottom left.
/// What the script has not set is as the frame's definition says.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UiFrame {
    /// What an input names.
    pub id: u32,
    pub name: String,
    pub context: i32,
    /// Such as `BACKDROP`. Empty if the definition gives it.
    pub kind: String,
    /// The definition that it was made from.
    pub template: String,
    /// An `originframetype` and an index, for a part of the game's own interface.
    pub origin: Option<(i32, i32)>,
    /// Its place among its parent's children, for one that was looked up so.
    pub child_index: Option<u32>,
    /// Whether it was looked up, and so is the game's or a definition's and not the script's.
    pub is_found: bool,
    pub parent: Option<u32>,
    pub tooltip: Option<u32>,
    pub points: Vec<FramePoint>,
    /// Whether the points of its definition are gone.
    pub is_unpinned: bool,
    pub size: Option<Vec2>,
    pub scale: Option<f32>,
    pub level: Option<i32>,
    pub alpha: Option<u8>,
    pub is_visible: Option<bool>,
    pub is_enabled: Option<bool>,
    pub has_focus: bool,
    pub cages_mouse: bool,
    pub text: Option<String>,
    pub text_limit: Option<u32>,
    pub text_colour: Option<Colour>,
    /// Two of `textaligntype`: the vertical, then the horizontal.
    pub alignment: Option<(i32, i32)>,
    /// The file, the height and the flags.
    pub font: Option<(String, f32, i32)>,
    /// The file, the flags and whether it is blended.
    pub texture: Option<(String, i32, bool)>,
    /// The file and the index of its camera.
    pub model: Option<(String, i32)>,
    /// An `animtype` and flags.
    pub animation: Option<(i32, i32)>,
    pub tint: Option<Colour>,
    pub value: f32,
    pub range: Option<(f32, f32)>,
    pub step: Option<f32>,
    /// The `frameeventtype`s that the script waits for, a bit for each.
    pub events: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FramePoint {
    /// A `framepointtype`.
    pub point: u8,
    /// A frame and its point. With none, the offset is from the screen's corner.
    pub relative_to: Option<(u32, u8)>,
    pub offset: Vec2,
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
