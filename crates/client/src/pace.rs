//! How real time becomes ticks.

use gravefire_base::STEP;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// A frame counts for no more seconds than this. A machine that cannot keep up then plays slower, instead of falling
/// further behind with every frame.
pub const LONGEST_FRAME: f32 = 0.25;

#[derive(Debug, Clone)]
pub struct Pace {
    pub paused: bool,
    /// A server sets the speed, so the player cannot pause or change it.
    pub fixed: bool,
    speed: f32,
    /// The share of a tick that has passed since the last one.
    blend: f32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { paused: false, fixed: false, speed: 1.0, blend: 0.0 }
    }
}

impl Pace {
    pub fn speed(&self) -> f32 {
        self.speed
    }

    pub fn faster(&mut self) {
        self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(self.speed);
    }

    pub fn slower(&mut self) {
        self.speed = SPEEDS.into_iter().rfind(|&speed| speed < self.speed).unwrap_or(self.speed);
    }

    /// How many ticks to run for a frame that took `seconds`.
    pub fn ticks(&mut self, seconds: f32) -> u32 {
        if self.paused {
            return 0;
        }
        let due = self.blend + seconds.min(LONGEST_FRAME) * self.speed / STEP.seconds_f32();
        self.blend = due.fract();
        due as u32
    }

    /// For a feed that keeps its own clock.
    pub fn set_blend(&mut self, blend: f32) {
        self.blend = blend;
    }

    pub fn blend(&self) -> f32 {
        self.blend
    }
}

pub fn minutes_and_seconds(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_frames_add_up_and_a_stall_is_not_made_up() {
        let mut pace = Pace::default();
        assert_eq!((0..61).map(|_| pace.ticks(1.0 / 60.0)).sum::<u32>(), 20);
        assert_eq!(pace.ticks(30.0), 5);
        pace.faster();
        assert_eq!(pace.ticks(0.1), 4);
        pace.paused = true;
        assert_eq!(pace.ticks(0.1), 0);
    }
}
