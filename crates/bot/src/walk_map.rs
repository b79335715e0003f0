//! The lie of the land, as anyone who has opened the map knows it: where one can walk, and how far it is.

use gravefire_base::Vec2;
use gravefire_data::terrain::{CELL, CELLS_PER_TILE, Pathing};
use gravefire_data::{Board, Rules};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const CELLS_PER_SQUARE: u32 = 2;
const SQUARE: f32 = CELL * CELLS_PER_SQUARE as f32;
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
const UNREACHED: u32 = u32::MAX;
/// How many squares from a point, such as the middle of a mine, the ground that stands for it may be.
const WALKABLE_SEARCH_RADIUS: i32 = 6;
const SQUARES_PER_WAYPOINT: usize = 4;
/// How many times its length a step through danger counts for.
const DANGER_COST: u32 = 8;

/// A coarse grid of the ground as the match begins. Felled trees only ever add ways, so it stays safe to follow.
#[derive(Debug)]
pub struct WalkMap {
    origin: Vec2,
    columns: i32,
    rows: i32,
    open: Vec<bool>,
    from_home: Vec<u32>,
}

impl WalkMap {
    pub fn new(rules: &Rules, board: &Board, home: Vec2) -> Self {
        let terrain = &board.terrain;
        let [columns, rows] = [terrain.columns, terrain.rows].map(|tiles| tiles * CELLS_PER_TILE / CELLS_PER_SQUARE);
        let mut open = vec![true; (columns * rows) as usize];
        for (cells, row) in terrain.pathing.chunks((columns * CELLS_PER_SQUARE).max(1) as usize).zip(0..) {
            for (_, column) in cells.iter().zip(0..).filter(|(cell, _)| cell.contains(Pathing::NO_WALK)) {
                open[(row / CELLS_PER_SQUARE * columns + column / CELLS_PER_SQUARE) as usize] = false;
            }
        }
        let mut walk_map =
            Self { origin: terrain.origin, columns: columns as i32, rows: rows as i32, open, from_home: Vec::new() };
        let standing = board.props.iter().filter(|prop| prop.life_fraction > 0.0);
        let props = standing.filter_map(|prop| Some((prop.footprint.as_ref()?, prop.position)));
        let buildings = board
            .units
            .iter()
            .filter_map(|unit| Some((rules.units.get(unit.kind)?.footprint.as_ref()?, unit.position)));
        for (point, cell) in props.chain(buildings).flat_map(|(footprint, centre)| footprint.cells_at(centre)) {
            if let (true, Some(square)) = (cell.contains(Pathing::NO_WALK), walk_map.index(walk_map.place(point))) {
                walk_map.open[square] = false;
            }
        }
        let start = walk_map.nearest_square(home, |square| walk_map.open[square]);
        walk_map.from_home = walk_map.flood(start, None, &[]);
        walk_map
    }

    /// The length of the walk from home, if there is a way.
    pub fn walk_to(&self, point: Vec2) -> Option<f32> {
        Some(self.from_home[self.nearest_walkable(point)?] as f32 * (SQUARE / STRAIGHT as f32))
    }

    /// The nearest ground to the point that can be reached from home, if any is near.
    pub fn ground_near(&self, point: Vec2) -> Option<Vec2> {
        Some(self.middle(self.nearest_walkable(point)?))
    }

    /// Whether this very spot can be reached from home.
    pub fn reaches(&self, point: Vec2) -> bool {
        self.index(self.place(point)).is_some_and(|square| self.from_home[square] != UNREACHED)
    }

    /// Waypoints that end at `to`, and keep out of the circles of `dangers` where the way round is not too long.
    pub fn route(&self, from: Vec2, to: Vec2, dangers: &[(Vec2, f32)]) -> Vec<Vec2> {
        let (Some(start), Some(end)) = (self.nearest_walkable(from), self.nearest_walkable(to)) else {
            return vec![to];
        };
        // Searched backwards, so that going downhill from the start gives the waypoints in order.
        let costs = self.flood(Some(end), Some(start), dangers);
        let downhill = |&square: &usize| {
            let lower = self.neighbours(square).filter(|&(next, _)| costs[next] < costs[square]);
            lower.min_by_key(|&(next, length)| costs[next] + length).map(|(next, _)| next)
        };
        let squares = std::iter::successors(Some(start), downhill).step_by(SQUARES_PER_WAYPOINT);
        squares.map(|square| self.middle(square)).chain([to]).collect()
    }

    /// The cost of the way from `start` to every square or, with a `goal`, to those that finding it takes.
    fn flood(&self, start: Option<usize>, goal: Option<usize>, dangers: &[(Vec2, f32)]) -> Vec<u32> {
        let mut costs = vec![UNREACHED; self.open.len()];
        let Some(start) = start else { return costs };
        let dangerous = self.squares_within(dangers);
        let estimate = |square: usize| {
            let ((x, y), (goal_x, goal_y)) = (self.place_of(square), self.place_of(goal.unwrap_or(square)));
            let (across, along) = (x.abs_diff(goal_x), y.abs_diff(goal_y));
            STRAIGHT * across.max(along) + (DIAGONAL - STRAIGHT) * across.min(along)
        };
        costs[start] = 0;
        let mut frontier = BinaryHeap::from([Reverse((estimate(start), start))]);
        while let Some(Reverse((promise, square))) = frontier.pop().filter(|next| Some(next.0.1) != goal) {
            if promise > costs[square] + estimate(square) {
                continue;
            }
            for (next, length) in self.neighbours(square) {
                let cost = costs[square] + if dangerous[next] { length * DANGER_COST } else { length };
                if cost < costs[next] {
                    costs[next] = cost;
                    frontier.push(Reverse((cost + estimate(next), next)));
                }
            }
        }
        costs
    }

    fn squares_within(&self, circles: &[(Vec2, f32)]) -> Vec<bool> {
        let mut inside = vec![false; self.open.len()];
        for &(centre, radius) in circles {
            for square in self.around(centre, (radius / SQUARE) as i32 + 1) {
                inside[square] |= self.middle(square).distance(centre) <= radius;
            }
        }
        inside
    }

    /// With the length of the step to each. A diagonal step may not cut a corner.
    fn neighbours(&self, square: usize) -> impl Iterator<Item = (usize, u32)> {
        let (x, y) = self.place_of(square);
        let open = move |x, y| self.index((x, y)).filter(|&square| self.open[square]);
        let steps = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        steps.into_iter().filter_map(move |(east, north)| {
            let next = open(x + east, y + north)?;
            if east == 0 || north == 0 {
                Some((next, STRAIGHT))
            } else {
                open(x + east, y).and(open(x, y + north)).map(|_| (next, DIAGONAL))
            }
        })
    }

    fn nearest_walkable(&self, point: Vec2) -> Option<usize> {
        self.nearest_square(point, |square| self.from_home[square] != UNREACHED)
    }

    fn nearest_square(&self, point: Vec2, suits: impl Fn(usize) -> bool) -> Option<usize> {
        self.index(self.place(point)).filter(|&square| suits(square)).or_else(|| {
            let suitable = self.around(point, WALKABLE_SEARCH_RADIUS).filter(|&square| suits(square));
            crate::least(suitable, |&square| self.middle(square).distance_squared(point))
        })
    }

    fn around(&self, point: Vec2, reach: i32) -> impl Iterator<Item = usize> {
        let (x, y) = self.place(point);
        (y - reach..=y + reach).flat_map(move |y| (x - reach..=x + reach).filter_map(move |x| self.index((x, y))))
    }

    fn place(&self, point: Vec2) -> (i32, i32) {
        let squares = (point - self.origin) * (1.0 / SQUARE);
        (i32::from(squares.x.floor() as i16), i32::from(squares.y.floor() as i16))
    }

    fn place_of(&self, square: usize) -> (i32, i32) {
        (square as i32 % self.columns, square as i32 / self.columns)
    }

    fn index(&self, (x, y): (i32, i32)) -> Option<usize> {
        ((0..self.columns).contains(&x) && (0..self.rows).contains(&y)).then(|| (y * self.columns + x) as usize)
    }

    fn middle(&self, square: usize) -> Vec2 {
        let (x, y) = self.place_of(square);
        self.origin + Vec2::new(x as f32 + 0.5, y as f32 + 0.5) * SQUARE
    }
}
