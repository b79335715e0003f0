//! A uniform grid for finding units near a point.

use gravefire_base::{PlayerId, Vec2};
use gravefire_data::Terrain;
use gravefire_data::terrain::TILE;
use gravefire_protocol::UnitId;

/// What a search needs to know of a unit, kept in the grid so that most units are ruled out without being fetched.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Body {
    pub position: Vec2,
    pub radius: f32,
    pub id: UnitId,
    pub owner: PlayerId,
    /// Whether walkers must keep out of its circle.
    pub solid: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Grid {
    origin: Vec2,
    columns: usize,
    rows: usize,
    /// One for each tile, sorted by id so that the order does not depend on who came when.
    cells: Vec<Vec<Body>>,
    /// For each cell, a bit for each player with a body in it.
    owners: Vec<u32>,
    /// The largest radii yet seen. They only widen searches, and never change what is found.
    pub largest: f32,
    pub largest_solid: f32,
}

impl Grid {
    pub const ANYONE: u32 = u32::MAX;

    pub fn new(terrain: &Terrain) -> Self {
        let (columns, rows) = (terrain.columns.max(1) as usize, terrain.rows.max(1) as usize);
        let (cells, owners) = (vec![Vec::new(); columns * rows], vec![0; columns * rows]);
        Self { origin: terrain.origin, columns, rows, cells, owners, largest: 0.0, largest_solid: 0.0 }
    }

    #[inline]
    fn coordinates(&self, point: Vec2) -> (usize, usize) {
        let tiles = (point - self.origin) * (1.0 / TILE);
        ((tiles.x as u32 as usize).min(self.columns - 1), (tiles.y as u32 as usize).min(self.rows - 1))
    }

    #[inline]
    fn cell(&self, point: Vec2) -> usize {
        let (column, row) = self.coordinates(point);
        row * self.columns + column
    }

    pub fn insert(&mut self, body: Body) {
        self.largest = self.largest.max(body.radius);
        self.largest_solid = self.largest_solid.max(if body.solid { body.radius } else { 0.0 });
        let cell = self.cell(body.position);
        let bodies = &mut self.cells[cell];
        bodies.insert(bodies.partition_point(|other| other.id < body.id), body);
        self.owners[cell] |= 1 << body.owner.0;
    }

    pub fn remove(&mut self, id: UnitId, position: Vec2) -> Option<Body> {
        let cell = self.cell(position);
        let bodies = &mut self.cells[cell];
        let body = bodies.remove(bodies.iter().position(|body| body.id == id)?);
        self.owners[cell] = bodies.iter().fold(0, |owners, body| owners | 1 << body.owner.0);
        Some(body)
    }

    #[inline]
    pub fn shift(&mut self, id: UnitId, from: Vec2, to: Vec2) {
        let cell = self.cell(from);
        if cell != self.cell(to) {
            if let Some(body) = self.remove(id, from) {
                self.insert(Body { position: to, ..body });
            }
        } else if let Some(body) = self.cells[cell].iter_mut().find(|body| body.id.serial == id.serial) {
            body.position = to;
        }
    }

    /// Visits every body of these players whose centre is within `reach` of `centre`, and some that are farther.
    #[inline]
    pub fn around(&self, centre: Vec2, reach: f32, owners: u32, mut visit: impl FnMut(&Body)) {
        let corner = Vec2::new(reach, reach);
        let ((west, south), (east, north)) = (self.coordinates(centre - corner), self.coordinates(centre + corner));
        if west > east {
            return;
        }
        for row in south..north + 1 {
            let span = row * self.columns + west..row * self.columns + east + 1;
            // Most rows hold nobody of interest, and this finds that out several cells at a time.
            let row = &self.owners[span.clone()];
            if row.iter().fold(0, |all, present| all | present) & owners == 0 {
                continue;
            }
            for (present, bodies) in row.iter().zip(&self.cells[span]) {
                if present & owners != 0 {
                    bodies.iter().filter(|body| owners >> body.owner.0 & 1 == 1).for_each(&mut visit);
                }
            }
        }
    }

    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.cells.iter().flatten()
    }
}
