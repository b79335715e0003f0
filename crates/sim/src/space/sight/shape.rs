//! The cells that one eye sees, as rows of bits, and how they are added to a player's counts.

use std::sync::{Arc, LazyLock};

/// The farthest that anything sees, in cells. The farthest stock sight is 15. A row of this radius fits in 64 bits,
/// with one to spare for a step sideways.
pub(super) const MAX_RADIUS: i32 = 31;

/// A cell is a tile's width, centred on a corner of the terrain, whose cliff level it has.
pub(super) type Cell = (i32, i32);

/// A cell relative to an eye, and the place in [`RAYS`] of the cell that sight passes through to reach it.
struct Ray {
    offset: Cell,
    through: usize,
}

/// Nearest first, so that those within any radius are a prefix.
static RAYS: LazyLock<Vec<Ray>> = LazyLock::new(|| {
    let span = || -MAX_RADIUS..=MAX_RADIUS;
    let key = |&(x, y): &Cell| (x * x + y * y, x, y);
    let mut offsets: Vec<Cell> = span().flat_map(|x| span().map(move |y| (x, y))).collect();
    offsets.sort_by_key(key);
    let ray = |&(x, y): &Cell| {
        let steps = x.abs().max(y.abs()).max(1);
        let back = |along: i32| along.signum() * ((2 * along.abs() * (steps - 1) + steps) / (2 * steps));
        Ray { offset: (x, y), through: offsets.partition_point(|other| key(other) < key(&(back(x), back(y)))) }
    };
    offsets.iter().map(ray).collect()
});

/// By radius.
static DISCS: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
    let row = |radius: i32, y: i32| {
        let half = (radius * radius - y * y).isqrt();
        (u64::MAX >> (63 - 2 * half)) << (radius - half)
    };
    (0..=MAX_RADIUS).map(|radius| (-radius..=radius).map(|y| row(radius, y)).collect()).collect()
});

/// What a ray finds in a cell.
#[derive(PartialEq)]
pub(super) enum Visibility {
    Unseen,
    /// It is seen, and hides what is behind it.
    Opaque,
    Clear,
}

/// The square round an eye, from the south-west.
#[derive(Debug, Clone)]
pub(super) enum Shape {
    Disc,
    Traced(Arc<[u64]>),
}

impl Shape {
    pub fn trace(radius: i32, look: impl Fn(Cell) -> Visibility) -> Self {
        let within = RAYS.partition_point(|ray| ray.offset.0.pow(2) + ray.offset.1.pow(2) <= radius.pow(2));
        let mut transparent = [false; (2 * MAX_RADIUS as usize + 1).pow(2)];
        let mut rows = [0; 2 * MAX_RADIUS as usize + 1];
        (transparent[0], rows[radius as usize]) = (true, 1 << radius);
        for (place, ray) in RAYS[..within].iter().enumerate().skip(1) {
            if transparent[ray.through] {
                let found = look(ray.offset);
                rows[(ray.offset.1 + radius) as usize] |=
                    u64::from(found != Visibility::Unseen) << (ray.offset.0 + radius);
                transparent[place] = found == Visibility::Clear;
            }
        }
        Self::Traced(rows[..=2 * radius as usize].into())
    }

    #[inline]
    pub fn at(&self, centre: Cell, radius: i32) -> Patch<'_> {
        let rows = match self {
            Self::Disc => DISCS[radius as usize].as_slice(),
            Self::Traced(rows) => rows,
        };
        Patch { rows, is_disc: matches!(self, Self::Disc), west: centre.0 - radius, south: centre.1 - radius }
    }
}

/// A shape laid on the map, over whose edge it may hang.
#[derive(Clone, Copy)]
pub(super) struct Patch<'a> {
    rows: &'a [u64],
    is_disc: bool,
    west: i32,
    south: i32,
}

impl Patch<'_> {
    #[inline]
    fn row(&self, y: i32) -> u64 {
        self.rows.get((y - self.south) as usize).copied().unwrap_or(0)
    }
}

/// For one player, how many eyes see each cell.
pub(super) struct Counts<'a> {
    pub cells: &'a mut [i32],
    pub columns: i32,
    pub rows: i32,
}

impl Counts<'_> {
    /// Which bits of a row that starts at this column are on the map.
    #[inline]
    fn on_map(&self, west: i32) -> u64 {
        (u64::MAX << (-west).max(0)) & (u64::MAX >> (64 - (self.columns - west).min(64)))
    }

    pub fn add(&mut self, patch: Patch<'_>, change: i32) {
        let on_map = self.on_map(patch.west);
        for y in patch.south.max(0)..(patch.south + patch.rows.len() as i32).min(self.rows) {
            let mut bits = patch.row(y) & on_map;
            while bits != 0 {
                let skipped = bits.trailing_zeros();
                let first = (y * self.columns + patch.west + skipped as i32) as usize;
                let run = &mut self.cells[first..first + (bits >> skipped).trailing_ones() as usize];
                run.iter_mut().for_each(|count| *count = count.wrapping_add(change));
                bits &= bits + (1 << skipped);
            }
        }
    }

    /// One step along an axis, clear of the map's edges: each line of the disc loses one end and gains at the other.
    fn slide_disc(&mut self, from: Patch<'_>, to: Patch<'_>) -> Option<()> {
        let (side, west, south) = (to.rows.len(), from.west.min(to.west), from.south.min(to.south));
        let columns = self.columns as usize;
        let (along, across, change) = match (to.west - from.west, to.south - from.south) {
            _ if west < 0 || south < 0 || west + side as i32 >= self.columns || south + side as i32 >= self.rows => {
                return None;
            }
            (change @ (-1 | 1), 0) => (1, columns, change),
            (0, change @ (-1 | 1)) => (columns, 1, change),
            _ => return None,
        };
        let mut line = south as usize * columns + west as usize;
        for row in to.rows {
            let inset = row.trailing_zeros() as usize * along;
            let (low, high) = (line + inset, line + side * along - inset);
            self.cells[low] = self.cells[low].wrapping_sub(change);
            self.cells[high] = self.cells[high].wrapping_add(change);
            line += across;
        }
        Some(())
    }

    /// Takes one patch away and adds another of its size. After a short step, only their rims differ.
    pub fn shift(&mut self, from: Patch<'_>, to: Patch<'_>) {
        if from.west.abs_diff(to.west) > 1 || from.south.abs_diff(to.south) > 1 {
            self.add(from, -1);
            return self.add(to, 1);
        }
        if from.is_disc && to.is_disc && self.slide_disc(from, to).is_some() {
            return;
        }
        let west = from.west.min(to.west);
        let (on_map, north) = (self.on_map(west), from.south.max(to.south) + to.rows.len() as i32);
        let (old_shift, new_shift) = (from.west - west, to.west - west);
        for y in from.south.min(to.south).max(0)..north.min(self.rows) {
            let (new, first) = (to.row(y) << new_shift, y * self.columns + west);
            let mut changed = ((from.row(y) << old_shift) ^ new) & on_map;
            while changed != 0 {
                let bit = changed.trailing_zeros();
                let count = &mut self.cells[(first + bit as i32) as usize];
                *count = count.wrapping_add((new >> bit & 1) as i32 * 2 - 1);
                changed &= changed - 1;
            }
        }
    }
}
