//! A channel's claim on a corpse. It keeps others off and suspends decay (C2, C5).

use crate::World;
use crate::trace::EndReason;
use gravefire_base::ObjectId;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reservation {
    pub by: UnitId,
    /// The corpse carries this row's id as a status (K3).
    pub row: ObjectId,
}

impl World {
    /// Only the opening and the closing of a channel call this.
    pub(crate) fn set_reservation(&mut self, corpse: UnitId, reservation: Option<Reservation>) {
        self.state.units[corpse].reservation = reservation;
        self.refresh_decay(corpse);
    }

    /// Ends the channel that is using a corpse, which may consume it.
    pub(crate) fn break_reservation(&mut self, corpse: UnitId) {
        if let Some(reservation) = self.state.units[corpse].reservation {
            self.close_channel(reservation.by, EndReason::TargetLost);
        }
    }
}
