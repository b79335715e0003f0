//! Units that stand still, which a route allows for once they have cornered its walker.

use super::{Cell, Floor};
use gravefire_base::Vec2;
use std::collections::BTreeSet;

/// Each one's centre, and how near to it the walker's can come.
#[derive(Default)]
pub(crate) struct Bystanders(pub Vec<(Vec2, f32)>);

impl Bystanders {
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
