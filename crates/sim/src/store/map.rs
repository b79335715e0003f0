//! What has been changed on the map or added to it, beside units and items.

use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::terrain::Pathing;
use gravefire_protocol::{DayClock, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct MapState {
    /// Their numbers follow those of the board's props.
    pub made_props: Vec<MadeProp>,
    /// They leave no stump or ruin.
    pub removed_props: BTreeSet<u32>,
    /// By pathing cell.
    pub pathing: BTreeMap<u32, Pathing>,
    /// By terrain corner: the tile and its variation.
    pub tiles: BTreeMap<u32, (ObjectId, u8)>,
    pub effects: BTreeMap<u32, Effect>,
    pub fog_modifiers: BTreeMap<u32, FogModifier>,
    /// By the id of the fog modifier that gives its sight.
    #[serde(default)]
    pub reveals: BTreeMap<u32, Reveal>,
    /// Effects, fog modifiers and follow-ups draw their ids from it.
    pub last_id: u32,
    /// With none, the fog is as the match was set up.
    pub has_fog: Option<bool>,
    /// With none, the day runs as the rules say.
    pub clock: Option<DayClock>,
}

bitflags::bitflags! {
    /// What kinds of hiding something sees through. The values are the tables'.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Detection: u8 {
        const INVISIBLE = 1;
        const BURROWED = 1 << 1;
    }
}

/// An area that a spell has lit for a while.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Reveal {
    pub player: PlayerId,
    pub centre: Vec2,
    pub radius: f32,
    pub detection: Detection,
    pub until: Millis,
}

/// A destructable that was made during the match.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct MadeProp {
    pub kind: ObjectId,
    pub at: Vec2,
    pub facing: f32,
    pub scale: f32,
    pub variation: u32,
}

/// A model that is shown until it is removed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub model: String,
    pub attachment: Attachment,
    pub scale: f32,
    pub facing: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Attachment {
    Ground(Vec2),
    /// With the words of an attachment point. It is not shown once the unit is gone.
    Unit(UnitId, String),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct FogModifier {
    pub player: PlayerId,
    pub area: Area,
    pub state: FogState,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Area {
    Circle { centre: Vec2, radius: f32 },
    Rectangle { low: Vec2, high: Vec2 },
}

/// Darkness wins over sight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FogState {
    Visible,
    /// Explored, and out of sight.
    Fogged,
    /// As if never explored.
    Masked,
}
