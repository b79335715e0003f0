//! The marks that writing leaves on units.

use super::Sim;

impl Sim {
    /// A bit for each slot of the arena that may have been written since the last call.
    pub(crate) fn take_marks(&mut self) -> Vec<u64> {
        self.store.state.units.take_marks()
    }
}
