//! What a spell goes on to do by itself: a wave that travels, ground that burns, a bolt that leaps on.

use super::Source;
use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

/// It outlasts its caster. Only its ability knows what the public fields mean.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct FollowUp {
    pub(crate) source: Source,
    pub(crate) caster: UnitId,
    /// With this it is only the effect art of that row, and calls no hook.
    pub(crate) art: Option<ObjectId>,
    pub at: Vec2,
    /// With this, the art of the row's `EfctID` is drawn that far above `at`.
    #[serde(default)]
    pub height: Option<f32>,
    pub heading: Vec2,
    /// How often its hook has run before.
    pub step: u32,
    pub amount: f64,
    pub units: Vec<UnitId>,
}

impl FollowUp {
    pub(crate) fn is_valid(&self) -> bool {
        let is_placed = self.at.is_finite() && self.height.is_none_or(f32::is_finite);
        is_placed && self.heading.is_finite() && self.amount.is_finite() && self.source.player.is_valid()
    }
}
