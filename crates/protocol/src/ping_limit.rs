//! How often a player may ping.

use gravefire_base::Millis;

/// A few pings at once, and then one a game second. The server enforces it. A client keeps a copy, to say why a ping
/// is not sent.
#[derive(Debug, Clone, Copy, Default)]
pub struct PingLimit {
    /// When a whole burst is allowed again.
    rested_at: Millis,
}

impl PingLimit {
    pub const BURST: u64 = 4;
    pub const PERIOD: Millis = Millis(1000);

    /// Counts a ping, unless it is one too many.
    pub fn spend(&mut self, now: Millis) -> bool {
        let rested_at = self.rested_at.max(now) + Self::PERIOD;
        let is_allowed = (rested_at - now).0 <= Self::BURST * Self::PERIOD.0;
        if is_allowed {
            self.rested_at = rested_at;
        }
        is_allowed
    }
}
