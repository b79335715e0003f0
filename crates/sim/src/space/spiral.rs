//! A search outwards from a point.

use gravefire_base::Vec2;
use std::f32::consts::TAU;

/// How far to look. With no room this close, things overlap, and step apart when they next walk.
const MAX_DISTANCE: f32 = 4096.0;

/// Points round a centre, nearest first. Things placed together share one, so that no ground is searched twice.
pub(crate) struct Spiral {
    pub centre: Vec2,
    /// The way to the first point of each ring.
    bearing: f32,
    ring: u32,
}

impl Spiral {
    pub fn new(centre: Vec2, bearing: f32) -> Self {
        Self { centre, bearing, ring: 0 }
    }

    pub fn find(&mut self, spacing: f32, is_free: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        while self.ring as f32 * spacing <= MAX_DISTANCE {
            let count = (self.ring * 6).max(1);
            let point = |index: u32| {
                let direction = Vec2::from_angle(self.bearing + TAU * index as f32 / count as f32);
                self.centre + direction * (self.ring as f32 * spacing)
            };
            if let Some(found) = (0..count).map(point).find(|&point| is_free(point)) {
                return Some(found);
            }
            self.ring += 1;
        }
        None
    }
}
