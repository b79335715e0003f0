//! What a script plays. Volumes run from 0 to 127.

use super::Anchor;
use gravefire_base::{Millis, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Audio {
    /// Those that are playing.
    pub sounds: Vec<Sound>,
    /// What plays when the script has asked for nothing else.
    pub map_music: Option<Music>,
    pub music: Option<Music>,
    /// It plays once, and the other music waits for it.
    pub theme: Option<Music>,
    /// When the music was stopped, and whether it fades.
    pub music_stopped: Option<(Millis, bool)>,
    pub music_volume: Option<u8>,
    pub theme_volume: Option<u8>,
    /// By `volumegroup`, from 0 to 1.
    pub group_volumes: [Option<f32>; 15],
    pub environment: String,
    pub is_cinematic: bool,
}

/// What is not set comes from its label's row in the sound tables.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sound {
    pub id: u32,
    /// Empty if the label gives it.
    pub file: String,
    pub label: String,
    /// The label names a row of the table of ambient music.
    pub is_midi: bool,
    pub is_looping: bool,
    pub is_positional: bool,
    pub stops_out_of_range: bool,
    /// The rates of fading in and out.
    pub fades: (i32, i32),
    pub environment: String,
    pub volume: Option<u8>,
    pub pitch: Option<f32>,
    pub channel: Option<i32>,
    pub place: Option<Anchor>,
    /// The centres and sizes of the boxes that it fills.
    pub areas: Vec<(Vec2, Vec2)>,
    pub distances: Option<(f32, f32)>,
    pub cutoff: Option<f32>,
    /// The inner and outer angles in degrees, and the volume outside.
    pub cone: Option<(f32, f32, u8)>,
    pub direction: [f32; 3],
    pub velocity: [f32; 3],
    pub since: Millis,
    /// How far in it was at `since`.
    pub offset: Millis,
    pub skips_fade_in: bool,
    /// From then on it fades out.
    pub stopped: Option<Millis>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Music {
    /// Files with `;` between them, or the name of a list in the skin.
    pub list: String,
    pub is_shuffled: bool,
    pub first: u32,
    pub since: Millis,
    pub offset: Millis,
    pub fade_in: Millis,
}
