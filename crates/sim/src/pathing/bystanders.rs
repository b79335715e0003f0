//! Units that stand still, which a route allows for once they have cornered its walker.

use super::{Cell, Floor};
use crate::space::Grid;
use crate::state::State;
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;
use std::collections::BTreeSet;

/// Those farther off may well have moved by the time that the walker comes.
const RANGE: f32 = 640.0;

/// Each one's centre, and how near to it the walker's can come.
#[derive(Default)]
pub(crate) struct Bystanders(Vec<(Vec2, f32)>);

impl Bystanders {
    pub fn near(state: &State, living: &Grid, walker: UnitId, position: Vec2, radius: f32) -> Self {
        let mut circles = Vec::new();
        living.around(position, RANGE, Grid::ANYONE, |body| {
            if body.solid && body.id != walker && state.units[body.id].journey.is_none() {
                circles.push((body.position, body.radius + radius));
            }
        });
        Self(circles)
    }

    /// A walker that already overlaps one may move away from it.
    pub fn block(&self, from: Vec2, to: Vec2) -> bool {
        let line = to - from;
        self.0.iter().any(|&(centre, gap)| {
            let share = (centre - from).dot(line) / line.length_squared();
            share > 0.0 && (from + line * share.min(1.0)).distance_squared(centre) < gap * gap
        })
    }

    pub(super) fn cells(&self, floor: &Floor) -> BTreeSet<Cell> {
        let covered = |&(centre, gap): &(Vec2, f32)| {
            let (low, high) = (floor.cell(centre - Vec2::new(gap, gap)), floor.cell(centre + Vec2::new(gap, gap)));
            let square = (low.0..=high.0).flat_map(move |x| (low.1..=high.1).map(move |y| (x, y)));
            square.filter(move |&cell| floor.middle(cell).distance(centre) < gap)
        };
        self.0.iter().flat_map(covered).collect()
    }
}
