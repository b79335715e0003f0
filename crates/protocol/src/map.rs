//! What scripts change about the map and the players, as clients are told of it.

use crate::UnitId;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

bitflags::bitflags! {
    /// What one player grants another.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Alliance: u8 {
        /// Its units do not attack the other's.
        const PASSIVE = 1;
        /// The other sees what it sees.
        const VISION = 1 << 1;
        /// The other may give its units orders.
        const CONTROL = 1 << 2;
        /// The other's heroes gain from its kills.
        const EXPERIENCE = 1 << 3;
        /// Its units pass to the other when one of the other's comes near.
        const RESCUABLE = 1 << 4;
    }
}

impl Alliance {
    /// What players on one team grant each other.
    pub const TEAM: Self = Self::PASSIVE.union(Self::VISION).union(Self::EXPERIENCE);
}

/// By who grants and who is granted. A pair that was never set has no entry.
pub type Alliances = BTreeMap<(PlayerId, PlayerId), Alliance>;

/// The time of day, once a script has set it or its speed.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DayClock {
    /// What the clock showed at the match's time `since`.
    pub start: Millis,
    pub since: Millis,
    pub speed: f32,
}

impl DayClock {
    pub fn at(self, time: Millis) -> Millis {
        self.start + Millis::from_seconds((time - self.since).seconds() * f64::from(self.speed))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EffectView {
    pub model: String,
    /// It means nothing for an effect on a unit.
    pub at: Vec2,
    /// The unit that wears it, and the words of the attachment point.
    pub on: Option<(UnitId, String)>,
    pub scale: f32,
    pub facing: f32,
    /// Above the ground.
    #[serde(default)]
    pub height: f32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MapChanges {
    /// Their numbers follow those of the board's props.
    pub made_props: Vec<MadePropView>,
    /// They leave no stump or ruin.
    pub removed_props: BTreeSet<u32>,
    /// By pathing cell, as the bits of `war3map.wpm`.
    pub pathing: BTreeMap<u32, u8>,
    /// By terrain corner: the tile and its variation.
    pub tiles: BTreeMap<u32, (ObjectId, u8)>,
}

/// Its numbers are finite. With this, two `Arc`s of one value compare without a look inside.
impl Eq for MapChanges {}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct MadePropView {
    pub kind: ObjectId,
    pub at: Vec2,
    pub facing: f32,
    pub scale: f32,
    pub variation: u32,
}
