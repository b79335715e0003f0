//! All that one viewer knows of a match at one tick.

use crate::{Motion, Refusal, UnitId, UnitView};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewer {
    Player(PlayerId),
    AllSeeing,
}

impl Viewer {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(player) => Some(player),
            Self::AllSeeing => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub time: Millis,
    /// A unit that leaves this map has been removed or has left sight. Only its stage says that it died.
    pub units: BTreeMap<UnitId, UnitView>,
    pub missiles: BTreeMap<u32, MissileView>,
    /// The destructables that have been destroyed, by their place in the board's props.
    pub fallen_props: BTreeSet<u32>,
    /// What happened once, in this tick.
    pub cues: Vec<Cue>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MissileView {
    /// The unit type that shot it, and the place of the weapon in that type's list.
    pub shooter: ObjectId,
    pub weapon: u8,
    pub owner: PlayerId,
    pub launched_from: Vec2,
    pub motion: Motion,
    /// The unit that it follows, if the viewer sees it.
    pub target: Option<UnitId>,
    /// Where it would land now.
    pub aim: Vec2,
}

/// One of the lists of models in an ability's or a buff's row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArtRef {
    /// An ability, or failing that a buff.
    pub row: ObjectId,
    pub field: ArtField,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArtField {
    Caster,
    Target,
    Effect,
    Special,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    /// Rises through the match, so that a cue delivered twice is shown once.
    pub sequence: u64,
    pub kind: CueKind,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum CueKind {
    /// Plays once, on the unit's attachment points if there is a unit, and on the ground at `at` if not.
    Art { art: ArtRef, at: Vec2, on: Option<UnitId> },
    /// Only the player who gave the order is told.
    Refused { unit: UnitId, refusal: Refusal },
}
