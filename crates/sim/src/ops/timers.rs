//! Scripts' timers, and taking whichever timer is due next.

use super::{MAX_OBJECTS, Sim};
use crate::events::{Event, EventKind, Subject};
use crate::store::{ScriptTimer, TimerId, TimerKind};
use gravefire_base::{Millis, Nanos};

/// A timeout of zero waits this long, so a timer that restarts itself cannot stall a tick.
const SHORTEST_TIMEOUT: Nanos = Nanos(100_000);

impl Sim {
    /// The time, which while a timer expires is the exact moment that it was due.
    pub fn clock(&self) -> Nanos {
        self.dispatch.timer_clock.unwrap_or(self.state.time.into())
    }

    /// `None` past [`MAX_OBJECTS`].
    pub fn create_timer(&mut self) -> Option<TimerId> {
        if self.state.script_timers.all.len() >= MAX_OBJECTS {
            self.warn(format!("there were more than {MAX_OBJECTS} timers"));
            return None;
        }
        let timers = &mut *self.store.state.script_timers;
        timers.last_id = timers.last_id.checked_add(1)?;
        timers.all.insert(timers.last_id, ScriptTimer::default());
        Some(timers.last_id)
    }

    pub fn start_timer(&mut self, id: TimerId, timeout: Nanos, is_periodic: bool) {
        let (now, timers) = (self.clock(), &mut self.store.state.script_timers);
        if let Some(timer) = timers.all.get_mut(&id) {
            (timer.timeout, timer.is_periodic) = (timeout, is_periodic);
            timers.set_due(id, Some(now + timeout.max(SHORTEST_TIMEOUT)));
        }
    }

    /// As in the game, a timer that is paused and resumed expires only once more.
    pub fn pause_timer(&mut self, id: TimerId) {
        let (remaining, timers) = (self.timer_remaining(id), &mut self.store.state.script_timers);
        if let (Some(timer), Some(remaining)) = (timers.all.get_mut(&id), remaining) {
            (timer.remaining, timer.is_periodic) = (remaining, false);
            timers.set_due(id, None);
        }
    }

    pub fn resume_timer(&mut self, id: TimerId) {
        let (now, timers) = (self.clock(), &mut *self.store.state.script_timers);
        if let Some(timer) = timers.all.get(&id).filter(|timer| timer.due.is_none() && timer.remaining > Nanos(0)) {
            timers.set_due(id, Some(now + timer.remaining));
        }
    }

    pub fn timer_remaining(&self, id: TimerId) -> Option<Nanos> {
        let timer = self.state.script_timers.all.get(&id)?;
        Some(timer.due.map_or(timer.remaining, |(due, _)| due - self.clock()))
    }

    pub fn remove_timer(&mut self, id: TimerId) {
        let state = &mut self.store.state;
        state.script_timers.set_due(id, None);
        state.script_timers.all.remove(&id);
        state.subscriptions.forget(Subject::Timer(id));
    }

    /// The next of the game's own timers that is due, with its exact time. Scripts' timers that are due before it
    /// expire on the way.
    #[inline]
    pub(crate) fn take_due_timer(&mut self) -> Option<(Millis, TimerKind)> {
        while let Some((due, id)) = self.state.script_timers.next_due()
            && due <= self.state.time.into()
            && self.state.timers.next_due().is_none_or(|other| due < other.into())
        {
            self.expire_timer(id, due);
        }
        let state = &mut self.store.state;
        state.timers.take_due(state.time)
    }

    fn expire_timer(&mut self, id: TimerId, due: Nanos) {
        let (now, timers) = (Nanos::from(self.state.time), &mut self.store.state.script_timers);
        let is_heard = self.store.state.events_handled < super::MAX_EVENTS_PER_TICK;
        let Some(timer) = timers.all.get_mut(&id) else { return };
        timer.remaining = Nanos(0);
        // Once the tick's events are being dropped, the rest of its periods are skipped and not counted out.
        let next = timer.is_periodic.then(|| if is_heard { due } else { now } + timer.timeout.max(SHORTEST_TIMEOUT));
        timers.set_due(id, next);
        self.store.state.events_handled += u32::from(is_heard);
        self.dispatch.timer_clock = Some(due);
        self.raise(Event::new(EventKind::TimerExpired, Subject::Timer(id), None));
        self.dispatch.timer_clock = None;
    }
}
