//! One queue of pausable timers, so that whatever only waits costs nothing.

use gravefire_base::{Millis, Nanos, ObjectId};
use gravefire_protocol::{Span, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What to do when a timer runs out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TimerKind {
    StageEnds(UnitId),
    BuffEnds(UnitId, ObjectId),
    BuffPulse(UnitId, ObjectId),
    Ability(UnitId, ObjectId),
    Guard(UnitId),
}

/// A handle, kept by whatever the timer is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Timer {
    pub span: Span,
    ticket: u64,
}

impl Timer {
    pub fn paused(length: Millis) -> Self {
        Self { span: Span::Paused { remaining: length, length }, ticket: 0 }
    }

    pub fn due(&self) -> Option<Millis> {
        match self.span {
            Span::Running { ends, .. } => Some(ends),
            Span::Paused { .. } => None,
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Timers {
    /// By due time, then by order of starting. Loading rebuilds it from the handles.
    #[serde(skip)]
    queue: BTreeMap<(Millis, u64), TimerKind>,
    last_ticket: u64,
}

impl Timers {
    pub fn start(&mut self, from: Millis, length: Millis, kind: TimerKind) -> Timer {
        let mut timer = Timer::paused(length);
        self.resume(&mut timer, from, kind);
        timer
    }

    pub fn resume(&mut self, timer: &mut Timer, now: Millis, kind: TimerKind) {
        if let Span::Paused { remaining, length } = timer.span {
            self.last_ticket = self.last_ticket.wrapping_add(1);
            *timer = Timer { span: Span::Running { ends: now + remaining, length }, ticket: self.last_ticket };
            self.queue.insert((now + remaining, timer.ticket), kind);
        }
    }

    pub fn pause(&mut self, timer: &mut Timer, now: Millis) {
        if let Span::Running { ends, length } = timer.span {
            self.cancel(Some(*timer));
            timer.span = Span::Paused { remaining: ends - now, length };
        }
    }

    pub fn cancel(&mut self, timer: Option<Timer>) {
        if let Some(Timer { span: Span::Running { ends, .. }, ticket }) = timer {
            self.queue.remove(&(ends, ticket));
        }
    }

    /// The next timer that is due, with its exact time. What follows it starts from then, so no rounding adds up.
    pub fn take_due(&mut self, now: Millis) -> Option<(Millis, TimerKind)> {
        let first = self.queue.first_entry().filter(|first| first.key().0 <= now)?;
        Some((first.key().0, first.remove()))
    }

    pub fn kind_of(&self, timer: &Timer) -> Option<TimerKind> {
        self.queue.get(&(timer.due()?, timer.ticket)).copied()
    }

    pub fn next_due(&self) -> Option<Millis> {
        Some(self.queue.first_key_value()?.0.0)
    }

    /// Enters a handle that has been loaded.
    pub fn restore(&mut self, timer: Timer, kind: TimerKind) {
        self.queue.extend(timer.due().map(|due| ((due, timer.ticket), kind)));
    }

    pub fn len(&self) -> usize {
        self.queue.len()
    }
}

/// It is never used again.
pub type TimerId = u32;

/// A script's timer. It ignores the tick, so it counts in nanoseconds: 1/32 of a second is no whole millisecond.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct ScriptTimer {
    pub timeout: Nanos,
    pub is_periodic: bool,
    /// While it runs: when it is due, and a ticket that orders those due together.
    pub due: Option<(Nanos, u64)>,
    /// While it does not run.
    pub remaining: Nanos,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ScriptTimers {
    pub all: BTreeMap<TimerId, ScriptTimer>,
    pub last_id: TimerId,
    last_ticket: u64,
    #[serde(skip)]
    queue: BTreeMap<(Nanos, u64), TimerId>,
}

impl ScriptTimers {
    /// With `None` it stops. A stale id does nothing.
    pub fn set_due(&mut self, id: TimerId, due: Option<Nanos>) {
        let Some(timer) = self.all.get_mut(&id) else { return };
        if let Some(key) = timer.due {
            self.queue.remove(&key);
        }
        self.last_ticket = self.last_ticket.wrapping_add(1);
        timer.due = due.map(|due| (due, self.last_ticket));
        self.queue.extend(timer.due.map(|key| (key, id)));
    }

    pub fn next_due(&self) -> Option<(Nanos, TimerId)> {
        self.queue.first_key_value().map(|(&(due, _), &id)| (due, id))
    }

    /// To be called once after loading.
    pub fn rebuild(&mut self) {
        self.queue = self.all.iter().filter_map(|(&id, timer)| Some((timer.due?, id))).collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timers_come_by_time_then_by_start_and_a_pause_keeps_what_remains() {
        let kind = |serial| TimerKind::StageEnds(UnitId { serial, slot: 0 });
        let mut timers = Timers::default();
        let mut paused = timers.start(Millis(0), Millis(100), kind(1));
        timers.start(Millis(0), Millis(570), kind(2));
        timers.pause(&mut paused, Millis(30));
        assert_eq!(timers.take_due(Millis(500)), None);
        timers.resume(&mut paused, Millis(500), kind(1));
        let fired: Vec<_> = std::iter::from_fn(|| timers.take_due(Millis(600))).collect();
        assert_eq!(fired, [(Millis(570), kind(2)), (Millis(570), kind(1))]);
    }
}
