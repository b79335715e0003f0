//! One queue of pausable timers, so that whatever only waits costs nothing.

use gravefire_base::{Millis, ObjectId};
use gravefire_protocol::{Span, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What to do when a timer runs out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Alarm {
    StageEnds(UnitId),
    BuffEnds(UnitId, ObjectId),
    Pulse(UnitId, ObjectId),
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
    /// By due time, then by order of starting.
    queue: BTreeMap<(Millis, u64), Alarm>,
    last_ticket: u64,
}

impl Timers {
    pub fn start(&mut self, from: Millis, length: Millis, alarm: Alarm) -> Timer {
        let mut timer = Timer::paused(length);
        self.resume(&mut timer, from, alarm);
        timer
    }

    pub fn resume(&mut self, timer: &mut Timer, now: Millis, alarm: Alarm) {
        if let Span::Paused { remaining, length } = timer.span {
            self.last_ticket += 1;
            *timer = Timer { span: Span::Running { ends: now + remaining, length }, ticket: self.last_ticket };
            self.queue.insert((now + remaining, timer.ticket), alarm);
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

    /// The next alarm that is due, with its exact time. What follows it starts from then, so no rounding adds up.
    pub fn take_due(&mut self, now: Millis) -> Option<(Millis, Alarm)> {
        let first = self.queue.first_entry().filter(|first| first.key().0 <= now)?;
        Some((first.key().0, first.remove()))
    }

    pub fn alarm(&self, timer: &Timer) -> Option<Alarm> {
        self.queue.get(&(timer.due()?, timer.ticket)).copied()
    }

    pub fn len(&self) -> usize {
        self.queue.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alarms_come_by_time_then_by_start_and_a_pause_keeps_what_remains() {
        let alarm = |serial| Alarm::StageEnds(UnitId { serial, slot: 0 });
        let mut timers = Timers::default();
        let mut paused = timers.start(Millis(0), Millis(100), alarm(1));
        timers.start(Millis(0), Millis(570), alarm(2));
        timers.pause(&mut paused, Millis(30));
        assert_eq!(timers.take_due(Millis(500)), None);
        timers.resume(&mut paused, Millis(500), alarm(1));
        let fired: Vec<_> = std::iter::from_fn(|| timers.take_due(Millis(600))).collect();
        assert_eq!(fired, [(Millis(570), alarm(2)), (Millis(570), alarm(1))]);
    }
}
