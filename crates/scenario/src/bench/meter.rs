//! Timing the ticks of a run that may use several threads.

use cpu_time::{ProcessTime, ThreadTime};
use std::time::{Duration, Instant};

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub(super) struct Meter {
    start: ProcessTime,
    /// The CPU time of the work that is not the server's.
    left_out: Duration,
    readings: Readings,
}

#[derive(Default)]
pub(super) struct Readings {
    /// On one thread its CPU time, which other programs disturb less than they do the clock. On several, the clock.
    pub tick_ms: Vec<f64>,
    /// What each tick sent.
    pub bytes: Vec<usize>,
    /// Of the ticks.
    pub clock_ms: f64,
    /// Of every thread, from start to finish.
    pub cpu_ms: f64,
    pub peak_memory_mb: Option<f64>,
}

impl Meter {
    pub fn start() -> Self {
        Self { start: ProcessTime::now(), left_out: Duration::ZERO, readings: Readings::default() }
    }

    /// `work` gives the bytes that it sent.
    pub fn tick(&mut self, work: impl FnOnce() -> usize) {
        let (clock, thread) = (Instant::now(), ThreadTime::now());
        self.readings.bytes.push(work());
        let (thread, clock) = (milliseconds(thread.elapsed()), milliseconds(clock.elapsed()));
        self.readings.tick_ms.push(if gravefire_sim::has_pool() { clock } else { thread });
        self.readings.clock_ms += clock;
    }

    /// For work that stays on this thread.
    pub fn leave_out<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = work();
        self.left_out += start.elapsed();
        result
    }

    pub fn finish(self) -> Readings {
        let cpu_ms = milliseconds(self.start.elapsed().saturating_sub(self.left_out));
        Readings { cpu_ms, peak_memory_mb: peak_memory_mb(), ..self.readings }
    }
}

fn peak_memory_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
