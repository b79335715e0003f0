//! How many ticks are due, and whether the server keeps up with them.

use gravefire_base::STEP;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(STEP.0);
/// Game time past this many ticks is dropped, so a server that falls behind plays slower and owes nothing.
const MOST_TICKS_DUE: f32 = 5.0;
/// The same for each unit of speed once it is known to be slow, so that it reads its socket more often.
const TICKS_DUE_WHILE_SLOW: f32 = 2.0;
/// The pace is judged after each stretch of this much real time.
const STRETCH: Duration = Duration::from_secs(5);
/// Shares of the set speed. Between them the last verdict stands, so that a server on the edge does not nag.
const SLOW: f64 = 0.9;
const RECOVERED: f64 = 0.99;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PaceChange {
    Slow { percent: u32 },
    Recovered,
}

#[derive(Default)]
pub(super) struct Pace {
    /// Game time that has passed and not been played.
    due: Duration,
    /// In this stretch: the real time, and the game time that was dropped.
    elapsed: Duration,
    dropped: Duration,
    is_slow: bool,
}

impl Pace {
    /// Only the time in which a match is played is judged.
    pub fn advance(&mut self, elapsed: Duration, speed: f32, is_playing: bool) -> Option<PaceChange> {
        let most =
            if self.is_slow { (TICKS_DUE_WHILE_SLOW * speed.max(1.0)).min(MOST_TICKS_DUE) } else { MOST_TICKS_DUE };
        let owed = self.due + elapsed.mul_f64(speed.into());
        self.due = owed.min(TICK * most as u32);
        if is_playing {
            (self.elapsed, self.dropped) = (self.elapsed + elapsed, self.dropped + (owed - self.due));
        }
        if self.elapsed < STRETCH {
            return None;
        }
        let wanted = std::mem::take(&mut self.elapsed).mul_f64(speed.into());
        let share = 1.0 - std::mem::take(&mut self.dropped).div_duration_f64(wanted);
        let is_slow = share < if self.is_slow { RECOVERED } else { SLOW };
        let change =
            if is_slow { PaceChange::Slow { percent: (share * 100.0).round() as u32 } } else { PaceChange::Recovered };
        (std::mem::replace(&mut self.is_slow, is_slow) != is_slow).then_some(change)
    }

    pub fn take_tick(&mut self) -> bool {
        self.due.checked_sub(TICK).map(|rest| self.due = rest).is_some()
    }
}
