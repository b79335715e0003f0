//! What a map's script shows to one player. All of it is state, so whoever joins late sees the same.

use gravefire_base::{Millis, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Screen {
    /// Oldest first.
    pub messages: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// With its colour codes.
    pub text: String,
    /// From where messages usually stand, as a share of the screen.
    pub offset: Vec2,
    pub since: Millis,
    pub until: Millis,
}
