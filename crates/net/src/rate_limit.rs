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

    pub fn refill(&mut self, elapsed: Duration) {
        self.left = (self.left + self.per_second * elapsed.as_secs_f64()).min(self.burst);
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
