//! What a script has told the camera.

use super::Glide;
use crate::UnitId;
use gravefire_base::{Millis, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Camera {
    /// It counts the orders to move. Between them the player scrolls freely.
    pub moves: u32,
    /// East and north. A pan really starts from wherever the player has scrolled to.
    pub target: Option<[Glide; 2]>,
    /// By `camerafield`, with angles in degrees.
    pub fields: [Option<Glide>; 11],
    /// The lowest and highest corners of where it may look.
    pub bounds: Option<(Vec2, Vec2)>,
    /// Where the space bar takes it.
    pub quick_position: Option<Vec2>,
    pub follows: Option<Following>,
    pub orbit: Option<Orbit>,
    pub source_noise: Noise,
    pub target_noise: Noise,
    pub smoothing: f32,
    /// A model whose camera it is, from that moment.
    pub model: Option<(String, Millis)>,
    pub focal_distance: f32,
    pub depth_of_field: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Following {
    pub unit: UnitId,
    pub offset: Vec2,
    pub takes_facing: bool,
    /// The eye stays where it is.
    pub only_turns: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Orbit {
    pub centre: Vec2,
    pub radians: Glide,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Noise {
    pub magnitude: f32,
    pub velocity: f32,
    pub is_vertical: bool,
}
