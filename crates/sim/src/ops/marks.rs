//! The marks that writing leaves on units.

use super::Sim;
use crate::store::Written;

impl Sim {
    /// The slots of the arena that may have been written since the last call.
    pub(crate) fn take_marks(&mut self) -> Written {
        self.store.state.units.take_marks()
    }
}
