//! What the last second cost, for the performance overlay.

use crate::theme;
use egui::{Align2, FontId, Painter, vec2};
use gravefire_render::Statistics;
use std::time::Duration;

#[derive(Default, Clone, Copy)]
struct Timing {
    count: u32,
    total: Duration,
    worst: Duration,
}

impl Timing {
    fn add(&mut self, time: Duration) {
        *self = Self { count: self.count + 1, total: self.total + time, worst: self.worst.max(time) };
    }

    fn describe(&self) -> String {
        let Some(mean) = self.total.checked_div(self.count) else { return "none here".into() };
        format!("{:.2} ms, worst {:.1}", mean.as_secs_f32() * 1e3, self.worst.as_secs_f32() * 1e3)
    }
}

#[derive(Default)]
struct Period {
    frames: Timing,
    work: Timing,
    ticks: Timing,
    bytes: usize,
}

/// It counts whether it is shown or not, so that it has figures as soon as it is asked for.
#[derive(Default)]
pub struct Meter {
    pub(crate) shown: bool,
    last: Period,
    current: Period,
    /// The client's own time in the frame that is under way.
    work: Duration,
    drawn: Statistics,
}

impl Meter {
    /// A tick of a match that runs on this machine, with the making of its view.
    pub fn add_tick(&mut self, time: Duration) {
        self.current.ticks.add(time);
    }

    pub fn add_work(&mut self, time: Duration) {
        self.work += time;
    }

    pub fn set_drawn(&mut self, drawn: Statistics) {
        self.drawn = drawn;
    }

    pub(crate) fn add_bytes(&mut self, bytes: usize) {
        self.current.bytes += bytes;
    }

    /// Ends a frame that took this many seconds by the clock.
    pub fn end_frame(&mut self, seconds: f32) {
        self.current.frames.add(Duration::try_from_secs_f32(seconds).unwrap_or_default());
        self.current.work.add(std::mem::take(&mut self.work));
        if self.current.frames.total >= Duration::from_secs(1) {
            self.last = std::mem::take(&mut self.current);
        }
    }

    fn lines(&self, units: usize) -> [(&'static str, String); 6] {
        let period = if self.last.frames.count > 0 { &self.last } else { &self.current };
        let seconds = period.frames.total.as_secs_f32().max(1e-3);
        [
            ("Frame", period.frames.describe()),
            ("Client", period.work.describe()),
            ("Tick", period.ticks.describe()),
            ("Views", format!("{:.1} kB/s", period.bytes as f32 / seconds / 1e3)),
            ("Units", units.to_string()),
            ("Draws", format!("{}, with {} quads", self.drawn.draws, self.drawn.quads)),
        ]
    }

    /// `units` are those in the view.
    pub(crate) fn draw(&self, painter: &Painter, units: usize) {
        const LINE: f32 = 17.0;
        if !self.shown {
            return;
        }
        let lines = self.lines(units);
        let corner = painter.clip_rect().right_top() + vec2(-246.0, 52.0);
        theme::panel(painter, egui::Rect::from_min_size(corner, vec2(238.0, lines.len() as f32 * LINE + 18.0)));
        for (row, (name, value)) in lines.into_iter().enumerate() {
            let start = corner + vec2(12.0, 10.0 + row as f32 * LINE);
            painter.text(start, Align2::LEFT_TOP, name, FontId::proportional(13.0), theme::MUTED);
            painter.text(start + vec2(48.0, 0.0), Align2::LEFT_TOP, value, FontId::monospace(12.0), theme::TEXT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_shows_the_last_whole_second() {
        let mut meter = Meter::default();
        for (seconds, bytes) in [(1.0, 90_000), (0.25, 1000), (0.75, 500), (0.5, 70_000)] {
            meter.add_bytes(bytes);
            meter.add_work(Duration::from_millis(1));
            meter.add_work(Duration::from_millis(2));
            meter.end_frame(seconds);
        }
        let values = meter.lines(7).map(|(_, value)| value);
        assert_eq!(values[..5], ["500.00 ms, worst 750.0", "3.00 ms, worst 3.0", "none here", "1.5 kB/s", "7"]);
    }
}
