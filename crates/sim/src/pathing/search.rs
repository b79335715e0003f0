//! One path search.

use super::Bystanders;
use super::ground::{Cell, Floor};
use super::regions::{AREA, Region, Regions, SIDE, within_sector};
use gravefire_base::Vec2;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// The most regions that one search refines into cells. A longer way is found a stretch at a time.
const MAX_STRETCH: usize = 64;
/// How many cells a region counts as in the budget, being about that much more work.
const REGION_WORK: u32 = 16;
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
/// What a cell with a bystander on it costs. It is not barred, so that a way is still found if there is no other.
const OCCUPIED: u32 = 50 * STRAIGHT;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Route {
    /// The points to walk through, last first.
    pub corners: Vec<Vec2>,
    pub ending: Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    /// From the last corner, or with none, the way to the goal is straight.
    AtGoal,
    /// The goal cannot be reached, and the last corner is as near as can be.
    Nearest,
    /// Search again from the last corner.
    Unfinished,
}

pub(crate) struct Search<'a> {
    pub floor: Floor<'a>,
    pub regions: &'a Regions,
    pub bystanders: Bystanders,
    pub goal: Vec2,
    /// Any cell this near the goal will do.
    pub reach: f32,
    /// The nodes visited so far.
    pub work: u32,
}

/// What a search knows of a cell.
#[derive(Clone, Copy)]
struct Node {
    cost: u32,
    /// The step by which it was reached.
    step: (i8, i8),
    is_occupied: bool,
}

impl Default for Node {
    fn default() -> Self {
        Self { cost: u32::MAX, step: (0, 0), is_occupied: false }
    }
}

/// A cell that waits to be visited, as one number so that comparing two takes no branch. The greatest has the least
/// estimate of the whole way, and of those has come farthest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open(u128);

impl Open {
    #[inline]
    fn new(whole: u32, cost: u32, (x, y): Cell) -> Self {
        Self([!whole, cost, x as u32, y as u32].into_iter().fold(0, |key, part| key << 32 | u128::from(part)))
    }

    #[inline]
    fn cost_and_cell(self) -> (u32, Cell) {
        ((self.0 >> 64) as u32, ((self.0 >> 32) as i32, self.0 as i32))
    }
}

fn estimate(from: Cell, to: Cell) -> u32 {
    let (across, along) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    STRAIGHT * across.max(along) + (DIAGONAL - STRAIGHT) * across.min(along)
}

impl Search<'_> {
    pub fn run(&mut self, from: Vec2) -> Route {
        let start = self.floor.cell(from);
        let Some(first) = self.regions.region_at(&self.floor, start) else {
            return Route { corners: Vec::new(), ending: Ending::Unfinished };
        };
        let (mut way, mut end) = self.through_regions(first);
        let mut ending = if self.will_do(end) { Ending::AtGoal } else { Ending::Nearest };
        if way.len() > MAX_STRETCH {
            way.truncate(MAX_STRETCH);
            (end, ending) = (self.nearest_cell(way[MAX_STRETCH - 1]), Ending::Unfinished);
        }
        let cells = self.through_cells(start, end, &way);
        Route { corners: self.straighten(from, &cells), ending }
    }

    fn will_do(&self, cell: Cell) -> bool {
        cell == self.floor.cell(self.goal) || self.floor.middle(cell).distance(self.goal) <= self.reach
    }

    fn nearest_cell(&self, region: Region) -> Cell {
        let (floor, goal) = (self.floor, self.goal);
        let distance = |&cell: &Cell| (cell != floor.cell(goal), floor.middle(cell).distance_squared(goal).to_bits());
        self.regions.cells(&floor, region).min_by_key(distance).expect("a region has cells")
    }

    /// The regions on the way, and the cell in the last one that does best.
    fn through_regions(&mut self, first: Region) -> (Vec<Region>, Cell) {
        let goal = self.floor.cell(self.goal);
        let mut reached = BTreeMap::from([(first, (0, None))]);
        let mut open = BinaryHeap::from([(Reverse(0), 0, first)]);
        let mut best = (f32::INFINITY, first, goal);
        while let Some((_, cost, region)) = open.pop() {
            if cost > reached[&region].0 {
                continue;
            }
            self.work += REGION_WORK;
            let (west, south) = self.regions.corner(region.sector);
            let at_best = (goal.0.clamp(west, west + SIDE - 1), goal.1.clamp(south, south + SIDE - 1));
            if at_best == goal || self.floor.middle(at_best).distance(self.goal) < best.0 {
                let cell = self.nearest_cell(region);
                let distance = if self.will_do(cell) { -1.0 } else { self.floor.middle(cell).distance(self.goal) };
                if distance < best.0 {
                    best = (distance, region, cell);
                }
                if distance < 0.0 {
                    break;
                }
            }
            let here = self.regions.middle(&self.floor, region);
            for &next in self.regions.neighbours(&self.floor, region) {
                let there = self.regions.middle(&self.floor, next);
                let cost = cost + estimate(here, there);
                if reached.get(&next).is_none_or(|&(known, _)| cost < known) {
                    reached.insert(next, (cost, Some(region)));
                    open.push((Reverse(cost + estimate(there, goal)), cost, next));
                }
            }
        }
        let mut way: Vec<Region> = std::iter::successors(Some(best.1), |region| reached[region].1).collect();
        way.reverse();
        (way, best.2)
    }

    /// The cells from `end` back to `start`, keeping to the sectors on and beside the way.
    fn through_cells(&mut self, start: Cell, end: Cell, way: &[Region]) -> Vec<Cell> {
        const OUTSIDE: u32 = u32::MAX;
        let mut offsets = vec![OUTSIDE; self.regions.sector_count()];
        let mut size = 0;
        for sector in way.iter().flat_map(|region| self.regions.sectors_around(region.sector)) {
            if offsets[sector as usize] == OUTSIDE {
                (offsets[sector as usize], size) = (size, size + AREA as u32);
            }
        }
        let (floor, regions) = (self.floor, self.regions);
        let place =
            |cell: Cell| (offsets[regions.sector_of(cell) as usize] as usize).saturating_add(within_sector(cell));
        let mut nodes = vec![Node::default(); size as usize];
        self.bystanders.for_each_cell(&floor, |cell| {
            if let Some(node) = floor.is_free(cell).then(|| nodes.get_mut(place(cell))).flatten() {
                self.work += u32::from(!std::mem::replace(&mut node.is_occupied, true));
            }
        });
        nodes[place(start)].cost = 0;
        let (mut last, mut open) = (start, BinaryHeap::from([Open::new(0, 0, start)]));
        while let Some((cost, cell)) = open.pop().map(Open::cost_and_cell) {
            if cost > nodes[place(cell)].cost {
                continue;
            }
            self.work += 1;
            if cell == end || self.will_do(cell) {
                last = cell;
                break;
            }
            let mut visit = |dx: i8, dy: i8, length: u32| {
                let next = (cell.0 + i32::from(dx), cell.1 + i32::from(dy));
                let is_free = floor.is_free(next);
                if is_free && let Some(node) = nodes.get_mut(place(next)) {
                    let cost = cost + length + OCCUPIED * u32::from(node.is_occupied);
                    if cost < node.cost {
                        (node.cost, node.step) = (cost, (dx, dy));
                        // Overrating what remains by an eighth visits far fewer cells, for a way that is hardly longer.
                        open.push(Open::new(cost + estimate(next, end) * 9 / 8, cost, next));
                    }
                }
                is_free
            };
            let [east, north, west, south] = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| visit(dx, dy, STRAIGHT));
            for (is_open, dx, dy) in
                [(east && north, 1, 1), (west && north, -1, 1), (west && south, -1, -1), (east && south, 1, -1)]
            {
                if is_open {
                    visit(dx, dy, DIAGONAL);
                }
            }
        }
        let back = |&cell: &Cell| {
            let (dx, dy) = nodes[place(cell)].step;
            (cell != start).then_some((cell.0 - i32::from(dx), cell.1 - i32::from(dy)))
        };
        std::iter::successors(Some(last), back).collect()
    }

    /// Keeps the end, and only those other cells at which the way must turn.
    fn straighten(&self, from: Vec2, cells: &[Cell]) -> Vec<Vec2> {
        let mut corners = vec![self.floor.middle(cells[0])];
        for (place, pair) in cells.windows(2).enumerate() {
            // What is clear from the middle of the walker's cell may not be from where it stands.
            let before = if place + 2 == cells.len() { from } else { self.floor.middle(pair[1]) };
            if corners
                .last()
                .is_some_and(|&corner| !self.floor.is_clear(before, corner) || self.bystanders.block(before, corner))
            {
                corners.push(self.floor.middle(pair[0]));
            }
        }
        corners
    }
}
