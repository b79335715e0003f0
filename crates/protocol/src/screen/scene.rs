//! What a script adds to the world's picture. Angles are in radians.

use super::{Anchor, Colour, Glide, ObjectText};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TextTag {
    pub id: u32,
    pub text: String,
    pub size: f32,
    pub colour: Colour,
    pub place: Anchor,
    /// In shares of the screen for each second of its age.
    pub velocity: Vec2,
    /// In seconds, as it was at `since`.
    pub age: f32,
    pub since: Millis,
    /// It does not age.
    pub is_suspended: bool,
    pub is_permanent: bool,
    /// The ages at which one that is not permanent begins to fade, and is gone.
    pub fade_point: f32,
    pub lifespan: f32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SpecialEffect {
    pub id: u32,
    pub model: String,
    /// On the ground, its height is from sea level.
    pub place: Anchor,
    /// The words of an attachment point.
    pub attachment: String,
    pub scale: f32,
    /// Along each axis, on top of `scale`.
    pub stretch: [f32; 3],
    pub yaw: f32,
    pub pitch: f32,
    pub roll: f32,
    pub tint: Colour,
    pub team: Option<PlayerId>,
    pub time_scale: f32,
    /// An `animtype`, and when it began.
    pub animation: Option<(i32, Millis)>,
    /// Of `subanimtype`.
    pub animation_tags: Vec<i32>,
    /// So many seconds into its animation, at that moment.
    pub seek: Option<(f32, Millis)>,
    pub since: Millis,
    /// From then on it plays its death.
    pub destroyed: Option<Millis>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lightning {
    pub id: u32,
    /// A row of the table of lightning.
    pub kind: String,
    /// With heights from sea level.
    pub ends: [[f32; 3]; 2],
    /// From 0 to 1.
    pub colour: [f32; 4],
    pub shows_in_fog: bool,
}

/// A texture on the ground.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Image {
    pub id: u32,
    pub texture: String,
    pub size: Vec2,
    pub at: Vec2,
    /// From its south-west corner to the point that `at` places.
    pub origin: Vec2,
    /// With none, it follows the ground.
    pub height: Option<f32>,
    pub colour: Colour,
    pub layer: i32,
    pub is_above_water: bool,
    pub uses_water_alpha: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Splat {
    pub id: u32,
    /// A row of the table of ubersplats.
    pub kind: String,
    pub at: Vec2,
    pub colour: Colour,
    pub is_paused: bool,
    pub skips_birth: bool,
    pub since: Millis,
    pub finished: Option<Millis>,
}

/// A model that tells the script when it is pointed at or clicked.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trackable {
    /// What an input names.
    pub id: u32,
    pub model: String,
    pub at: Vec2,
    pub facing: f32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Weather {
    pub id: u32,
    pub kind: Option<ObjectId>,
    pub low: Vec2,
    pub high: Vec2,
}

/// It changes how the ground is drawn, and not its rules.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deformation {
    pub id: u32,
    /// `crater`, `ripple`, `wave` or `random`.
    pub shape: String,
    pub at: Vec2,
    pub radius: f32,
    pub depth: f32,
    /// The other arguments of that shape's native, in order. A time among them is in milliseconds.
    pub details: Vec<f32>,
    pub since: Millis,
    pub length: Millis,
    pub is_permanent: bool,
    /// When it began to flatten, and when it is flat.
    pub stopped: Option<(Millis, Millis)>,
}

/// How a unit, an item or a destructable differs from its type.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub on: Anchor,
    pub skin: Option<ObjectId>,
    /// Fields of its own row, or of one of its abilities' where an object is named.
    pub texts: Vec<ObjectText>,
    /// A unit's above the ground, and a destructable's from sea level.
    pub height: Option<Glide>,
    pub tint: Option<Colour>,
    pub scale: Option<f32>,
    pub player_colour: Option<i32>,
    pub time_scale: Option<f32>,
    pub blend_time: Option<f32>,
    /// The first plays from its moment, and each of the others after the one before it.
    pub animations: Vec<Animation>,
    /// Words that are added to the name of each animation, or with `false` taken from it.
    pub animation_tags: Vec<(String, bool)>,
    pub gaze: Option<Gaze>,
    /// A circle that flashes around it from that moment.
    pub indicator: Option<(Colour, Millis)>,
    pub hides_team_glow: bool,
    pub uses_other_minimap_icon: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Animation {
    pub name: String,
    /// In the model, in place of a name.
    pub index: Option<u32>,
    pub is_rare: Option<bool>,
    pub since: Millis,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gaze {
    pub bone: String,
    pub target: Anchor,
    pub offset: [f32; 3],
}

/// For the doodads of a type in a box.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DoodadAnimation {
    pub kind: Option<ObjectId>,
    pub low: Vec2,
    pub high: Vec2,
    /// Whether only the circle inside the box counts.
    pub is_round: bool,
    pub is_nearest_only: bool,
    pub name: String,
    pub is_random: bool,
    pub since: Millis,
}

/// What is not set is as the map's tileset has it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scenery {
    pub sky: Option<String>,
    pub hides_sky: bool,
    pub hides_terrain: bool,
    pub terrain_light: Option<String>,
    pub unit_light: Option<String>,
    pub portrait_light: Option<String>,
    pub haze: Option<Haze>,
    pub water_tint: Option<Colour>,
    pub water_deforms: bool,
    pub ignores_occlusion: bool,
    pub hides_boundary_fog: bool,
}

/// Fog that grows with distance.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Haze {
    /// Linear, exponential or squared exponential: 0 to 2.
    pub style: i32,
    pub start: f32,
    pub end: f32,
    pub density: f32,
    pub colour: [f32; 3],
}
