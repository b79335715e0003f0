//! A uniform grid for finding units near a point.

use super::bucket::{Body, Bucket};
use gravefire_base::Vec2;
use gravefire_data::Terrain;
use gravefire_data::terrain::TILE;
use gravefire_protocol::UnitId;
use std::ops::Range;

/// A search goes this much farther than it is asked to, and so leaves whatever depends on rounding to its caller.
const MARGIN: f32 = 0.125;

#[derive(Debug, Clone)]
pub(crate) struct Grid {
    origin: Vec2,
    columns: usize,
    /// The last column and the last row.
    last: Vec2,
    /// One for each tile.
    cells: Vec<Bucket>,
    /// For each cell, a bit for each player with a body in it.
    owners: Vec<u32>,
    /// By slot, the last round in which a body came or moved. Only whether that is the present one means anything.
    moved_in: Vec<u64>,
    round: u64,
    /// The largest radii yet seen. They only widen searches, and never change what is found.
    pub largest: f32,
    pub largest_solid: f32,
}

/// The column or row of a place that is this far from the origin.
#[inline]
fn tile_at(offset: f32, last: f32) -> usize {
    /// Adding it rounds to a whole number, which then lies in the low bits. That costs far less than a cast.
    const ROUNDER: f32 = (1 << 23) as f32;
    // A little less than a half, so that an edge belongs to the tile that it begins.
    let tiles = offset * (1.0 / TILE) - (0.5 - 1.0 / 4096.0);
    let tiles = if tiles > 0.0 { tiles } else { 0.0 };
    let tiles = if tiles < last { tiles } else { last };
    ((tiles + ROUNDER).to_bits() - ROUNDER.to_bits()) as usize
}

impl Grid {
    pub const ANYONE: u32 = u32::MAX;

    pub fn new(terrain: &Terrain) -> Self {
        let (columns, rows) = (terrain.columns.max(1) as usize, terrain.rows.max(1) as usize);
        Self {
            origin: terrain.origin,
            columns,
            last: Vec2::new((columns - 1) as f32, (rows - 1) as f32),
            cells: vec![Bucket::default(); columns * rows],
            owners: vec![0; columns * rows],
            moved_in: Vec::new(),
            round: 0,
            largest: 0.0,
            largest_solid: 0.0,
        }
    }

    #[inline(always)]
    fn coordinates(&self, point: Vec2) -> (usize, usize) {
        (tile_at(point.x - self.origin.x, self.last.x), tile_at(point.y - self.origin.y, self.last.y))
    }

    #[inline]
    fn cell(&self, point: Vec2) -> usize {
        let (column, row) = self.coordinates(point);
        row * self.columns + column
    }

    /// The cells of each row of the square that reaches this far from a point.
    #[inline(always)]
    fn rows(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = Range<usize>> {
        let reach = if reach > 0.0 { reach } else { 0.0 };
        let (corner, columns) = (Vec2::new(reach, reach), self.columns);
        let ((west, south), (east, north)) = (self.coordinates(centre - corner), self.coordinates(centre + corner));
        // They are out of order only for numbers that are not finite.
        let east = east.max(west);
        (south..north + 1).map(move |row| row * columns + west..row * columns + east + 1)
    }

    pub fn insert(&mut self, body: Body) {
        self.largest = self.largest.max(body.radius);
        self.largest_solid = self.largest_solid.max(if body.solid { body.radius } else { 0.0 });
        let (cell, slot) = (self.cell(body.position), body.id.slot as usize);
        if self.moved_in.len() <= slot {
            self.moved_in.resize(slot + 1, 0);
        }
        self.moved_in[slot] = self.round;
        self.cells[cell].insert(body);
        self.owners[cell] |= 1 << body.owner.0;
    }

    pub fn remove(&mut self, id: UnitId, position: Vec2) -> Option<Body> {
        let cell = self.cell(position);
        let body = self.cells[cell].remove(id)?;
        if self.cells[cell].iter().all(|other| other.owner != body.owner) {
            self.owners[cell] &= !(1 << body.owner.0);
        }
        Some(body)
    }

    #[inline]
    pub fn shift(&mut self, id: UnitId, from: Vec2, to: Vec2) {
        let cell = self.cell(from);
        if cell != self.cell(to) {
            if let Some(body) = self.remove(id, from) {
                self.insert(Body { position: to, ..body });
            }
        } else if self.cells[cell].set_position(id, to).is_some() {
            self.moved_in[id.slot as usize] = self.round;
        }
    }

    /// From now on, no body [has moved](Self::has_moved).
    pub fn begin_round(&mut self) {
        self.round += 1;
    }

    #[inline]
    pub fn has_moved(&self, id: UnitId) -> bool {
        self.moved_in.get(id.slot as usize) == Some(&self.round)
    }

    /// Those in the same tile as a point, oldest first, if there are more than `few`.
    #[inline]
    pub fn crowd_at(&self, point: Vec2, few: usize) -> Option<impl Iterator<Item = Body>> {
        let bodies = &self.cells[self.cell(point)];
        (bodies.len() > few).then(|| bodies.iter())
    }

    /// Tests each solid body whose edge is within `reach` of `centre`, or a hair farther, until one passes.
    #[inline(always)]
    pub fn any_solid_near(&self, centre: Vec2, reach: f32, mut test: impl FnMut(&Body) -> bool) -> bool {
        let mut test = |body: &Body| body.solid && test(body);
        for row in self.rows(centre, reach + MARGIN + self.largest_solid) {
            for bodies in &self.cells[row] {
                if bodies.any_near(centre, reach + MARGIN, &mut test) {
                    return true;
                }
            }
        }
        false
    }

    /// Visits every body of these players whose edge is within `reach` of `centre`, and some that are a hair farther.
    #[inline]
    pub fn near(&self, centre: Vec2, reach: f32, owners: u32, mut visit: impl FnMut(&Body)) {
        let mut test = |body: &Body| {
            if owners >> body.owner.0 & 1 == 1 {
                visit(body);
            }
            false
        };
        let visit_cell = |bodies: &Bucket| _ = bodies.any_near(centre, reach + MARGIN, &mut test);
        self.for_each_cell(centre, reach + MARGIN + self.largest, owners, visit_cell);
    }

    /// Visits every body of these players whose centre is within `reach` of `centre`, and some that are farther.
    #[inline]
    pub fn around(&self, centre: Vec2, reach: f32, owners: u32, mut visit: impl FnMut(&Body)) {
        self.for_each_cell(centre, reach, owners, |bodies| {
            bodies.iter().filter(|body| owners >> body.owner.0 & 1 == 1).for_each(|body| visit(&body));
        });
    }

    #[inline]
    fn for_each_cell(&self, centre: Vec2, reach: f32, owners: u32, mut visit: impl FnMut(&Bucket)) {
        for span in self.rows(centre, reach) {
            // Most rows hold nobody of interest, and this finds that out several cells at a time.
            let row = &self.owners[span.clone()];
            if row.iter().fold(0, |all, present| all | present) & owners == 0 {
                continue;
            }
            for (present, bodies) in row.iter().zip(&self.cells[span]) {
                if present & owners != 0 {
                    visit(bodies);
                }
            }
        }
    }

    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        self.cells.iter().flat_map(Bucket::iter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_base::PlayerId;
    use proptest::prelude::*;
    use std::collections::{BTreeMap, BTreeSet};

    proptest! {
        #[test]
        fn a_search_finds_what_a_look_at_every_body_would(
            changes in prop::collection::vec((0u32..40, -300i16..300, -300i16..300, any::<bool>()), 0..150),
            (x, y, reach) in (-400i16..400, -400i16..400, 0i16..300),
        ) {
            let (mut grid, mut all) = (Grid::new(&Terrain::flat(4, 3)), BTreeMap::<u32, Body>::new());
            for (serial, x, y, stays) in changes {
                let (id, position) = (UnitId { serial, slot: serial }, Vec2::new(x.into(), y.into()));
                let body = Body { position, radius: serial as f32, id, owner: PlayerId(serial as u8 % 2), solid: true };
                match all.insert(serial, body) {
                    None => grid.insert(body),
                    Some(old) if stays => grid.shift(id, old.position, position),
                    Some(old) => {
                        all.remove(&serial);
                        prop_assert_eq!(grid.remove(id, old.position), Some(old));
                    }
                }
            }
            let (centre, reach, mut found) = (Vec2::new(x.into(), y.into()), f32::from(reach), BTreeSet::new());
            let is_near = |body: &Body| body.position.distance(centre) - body.radius <= reach;
            grid.near(centre, reach, 1, |body| found.extend(is_near(body).then_some(body.id)));
            let wanted = all.values().filter(|body| body.owner.0 == 0 && is_near(body)).map(|body| body.id);
            prop_assert_eq!(found, wanted.collect::<BTreeSet<_>>());
            prop_assert_eq!(grid.any_solid_near(centre, reach, is_near), all.values().any(is_near));
            prop_assert_eq!(grid.bodies().count(), all.len());
        }
    }
}
