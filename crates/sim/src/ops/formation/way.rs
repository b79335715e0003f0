//! The route that a formation shares, and how wide the ranks can be along it.

use crate::ops::Sim;
use crate::pathing::{Bystanders, Ending, Floor, Search, Walker};
use crate::store::Station;
use gravefire_base::Vec2;
use gravefire_data::terrain::CELL;

/// The most searches for one way. Each finds about 30,000 units of it.
const MAX_STRETCHES: usize = 8;
const STATION_SPACING: f32 = 128.0;
/// The ranks face along the line between the points this far behind and ahead, and so wheel round a corner.
const WHEELING: f32 = 256.0;
/// How much nearer to the route a flank may come from one station to the next.
const TAPER: f32 = 64.0;

/// Each corner, with the distance to it from the start. It is never empty.
pub(super) struct Way(Vec<(f32, Vec2)>);

impl Sim {
    /// It ends as near to the goal as the walker can get. Later ticks pay for the search out of their budgets.
    pub(super) fn find_way(&mut self, walker: Walker, start: Vec2, goal: Vec2) -> Way {
        let (mut way, ground) = (Way(vec![(0.0, start)]), &self.store.index.ground);
        let floor = ground.floor(walker);
        if floor.is_clear(start, goal) {
            way.extend_to(goal);
            return way;
        }
        let (regions, bystanders) = (ground.regions(walker), Bystanders::default());
        let mut search = Search { floor, regions, bystanders, goal, reach: 0.0, work: 0 };
        for _ in 0..MAX_STRETCHES {
            let route = search.run(way.end());
            route.corners.iter().rev().for_each(|&corner| way.extend_to(corner));
            if route.ending != Ending::Unfinished {
                break;
            }
        }
        let queue = &mut self.store.state.path_queue;
        queue.debt = queue.debt.saturating_add(search.work);
        way
    }
}

impl Way {
    fn extend_to(&mut self, corner: Vec2) {
        self.0.push((self.length() + self.end().distance(corner), corner));
    }

    pub fn start(&self) -> Vec2 {
        self.0[0].1
    }

    pub fn end(&self) -> Vec2 {
        self.0[self.0.len() - 1].1
    }

    pub fn length(&self) -> f32 {
        self.0[self.0.len() - 1].0
    }

    fn at(&self, distance: f32) -> Vec2 {
        let next = self.0.partition_point(|&(reached, _)| reached <= distance);
        match (next.checked_sub(1).map(|last| self.0[last]), self.0.get(next)) {
            (Some((from, last)), Some(&(to, next))) => last + (next - last) * ((distance - from) / (to - from)),
            (Some(_), None) => self.end(),
            (None, _) => self.start(),
        }
    }

    /// A way of no length leads east.
    pub fn forward(&self, distance: f32) -> Vec2 {
        (self.at(distance + WHEELING) - self.at(distance - WHEELING)).direction().unwrap_or(Vec2::new(1.0, 0.0))
    }

    /// The stations for ranks that reach this far to either side, and the distance between them.
    pub fn stations(&self, floor: Floor<'_>, half_width: f32) -> (Vec<Station>, f32) {
        let gaps = ((self.length() / STATION_SPACING).ceil() as usize).max(1);
        let spacing = self.length() / gaps as f32;
        let lines: Vec<(Vec2, Vec2)> =
            (0..=gaps).map(|index| index as f32 * spacing).map(|along| (self.at(along), self.forward(along))).collect();
        let steps = (2.0 * half_width / CELL) as usize + 1;
        let [left, right] = [CELL, -CELL].map(|step| {
            let room = |&(point, forward): &(Vec2, Vec2)| {
                let is_free = |&count: &usize| floor.can_stand(point + forward.left() * (step * count as f32));
                (1..=steps).take_while(is_free).count() as f32 * CELL
            };
            tapered(lines.iter().map(room).collect())
        });
        let station = |((point, forward), (left, right)): ((Vec2, Vec2), (f32, f32))| {
            let half = half_width.min(left.midpoint(right));
            Station { point, forward, shift: (half - right).max(0.0).min(left - half), scale: half / half_width }
        };
        (lines.into_iter().zip(left.into_iter().zip(right)).map(station).collect(), spacing)
    }
}

fn tapered(mut room: Vec<f32>) -> Vec<f32> {
    for _ in 0..2 {
        let mut most = f32::MAX;
        for here in &mut room {
            *here = here.min(most);
            most = *here + TAPER;
        }
        room.reverse();
    }
    room
}
