//! The ground that something blocks, and the ground that can be walked to from a point.

use crate::pathing::{Cell, Floor};
use gravefire_base::Vec2;
use gravefire_data::footprint::Footprint;
use gravefire_data::terrain::CELL;

/// Ground that leads no farther than this from a point is a pocket.
pub(crate) const POCKET_RADIUS: f32 = 768.0;
/// In cells.
const MAX_FLOOD_RADIUS: i32 = 128;

/// A rectangle of walls, or a circle.
#[derive(Debug, Clone, Copy)]
pub struct Outline {
    pub centre: Vec2,
    half: Vec2,
    radius: f32,
}

impl Outline {
    pub fn of(centre: Vec2, footprint: Option<&Footprint>, collision: f32) -> Self {
        let half = footprint.map(Footprint::half_walls).unwrap_or_default();
        Self { centre, half, radius: if half == Vec2::ZERO { collision } else { 0.0 } }
    }

    /// From its edge. Zero within it.
    pub fn gap(&self, point: Vec2) -> f32 {
        let offset = point - self.centre;
        let outside = Vec2::new((offset.x.abs() - self.half.x).max(0.0), (offset.y.abs() - self.half.y).max(0.0));
        (outside.length() - self.radius).max(0.0)
    }

    pub fn inner_radius(&self) -> f32 {
        self.half.x.min(self.half.y) + self.radius
    }

    pub fn outer_radius(&self) -> f32 {
        self.half.length() + self.radius
    }

    /// The cells, free or not, whose middles are within `reach` of its edge.
    pub(crate) fn cells_within(self, floor: Floor<'_>, reach: f32) -> impl Iterator<Item = Cell> {
        let corner = self.half + Vec2::new(1.0, 1.0) * (self.radius + reach);
        let ((west, south), (east, north)) = (floor.cell(self.centre - corner), floor.cell(self.centre + corner));
        let cells = (south..=north).flat_map(move |y| (west..=east).map(move |x| (x, y)));
        cells.filter(move |&cell| self.gap(floor.middle(cell)) <= reach)
    }
}

/// The cells that can be walked to from a point without leaving a square round it.
pub(crate) struct Flood {
    corner: Cell,
    side: i32,
    reached: Vec<bool>,
}

impl Flood {
    pub fn fill(floor: Floor<'_>, from: Vec2, radius: f32) -> Self {
        Self::spread(floor, from, radius, false).0
    }

    /// Also says whether it reached the square's edge, at which it may stop.
    pub fn spread(floor: Floor<'_>, from: Vec2, radius: f32, stop_at_edge: bool) -> (Self, bool) {
        let (start, radius) = (floor.cell(from), ((radius / CELL) as i32).clamp(1, MAX_FLOOD_RADIUS));
        let side = 2 * radius + 1;
        let mut flood =
            Self { corner: (start.0 - radius, start.1 - radius), side, reached: vec![false; (side * side) as usize] };
        let (mut waiting, mut escapes) = (vec![start], false);
        while let Some((x, y)) = waiting.pop().filter(|_| !(escapes && stop_at_edge)) {
            match flood.place((x, y)) {
                _ if !floor.is_free((x, y)) => {}
                None => escapes = true,
                Some(place) if !std::mem::replace(&mut flood.reached[place], true) => {
                    waiting.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
                }
                Some(_) => {}
            }
        }
        (flood, escapes)
    }

    fn place(&self, (x, y): Cell) -> Option<usize> {
        let (x, y) = (x - self.corner.0, y - self.corner.1);
        ((0..self.side).contains(&x) && (0..self.side).contains(&y)).then(|| (y * self.side + x) as usize)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.place(cell).is_some_and(|place| self.reached[place])
    }
}

/// Whether a walker at this point is not shut in a pocket.
pub(crate) fn leads_away(floor: Floor<'_>, point: Vec2) -> bool {
    Flood::spread(floor, point, POCKET_RADIUS, true).1
}
