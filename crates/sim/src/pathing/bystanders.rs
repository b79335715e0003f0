//! Units that stand still, which a route allows for once they have cornered its walker.

use super::{Cell, Floor};
use gravefire_base::Vec2;

/// Each one's centre, and how near to it the walker's can come.
#[derive(Default)]
pub(crate) struct Bystanders(pub Vec<(Vec2, f32)>);

impl Bystanders {
    /// A walker that already overlaps one may move away from it.
    pub fn block(&self, from: Vec2, to: Vec2) -> bool {
        let line = to - from;
        let blocks = |&(centre, gap): &(Vec2, f32)| {
            let share = (centre - from).dot(line) / line.length_squared();
            let nearest = from + line * if share < 1.0 { share } else { 1.0 };
            (share > 0.0) & (nearest.distance_squared(centre) < gap * gap)
        };
        // With no early exit inside a chunk, it is tested a vector at a time.
        self.0.chunks(16).any(|chunk| chunk.iter().fold(false, |any, circle| any | blocks(circle)))
    }

    /// Visits each cell whose middle one covers, once for each that does.
    pub(super) fn for_each_cell(&self, floor: &Floor, mut visit: impl FnMut(Cell)) {
        for &(centre, gap) in &self.0 {
            let (low, high) = (floor.cell(centre - Vec2::new(gap, gap)), floor.cell(centre + Vec2::new(gap, gap)));
            for y in low.1..high.1.saturating_add(1) {
                let row = (low.0..high.0.saturating_add(1)).map(|x| (x, y));
                row.filter(|&cell| floor.middle(cell).distance_squared(centre) < gap * gap).for_each(&mut visit);
            }
        }
    }
}
