//! Finding the nearest free ground.

use super::Grid;
use crate::World;
use crate::pathing::Walker;
use gravefire_base::Vec2;
use gravefire_data::rules::Movement;
use std::f32::consts::TAU;

/// How far to look. With no room this close, things overlap, and step apart when they next walk.
const MAX_DISTANCE: f32 = 4096.0;

/// Points round a centre, nearest first. Things placed together share one, so that no ground is searched twice.
pub(crate) struct Spiral {
    centre: Vec2,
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

impl World {
    /// The nearest point at which a unit of this kind would overlap no wall, no living unit and none of `also_avoid`.
    pub(crate) fn free_ground(&mut self, spiral: &mut Spiral, kind: u32, also_avoid: &[(Vec2, f32)]) -> Vec2 {
        const SPACING: f32 = 16.0;
        let unit_type = &self.setup.rules.units.all()[kind as usize];
        let (radius, walker) = (unit_type.collision, Walker::of(unit_type));
        let solid = radius > 0.0 && unit_type.movement != Movement::Fly;
        let (floor, living) = (self.ground.floor(walker), &self.living);
        let found = spiral.find(SPACING, |point| {
            let touches =
                |centre: Vec2, other: f32| point.distance_squared(centre) < (radius + other) * (radius + other);
            let mut free =
                floor.can_stand(point) && !also_avoid.iter().rev().any(|&(centre, other)| touches(centre, other));
            if free && solid {
                let reach = radius + living.largest_solid;
                living.around(point, reach, Grid::ANYONE, |body| {
                    free &= !(body.solid && touches(body.position, body.radius))
                });
            }
            free
        });
        found.unwrap_or(spiral.centre)
    }
}
