//! Which cells can be stood on, by units of each size and way of moving.

use super::regions::Regions;
use gravefire_base::Vec2;
use gravefire_data::Terrain;
use gravefire_data::footprint::Footprint;
use gravefire_data::rules::{Movement, UnitType};
use gravefire_data::terrain::{CELL, CELLS_PER_TILE, Pathing};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// The side of the largest square that a unit needs, in cells.
const MAX_SIZE: i32 = 4;
/// Free squares are measured up to this side. One look then clears any line or area that fits in such a square.
const MAX_CLEARANCE: i32 = 16;
const MOVEMENTS: [Movement; 4] = [Movement::Foot, Movement::Fly, Movement::Float, Movement::Amphibious];

pub(crate) type Cell = (i32, i32);

/// All that the ground cares about in a unit. It needs a square of free cells, one wider for each 16 of collision.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Walker {
    movement: u8,
    size: u8,
}

impl Walker {
    pub const SMALLEST: Self = Self { movement: Movement::Foot as u8, size: 1 };

    #[inline]
    pub fn of(unit_type: &UnitType) -> Self {
        let size = ((unit_type.collision / (CELL / 2.0)) as i32 + 1).min(MAX_SIZE);
        Self { movement: unit_type.movement as u8, size: size as u8 }
    }

    /// Orders walkers by how little the ground hinders them.
    pub fn freedom(self) -> impl Ord {
        let movement = match MOVEMENTS[usize::from(self.movement)] {
            Movement::Foot => 0,
            Movement::Float => 1,
            Movement::Amphibious => 2,
            Movement::Fly => 3,
        };
        (movement, std::cmp::Reverse(self.size))
    }

    /// Whether it can go wherever one with less [freedom](Self::freedom) can.
    pub fn can_follow(self, leader: Self) -> bool {
        let goes_anywhere = matches!(MOVEMENTS[usize::from(self.movement)], Movement::Fly | Movement::Amphibious);
        self.movement == leader.movement || goes_anywhere
    }

    /// False only for one from a damaged save.
    pub fn is_valid(self) -> bool {
        usize::from(self.movement) < MOVEMENTS.len() && (1..=MAX_SIZE).contains(&self.size.into())
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Ground {
    origin: Vec2,
    columns: i32,
    rows: i32,
    terrain: Arc<[Pathing]>,
    /// How many footprints forbid walking in each cell, and flying.
    stamps: Vec<[u16; 2]>,
    /// For each way of moving, once it is needed: the side of the largest free square whose south-west cell this is.
    clearance: [OnceLock<Vec<u8>>; 4],
    /// For each way of moving and each size, once they are needed.
    regions: [[OnceLock<Regions>; MAX_SIZE as usize]; 4],
}

impl Ground {
    pub fn new(terrain: &Terrain) -> Self {
        Self {
            origin: terrain.origin,
            columns: (terrain.columns * CELLS_PER_TILE) as i32,
            rows: (terrain.rows * CELLS_PER_TILE) as i32,
            terrain: terrain.pathing.as_slice().into(),
            stamps: vec![[0; 2]; terrain.pathing.len()],
            clearance: Default::default(),
            regions: Default::default(),
        }
    }

    /// Adds a footprint or takes it away.
    pub fn stamp(&mut self, footprint: &Footprint, centre: Vec2, present: bool) {
        let (mut low, mut high) = ((self.columns, self.rows), (-1, -1));
        for (point, forbids) in footprint.cells_at(centre) {
            let cells = (point - self.origin) * (1.0 / CELL);
            let (x, y) = (cells.x.floor() as i32, cells.y.floor() as i32);
            if (0..self.columns).contains(&x) && (0..self.rows).contains(&y) {
                let counts = &mut self.stamps[(y * self.columns + x) as usize];
                for (count, bit) in counts.iter_mut().zip([Pathing::NO_WALK, Pathing::NO_FLY]) {
                    *count = count.wrapping_add_signed(i16::from(forbids.contains(bit)) * if present { 1 } else { -1 });
                }
                (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
            }
        }
        self.refresh(low, high);
    }

    /// Changes the terrain's own pathing. `cell` counts from the south-west, row by row.
    pub fn set_terrain(&mut self, cell: u32, pathing: Pathing) {
        Arc::make_mut(&mut self.terrain)[cell as usize] = pathing;
        let cell = (cell as i32 % self.columns, cell as i32 / self.columns);
        self.refresh(cell, cell);
    }

    /// Brings the clearances and regions up to date after a change within this rectangle.
    fn refresh(&mut self, low: Cell, high: Cell) {
        if high.0 < low.0 {
            return;
        }
        let widened = |side: i32| ((low.0 - side + 1).max(0), (low.1 - side + 1).max(0));
        for movement in 0..MOVEMENTS.len() {
            if let Some(mut clearance) = self.clearance[movement].take() {
                self.measure(&mut clearance, movement, widened(MAX_CLEARANCE), high);
                self.clearance[movement] = clearance.into();
            }
        }
        self.regions
            .iter_mut()
            .flatten()
            .filter_map(OnceLock::get_mut)
            .for_each(|regions| regions.forget(widened(MAX_SIZE), high));
    }

    fn measure(&self, clearance: &mut [u8], movement: usize, low: Cell, high: Cell) {
        let (stamp, bars) = match MOVEMENTS[movement] {
            Movement::Foot => (0, Pathing::NO_WALK),
            Movement::Float => (0, Pathing::NO_FLOAT),
            Movement::Amphibious => (0, Pathing::NO_WALK | Pathing::NO_FLOAT),
            Movement::Fly => (1, Pathing::NO_FLY),
        };
        let (columns, west, east) = (self.columns as usize, low.0 as usize, (high.0 + 1) as usize);
        let off_map = vec![0; east - west];
        for y in (low.1 as usize..(high.1 + 1) as usize).rev() {
            let cells = y * columns + west..y * columns + east;
            let beyond = |at: usize| clearance.get(at).copied().filter(|_| east < columns).unwrap_or(0);
            let (mut to_east, mut to_north_east) = (beyond(cells.end), beyond(cells.end + columns));
            let (below, above) = clearance.split_at_mut((y + 1) * columns);
            let ground = self.terrain[cells.clone()].iter().zip(&self.stamps[cells.clone()]);
            let row = below[cells].iter_mut().zip(above.get(west..east).unwrap_or(&off_map)).zip(ground);
            for ((own, &to_north), (terrain, stamps)) in row.rev() {
                let side = to_north.min(to_north_east).min(MAX_CLEARANCE as u8 - 1).min(to_east) + 1;
                *own = if stamps[stamp] > 0 || terrain.bits() & bars.bits() == bars.bits() { 0 } else { side };
                (to_east, to_north_east) = (*own, to_north);
            }
        }
    }

    #[inline(always)]
    pub fn floor(&self, walker: Walker) -> Floor<'_> {
        let movement = usize::from(walker.movement);
        let clearance = self.clearance[movement].get_or_init(|| {
            let mut clearance = vec![0; self.terrain.len()];
            self.measure(&mut clearance, movement, (0, 0), (self.columns - 1, self.rows - 1));
            clearance
        });
        let shift = f32::from(walker.size - 1) * CELL / 2.0;
        let origin = self.origin + Vec2::new(shift, shift);
        Floor { clearance, origin, columns: self.columns, rows: self.rows, size: walker.size }
    }

    pub fn regions(&self, walker: Walker) -> &Regions {
        let regions = &self.regions[usize::from(walker.movement)][usize::from(walker.size) - 1];
        regions.get_or_init(|| Regions::new(self.columns, self.rows))
    }
}

/// The ground as one kind of walker finds it. Its cells are shifted so that the walker can be treated as a point.
#[derive(Clone, Copy)]
pub(crate) struct Floor<'a> {
    clearance: &'a [u8],
    origin: Vec2,
    columns: i32,
    rows: i32,
    size: u8,
}

impl Floor<'_> {
    #[inline]
    pub fn cell(&self, point: Vec2) -> Cell {
        // Adding before truncating rounds down just off the map too, and costs less than `floor`.
        let cells = (point - self.origin) * (1.0 / CELL);
        (((cells.x + 8.0) as i32).saturating_sub(8), ((cells.y + 8.0) as i32).saturating_sub(8))
    }

    #[inline]
    pub fn middle(&self, (x, y): Cell) -> Vec2 {
        self.origin + Vec2::new(x as f32 + 0.5, y as f32 + 0.5) * CELL
    }

    #[inline]
    pub fn is_free(&self, (x, y): Cell) -> bool {
        (x as u32) < self.columns as u32
            && (y as u32) < self.rows as u32
            && self.clearance[(y * self.columns + x) as usize] >= self.size
    }

    #[inline]
    pub fn can_stand(&self, point: Vec2) -> bool {
        self.is_free(self.cell(point))
    }

    /// Whether the rectangle between two cells lies in one free square. If not, it may still be free.
    #[inline(always)]
    pub fn is_roomy(&self, one: Cell, other: Cell) -> bool {
        let (x, y, span) =
            (one.0.min(other.0), one.1.min(other.1), one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)));
        (x as u32) < self.columns as u32
            && (y as u32) < self.rows as u32
            && u64::from(self.clearance[(y * self.columns + x) as usize]) >= u64::from(self.size) + u64::from(span)
    }

    /// Whether every cell is free in the square that reaches this far from a point.
    pub fn is_open_around(&self, point: Vec2, reach: f32) -> bool {
        let (low, high) = (self.cell(point - Vec2::new(reach, reach)), self.cell(point + Vec2::new(reach, reach)));
        let row =
            |y: i32| &self.clearance[(y * self.columns + low.0) as usize..(y * self.columns + high.0) as usize + 1];
        self.is_roomy(low, high)
            || self.is_free(low)
                && self.is_free(high)
                && (low.1..high.1 + 1).all(|y| row(y).iter().all(|&free| free >= self.size))
    }

    /// Whether every cell that the line enters is free. It never slips between two cells that touch at a corner.
    #[inline]
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let (start, end) = (self.cell(from), self.cell(to));
        match start.0.abs_diff(end.0).saturating_add(start.1.abs_diff(end.1)) {
            0 | 1 => self.is_free(end),
            _ => self.is_roomy(start, end) || self.is_free(end) && self.trace(from, to, start, end),
        }
    }

    fn trace(&self, from: Vec2, to: Vec2, mut cell: Cell, end: Cell) -> bool {
        let (line, offset) = (to - from, from - self.middle(cell));
        // For one axis: its direction, the share of the line at its next cell edge, and the share between edges.
        let axis = |length: f32, offset: f32| {
            let direction = if length < 0.0 { -1.0 } else { 1.0 };
            (direction as i32, (CELL / 2.0 - offset * direction) / length.abs(), CELL / length.abs())
        };
        let ((step_x, mut next_x, per_x), (step_y, mut next_y, per_y)) =
            (axis(line.x, offset.x), axis(line.y, offset.y));
        while cell != end {
            if cell.1 == end.1 || (cell.0 != end.0 && next_x < next_y) {
                (cell.0, next_x) = (cell.0 + step_x, next_x + per_x);
            } else {
                (cell.1, next_y) = (cell.1 + step_y, next_y + per_y);
            }
            if !self.is_free(cell) {
                return false;
            }
        }
        true
    }
}
