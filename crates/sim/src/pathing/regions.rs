//! The floor cut into square sectors, and each sector into the regions that can be walked without leaving it.

use super::ground::{Cell, Floor};
use std::sync::OnceLock;

pub(super) const SIDE: i32 = 16;
pub(super) const AREA: usize = (SIDE * SIDE) as usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub(crate) struct Region {
    pub sector: u32,
    /// From 1.
    label: u8,
}

#[derive(Debug, Clone)]
struct Sector {
    /// 0 for a blocked cell.
    labels: [u8; AREA],
    /// The mean cell of each region.
    middles: Vec<Cell>,
    /// Those of each region. They depend on the sectors beside this one too.
    neighbours: OnceLock<Vec<Vec<Region>>>,
}

/// Sectors are worked out when first needed, so a change to the ground costs only what it touches.
#[derive(Debug, Clone)]
pub(crate) struct Regions {
    columns: i32,
    rows: i32,
    sectors: Vec<OnceLock<Box<Sector>>>,
}

/// A cell's place in its sector.
#[inline]
pub(super) fn within_sector((x, y): Cell) -> usize {
    ((y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))) as usize
}

impl Regions {
    pub fn new(cell_columns: i32, cell_rows: i32) -> Self {
        let (columns, rows) = (cell_columns / SIDE + 1, cell_rows / SIDE + 1);
        Self { columns, rows, sectors: vec![OnceLock::new(); (columns * rows) as usize] }
    }

    pub fn forget(&mut self, low: Cell, high: Cell) {
        for y in low.1 / SIDE..=high.1 / SIDE {
            for x in low.0 / SIDE..=high.0 / SIDE {
                let sector = (y * self.columns + x) as u32;
                self.sectors[sector as usize].take();
                for beside in self.sectors_around(sector) {
                    if let Some(beside) = self.sectors[beside as usize].get_mut() {
                        beside.neighbours.take();
                    }
                }
            }
        }
    }

    pub fn sector_count(&self) -> usize {
        self.sectors.len()
    }

    /// For a cell on the map.
    #[inline]
    pub fn sector_of(&self, (x, y): Cell) -> u32 {
        y as u32 / SIDE as u32 * self.columns as u32 + x as u32 / SIDE as u32
    }

    /// The south-west cell.
    pub fn corner(&self, sector: u32) -> Cell {
        (sector as i32 % self.columns * SIDE, sector as i32 / self.columns * SIDE)
    }

    /// A sector and the eight round it.
    pub fn sectors_around(&self, sector: u32) -> impl Iterator<Item = u32> + use<> {
        let (columns, rows, x, y) =
            (self.columns, self.rows, sector as i32 % self.columns, sector as i32 / self.columns);
        let side = |at: i32, limit: i32| (at - 1).max(0)..(at + 2).min(limit);
        side(y, rows).flat_map(move |y| side(x, columns).map(move |x| (y * columns + x) as u32))
    }

    fn sector(&self, floor: &Floor<'_>, sector: u32) -> &Sector {
        self.sectors[sector as usize].get_or_init(|| Box::new(Sector::label(floor, self.corner(sector))))
    }

    pub fn region_at(&self, floor: &Floor<'_>, cell: Cell) -> Option<Region> {
        floor.is_free(cell).then(|| {
            let sector = self.sector_of(cell);
            Region { sector, label: self.sector(floor, sector).labels[within_sector(cell)] }
        })
    }

    pub fn middle(&self, floor: &Floor<'_>, region: Region) -> Cell {
        self.sector(floor, region.sector).middles[usize::from(region.label) - 1]
    }

    pub fn cells(&self, floor: &Floor<'_>, region: Region) -> impl Iterator<Item = Cell> + use<'_> {
        let (x, y) = self.corner(region.sector);
        let labels = self.sector(floor, region.sector).labels.iter().zip(0..);
        labels.filter(move |&(&label, _)| label == region.label).map(move |(_, at)| (x + at % SIDE, y + at / SIDE))
    }

    /// The regions that share an edge with this one.
    pub fn neighbours(&self, floor: &Floor<'_>, region: Region) -> &[Region] {
        let sector = self.sector(floor, region.sector);
        let of_label = |label| self.find_neighbours(floor, Region { label, ..region });
        let all = sector.neighbours.get_or_init(|| (1..=sector.middles.len() as u8).map(of_label).collect());
        &all[usize::from(region.label) - 1]
    }

    fn find_neighbours(&self, floor: &Floor<'_>, region: Region) -> Vec<Region> {
        let (west, south) = self.corner(region.sector);
        let (east, north) = (west + SIDE - 1, south + SIDE - 1);
        let mut found = Vec::new();
        for along in 0..SIDE {
            let (x, y) = (west + along, south + along);
            let crossings = [
                ((west, y), (west - 1, y)),
                ((east, y), (east + 1, y)),
                ((x, south), (x, south - 1)),
                ((x, north), (x, north + 1)),
            ];
            for (inside, outside) in crossings {
                if self.sector(floor, region.sector).labels[within_sector(inside)] == region.label {
                    found.extend(self.region_at(floor, outside).filter(|other| !found.contains(other)));
                }
            }
        }
        found
    }
}

impl Sector {
    fn label(floor: &Floor<'_>, (west, south): Cell) -> Self {
        let free: [bool; AREA] =
            std::array::from_fn(|at| floor.is_free((west + at as i32 % SIDE, south + at as i32 / SIDE)));
        if free == [true; AREA] {
            return Self {
                labels: [1; AREA],
                middles: vec![(west + SIDE / 2, south + SIDE / 2)],
                neighbours: OnceLock::new(),
            };
        }
        let mut sector = Self { labels: [0; AREA], middles: Vec::new(), neighbours: OnceLock::new() };
        let mut frontier = Vec::new();
        for seed in 0..AREA {
            if !free[seed] || sector.labels[seed] != 0 {
                continue;
            }
            let label = sector.middles.len() as u8 + 1;
            let (mut count, mut sum) = (0, (0, 0));
            sector.labels[seed] = label;
            frontier.push((seed as i32 % SIDE, seed as i32 / SIDE));
            while let Some((x, y)) = frontier.pop() {
                (count, sum) = (count + 1, (sum.0 + x, sum.1 + y));
                for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                    let (inside, at) =
                        ((0..SIDE).contains(&next.0) && (0..SIDE).contains(&next.1), within_sector(next));
                    if inside && free[at] && sector.labels[at] == 0 {
                        sector.labels[at] = label;
                        frontier.push(next);
                    }
                }
            }
            sector.middles.push((west + sum.0 / count, south + sum.1 / count));
        }
        sector
    }
}
