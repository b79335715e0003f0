//! The ground: a height field of tiles, and a finer grid of pathing cells.

use crate::footprint::Footprint;
use gravefire_base::{ObjectId, Vec2};

/// The side of a tile, in world units. A cliff level is as high.
pub const TILE: f32 = 128.0;
/// The side of a pathing cell.
pub const CELL: f32 = 32.0;
pub const CELLS_PER_TILE: u32 = 4;

bitflags::bitflags! {
    /// What a cell forbids, with the bits of `war3map.wpm`.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub struct Pathing: u8 {
        const NO_WALK = 0x02;
        const NO_FLY = 0x04;
        const NO_BUILD = 0x08;
        const BLIGHT = 0x20;
        const NO_FLOAT = 0x40;
    }
}

/// A point where four tiles meet.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Corner {
    /// In world units, cliff levels included.
    pub height: f32,
    /// The height of the water's surface, where there is water.
    pub water: Option<f32>,
    /// An index into [`Terrain::ground_tiles`].
    pub ground: u8,
    pub ground_variation: u8,
    pub cliff_level: u8,
    /// An index into [`Terrain::cliff_tiles`].
    pub cliff: u8,
    pub cliff_variation: u8,
    pub ramp: bool,
    pub blight: bool,
    /// Outside the playable area.
    pub boundary: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Terrain {
    /// The south-west corner.
    pub origin: Vec2,
    /// Tiles from west to east.
    pub columns: u32,
    pub rows: u32,
    /// The tileset's letter.
    pub tileset: char,
    pub ground_tiles: Vec<ObjectId>,
    pub cliff_tiles: Vec<ObjectId>,
    /// `columns + 1` to a row, from the south-west.
    pub corners: Vec<Corner>,
    /// `columns * CELLS_PER_TILE` to a row, from the south-west. Trees and buildings are not in it.
    pub pathing: Vec<Pathing>,
}

impl Terrain {
    /// Open grass, centred on the origin.
    pub fn flat(columns: u32, rows: u32) -> Self {
        Self {
            origin: Vec2::new(columns as f32, rows as f32) * (-TILE / 2.0),
            columns,
            rows,
            tileset: 'L',
            ground_tiles: vec![ObjectId::new(b"Lgrs")],
            cliff_tiles: Vec::new(),
            corners: vec![Corner::default(); (columns as usize + 1) * (rows as usize + 1)],
            pathing: vec![Pathing::NO_FLOAT; (columns * CELLS_PER_TILE) as usize * (rows * CELLS_PER_TILE) as usize],
        }
    }

    /// The north-east corner.
    pub fn far_corner(&self) -> Vec2 {
        self.origin + Vec2::new(self.columns as f32, self.rows as f32) * TILE
    }

    /// False for a point that is not finite.
    pub fn contains(&self, point: Vec2) -> bool {
        let far = self.far_corner();
        (self.origin.x..=far.x).contains(&point.x) && (self.origin.y..=far.y).contains(&point.y)
    }

    /// The point itself if it is on the map, and otherwise the nearest one that is.
    pub fn nearest_point(&self, point: Vec2) -> Vec2 {
        let far = self.far_corner();
        Vec2::new(point.x.max(self.origin.x).min(far.x), point.y.max(self.origin.y).min(far.y))
    }

    /// Past the edge, the edge repeats.
    pub fn corner(&self, column: u32, row: u32) -> &Corner {
        &self.corners[(row.min(self.rows) * (self.columns + 1) + column.min(self.columns)) as usize]
    }

    /// A tile's corners: south-west, south-east, north-west, north-east.
    pub fn tile(&self, column: u32, row: u32) -> [&Corner; 4] {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(east, north)| self.corner(column + east, row + north))
    }

    /// A ramp is two tiles long, and a map stores the corners halfway up it at the lower level. This lifts them.
    pub fn raise_ramps(&mut self) {
        let mut halfway = std::collections::BTreeSet::new();
        for (column, row) in (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (column, row))) {
            let corners = self.tile(column, row);
            let levels = corners.map(|corner| corner.cliff_level);
            if corners.iter().all(|corner| corner.ramp) && (levels[0] != levels[3] || levels[1] != levels[2]) {
                let lowest = (0..4u32).filter(|&index| levels.iter().all(|&level| level >= levels[index as usize]));
                halfway.extend(lowest.map(|index| (row + index / 2) * (self.columns + 1) + column + index % 2));
            }
        }
        halfway.into_iter().for_each(|index| self.corners[index as usize].height += TILE / 2.0);
    }

    pub fn nearest_corner(&self, point: Vec2) -> &Corner {
        &self.corners[self.corner_index(point)]
    }

    /// The nearest corner's place in [`Self::corners`].
    #[inline]
    pub fn corner_index(&self, point: Vec2) -> usize {
        let tiles = (point - self.origin) * (1.0 / TILE);
        let (column, row) = (((tiles.x + 0.5) as u32).min(self.columns), ((tiles.y + 0.5) as u32).min(self.rows));
        (row * (self.columns + 1) + column) as usize
    }

    pub fn corner_position(&self, index: usize) -> Vec2 {
        let width = self.columns as usize + 1;
        self.origin + Vec2::new((index % width) as f32, (index / width) as f32) * TILE
    }

    /// `None` off the map.
    pub fn pathing_at(&self, point: Vec2) -> Option<Pathing> {
        self.cell_index(point).map(|cell| self.pathing[cell as usize])
    }

    /// A place in [`Self::pathing`].
    pub fn cell_index(&self, point: Vec2) -> Option<u32> {
        let (cell, width) = ((point - self.origin) * (1.0 / CELL), self.columns * CELLS_PER_TILE);
        let inside =
            (0.0..width as f32).contains(&cell.x) && (0.0..(self.rows * CELLS_PER_TILE) as f32).contains(&cell.y);
        inside.then(|| cell.y as u32 * width + cell.x as u32)
    }

    /// Changes the cells under a footprint for good. `blend` takes the ground's cell and the footprint's.
    pub(crate) fn stamp(&mut self, footprint: &Footprint, centre: Vec2, blend: impl Fn(Pathing, Pathing) -> Pathing) {
        let width = self.columns * CELLS_PER_TILE;
        for (point, own) in footprint.cells_at(centre) {
            let cell = (point - self.origin) * (1.0 / CELL);
            if (0.0..width as f32).contains(&cell.x)
                && cell.y >= 0.0
                && let Some(ground) = self.pathing.get_mut(cell.y as usize * width as usize + cell.x as usize)
            {
                *ground = blend(*ground, own);
            }
        }
    }

    pub fn height_at(&self, point: Vec2) -> f32 {
        let tiles = (point - self.origin) * (1.0 / TILE);
        let (x, y) = (tiles.x.clamp(0.0, self.columns as f32), tiles.y.clamp(0.0, self.rows as f32));
        let blend = |low: f32, high: f32, share: f32| low + (high - low) * share;
        let along =
            |row: u32| blend(self.corner(x as u32, row).height, self.corner(x as u32 + 1, row).height, x.fract());
        blend(along(y as u32), along(y as u32 + 1), y.fract())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ramp_rises_evenly_over_two_tiles() {
        let mut terrain = Terrain::flat(2, 2);
        for (index, corner) in terrain.corners.iter_mut().enumerate() {
            let cliff_level = u8::from(index % 3 == 2);
            *corner = Corner { cliff_level, height: f32::from(cliff_level) * TILE, ramp: true, ..*corner };
        }
        terrain.raise_ramps();
        assert_eq!([0, 1, 2].map(|column| terrain.corner(column, 1).height), [0.0, 64.0, 128.0]);
    }

    #[test]
    fn height_blends_between_corners_and_holds_past_the_edge() {
        let mut terrain = Terrain::flat(2, 2);
        terrain.corners[4].height = 100.0;
        let heights =
            [(0.0, 0.0), (64.0, 0.0), (-64.0, 64.0), (9999.0, 0.0)].map(|(x, y)| terrain.height_at(Vec2::new(x, y)));
        assert_eq!(heights, [100.0, 50.0, 25.0, 0.0]);
    }
}
