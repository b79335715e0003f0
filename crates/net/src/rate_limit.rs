//! A limit on how often something may happen.

use std::time::Duration;

#[derive(Debug, Clone)]
pub struct RateLimit {
    per_second: f64,
    burst: f64,
    left: f64,
}

impl RateLimit {
    pub fn new(per_second: u32, burst: u32) -> Self {
        Self { per_second: per_second.into(), burst: burst.into(), left: burst.into() }
    }

    /// All that could have come in `elapsed` is allowed, even past a burst. If this end has been too busy to read, what
    /// has piled up meanwhile is no flood.
    pub fn refill(&mut self, elapsed: Duration) {
        let earned = self.per_second * elapsed.as_secs_f64();
        self.left = (self.left + earned).min(self.burst.max(earned));
    }

    /// Takes nothing unless there is enough.
    pub fn spend(&mut self, amount: usize) -> bool {
        let is_enough = self.left >= amount as f64;
        if is_enough {
            self.left -= amount as f64;
        }
        is_enough
    }
}
