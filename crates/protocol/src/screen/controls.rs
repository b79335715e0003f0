//! What a script has done to the game's own interface.

use super::{Anchor, Colour};
use crate::UnitId;
use gravefire_base::{Millis, ObjectId, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Controls {
    /// The player can neither select nor give orders.
    pub is_locked: bool,
    pub is_interface_locked: bool,
    pub hides_cursor: bool,
    pub hides_stock_frames: bool,
    pub keeps_frame_positions: bool,
    pub hides_target_indicator: bool,
    pub clicking: Restriction,
    pub dragging: Restriction,
    pub hovering: Restriction,
    pub reserved_hero_buttons: u8,
    /// As the script and the player's own reports have left it.
    pub selection: Vec<UnitId>,
    /// It counts the script's changes to the selection. The player's own should not be applied again.
    pub selections: u32,
    /// The latest, oldest first.
    pub requests: Vec<Request>,
}

/// The keys and the uses of the mouse that a script has ever waited for. No others are worth reporting.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hearing {
    /// Virtual key codes, in rising order.
    pub keys: Vec<u8>,
    pub mouse_buttons: bool,
    pub mouse_moves: bool,
}

/// Of one way to select.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Restriction {
    pub is_off: bool,
    pub is_unmarked: bool,
}

/// Something for the interface to do once.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// It rises by one with each.
    pub id: u32,
    /// Of the interface: `key`, `cancel`, `flash quests`, `mouse`, `load dialog`, `movie` or `model movie`. Of the
    /// session: `end`, `restart`, `reload`, `change level` or `campaign menu`. Of what is saved: `save`, `checkpoint`,
    /// `load`, `copy save`, `rename saves`, `remove saves` or `save cache`.
    pub action: String,
    /// The key, two numbers of pixels, a name, or two names on a line each. A name is no safe path.
    pub detail: String,
    /// Whether the end screen comes first, or a checkpoint is announced.
    pub is_announced: bool,
    pub since: Millis,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Minimap {
    pub pings: Vec<Ping>,
    pub icons: Vec<MinimapIcon>,
    pub texture: Option<String>,
    /// For the units whose look asks for it.
    pub other_icon: Option<String>,
    pub ally_colour_mode: u8,
    pub hides_camps: bool,
    pub locks_ally_button: bool,
    pub locks_camp_button: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ping {
    pub at: Vec2,
    pub colour: Option<Colour>,
    pub is_flashy: bool,
    pub since: Millis,
    pub until: Millis,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MinimapIcon {
    pub id: u32,
    pub model: String,
    pub place: Anchor,
    pub colour: Colour,
}

/// It takes the place of a field of an object's row.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ObjectText {
    pub object: Option<ObjectId>,
    /// As the tables name it, in lower case.
    pub field: String,
    /// In the field's list. For a tooltip that is the level, from 0.
    pub index: u32,
    pub text: String,
}

/// A command button that is pointed out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ButtonHighlight {
    pub object: Option<ObjectId>,
    /// An order string, or `research` or `learn`.
    pub order: String,
}
