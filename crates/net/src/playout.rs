//! The clock by which a client shows a match. It runs a little behind the newest tick, so that uneven arrival does not show.

use gravefire_base::{Millis, STEP};

/// In ticks: how far behind it aims to be, and how far behind it gives up catching up and jumps.
const TARGET_LAG: f64 = 1.2;
const MAX_LAG: f64 = 10.0;
/// How much faster it runs for each tick that it is too far behind.
const GAIN: f64 = 0.15;

#[derive(Debug, Clone, Default)]
pub(crate) struct Playout {
    /// The moment shown, in ticks.
    shown: f64,
}

impl Playout {
    /// Gives the tick whose view is needed to show the new moment.
    pub fn advance(&mut self, seconds: f64, speed: f64, latest: Millis) -> Millis {
        let (latest, due) = (latest.0 as f64 / STEP.0 as f64, seconds * speed / STEP.seconds());
        let excess = (latest - self.shown - due) / speed.max(1.0) - TARGET_LAG;
        let paced = self.shown + due * (1.0 + GAIN * excess).max(0.0);
        self.shown = if excess.abs() > MAX_LAG { latest } else { paced.min(latest) };
        Millis(self.shown.ceil() as u64 * STEP.0)
    }

    /// How far the moment shown is through the tick that ends at `time`.
    pub fn blend(&self, time: Millis) -> f32 {
        (1.0 + self.shown - time.0 as f64 / STEP.0 as f64).clamp(0.0, 1.0) as f32
    }
}
