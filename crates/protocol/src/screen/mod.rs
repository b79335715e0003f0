//! What a map's script shows to one player. All of it is state, so whoever joins late sees the same.
//!
//! What changes by itself is given by its start and its rate, so that a screen stays equal from tick to tick. An `id`
//! tells a thing from the others in its list. A number that stands for one of the game's constants has the script's value.

mod audio;
mod camera;
mod controls;
mod frames;
mod panels;
mod scene;
mod session;

pub use audio::*;
pub use camera::*;
pub use controls::*;
pub use frames::*;
pub use panels::*;
pub use scene::*;
pub use session::*;

use crate::UnitId;
use gravefire_base::{Millis, Vec2};
use serde::{Deserialize, Serialize};

/// Red, green, blue and opacity.
pub type Colour = [u8; 4];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Screen {
    /// Oldest first.
    pub messages: Vec<Message>,
    pub chat: Vec<ChatLine>,
    pub dialogs: Vec<Dialog>,
    pub quests: Vec<Quest>,
    pub defeat_conditions: Vec<String>,
    pub leaderboard: Option<Leaderboard>,
    pub multiboard: Option<Multiboard>,
    pub timer_dialogs: Vec<TimerDialog>,
    pub frames: Vec<UiFrame>,
    pub text_tags: Vec<TextTag>,
    pub effects: Vec<SpecialEffect>,
    pub lightning: Vec<Lightning>,
    pub images: Vec<Image>,
    pub splats: Vec<Splat>,
    pub trackables: Vec<Trackable>,
    pub weather: Vec<Weather>,
    pub deformations: Vec<Deformation>,
    pub looks: Vec<Look>,
    pub doodad_animations: Vec<DoodadAnimation>,
    pub scenery: Scenery,
    pub minimap: Minimap,
    pub camera: Camera,
    pub cinematic: Cinematic,
    pub audio: Audio,
    pub controls: Controls,
    pub object_texts: Vec<ObjectText>,
    pub button_highlights: Vec<ButtonHighlight>,
    pub session: Session,
    /// The faults of this person's copy of the script, a line for each.
    pub errors: Vec<String>,
    /// `None` if no script hears this viewer.
    pub hearing: Option<Hearing>,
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

/// Where something is: on the unit, item or destructable that it names, or else at its point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Anchor {
    pub at: Vec2,
    /// Above the ground, or above what it is on.
    pub height: f32,
    pub unit: Option<UnitId>,
    pub item: Option<u32>,
    pub prop: Option<u32>,
}

/// A number that moves evenly from one value to another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Glide {
    pub from: f32,
    pub to: f32,
    pub since: Millis,
    pub until: Millis,
}

impl Glide {
    pub fn at(&self, now: Millis) -> f32 {
        if now >= self.until || self.until <= self.since {
            return self.to;
        }
        let share = now.0.saturating_sub(self.since.0) as f32 / (self.until.0 - self.since.0) as f32;
        self.from * (1.0 - share) + self.to * share
    }
}
