//! A cast in progress.

use gravefire_base::{Millis, ObjectId};
use gravefire_protocol::{Target, UnitId};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct CastOrder {
    pub row: ObjectId,
    /// What the order named: a point, a living unit, an item or a destructable.
    pub target: Option<Target>,
    /// The corpse chosen so far. It is not reserved, and may be gone.
    pub corpse: Option<UnitId>,
    pub origin: Origin,
    /// It turns the ability off, by the row's `Unorder`. That costs nothing.
    #[serde(default)]
    pub turns_off: bool,
}

impl CastOrder {
    pub fn new(row: ObjectId, origin: Origin) -> Self {
        Self { row, target: None, corpse: None, origin, turns_off: false }
    }

    /// What the caster must be in range of, and face.
    pub fn aim(&self) -> Option<Target> {
        self.corpse.map(Target::Unit).or(self.target)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Order,
    /// An order that named its corpse. No other will do.
    Named,
    Autocast,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Cast {
    pub order: CastOrder,
    pub phase: Phase,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    /// Walking into range, and then turning.
    Approach,
    /// The row's casting time, and then the caster's own cast point.
    CastPoint {
        until: Millis,
    },
    /// It keeps the level at which it began, and has done its work up to `worked`.
    Channel {
        level: u32,
        worked: Millis,
        until: Millis,
    },
    Backswing {
        until: Millis,
    },
}

/// A channel's claim on a corpse. It keeps others off and suspends decay (C2, C5).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reservation {
    pub by: UnitId,
    /// The corpse carries this row's id as a status (K3).
    pub row: ObjectId,
}
