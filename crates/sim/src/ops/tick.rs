//! The start and the end of a tick.

use super::Sim;
use crate::events::Subject;
use crate::trace::{Detail, TraceEvent};
use gravefire_base::{Millis, STEP};

impl Sim {
    pub(crate) fn begin_tick(&mut self) {
        // Cues of the present moment stay, since a command may have added to them after the last view was taken.
        let now = self.state.time;
        self.store.cues.retain(|pending| pending.time == now);
        self.store.state.time += STEP;
        self.store.refresh_daytime();
    }

    /// Only now can the slot of a unit that was removed be used again.
    pub(crate) fn end_tick(&mut self) {
        let state = &mut self.store.state;
        for id in state.units.free_removed() {
            state.subscriptions.forget(Subject::Unit(id));
        }
        state.events_handled = 0;
    }

    pub(crate) fn set_trace_detail(&mut self, detail: Detail) {
        self.store.trace.detail = detail;
    }

    pub(crate) fn take_trace(&mut self) -> Vec<(Millis, TraceEvent)> {
        std::mem::take(&mut self.store.trace.events)
    }

    /// Adds to the trace, if one is being kept. That changes nothing in the world.
    #[inline]
    pub fn record(&mut self, event: impl FnOnce() -> TraceEvent) {
        self.store.record(event);
    }
}
