//! The ground that something blocks, and the ways out from beside it.

use super::Spiral;
use crate::World;
use crate::pathing::{Cell, Floor, Walker};
use crate::unit::Unit;
use gravefire_base::Vec2;
use gravefire_data::footprint::Footprint;
use gravefire_data::terrain::CELL;
use gravefire_protocol::UnitId;

/// Ground that leads no farther than this from a point is a pocket.
const POCKET_RADIUS: f32 = 768.0;
/// How far from a building's walls to look for a way out, nearest first.
const DOOR_MARGINS: [f32; 6] = [0.0, 32.0, 160.0, 320.0, 512.0, 768.0];
/// In cells.
const MAX_FLOOD_RADIUS: i32 = 128;

/// A rectangle of walls, or a circle.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Outline {
    pub centre: Vec2,
    half: Vec2,
    radius: f32,
}

impl Outline {
    pub fn of(centre: Vec2, footprint: Option<&Footprint>, collision: f32) -> Self {
        let half = footprint.map(Footprint::half_walls).unwrap_or_default();
        Self { centre, half, radius: if half == Vec2::ZERO { collision } else { 0.0 } }
    }

    /// From its edge. Zero within it.
    pub fn gap(&self, point: Vec2) -> f32 {
        let offset = point - self.centre;
        let outside = Vec2::new((offset.x.abs() - self.half.x).max(0.0), (offset.y.abs() - self.half.y).max(0.0));
        (outside.length() - self.radius).max(0.0)
    }

    pub fn inner_radius(&self) -> f32 {
        self.half.x.min(self.half.y) + self.radius
    }

    pub fn outer_radius(&self) -> f32 {
        self.half.length() + self.radius
    }

    /// The cells, free or not, whose middles are within `reach` of its edge.
    pub fn cells_within(self, floor: Floor<'_>, reach: f32) -> impl Iterator<Item = Cell> {
        let corner = self.half + Vec2::new(1.0, 1.0) * (self.radius + reach);
        let ((west, south), (east, north)) = (floor.cell(self.centre - corner), floor.cell(self.centre + corner));
        let cells = (south..=north).flat_map(move |y| (west..=east).map(move |x| (x, y)));
        cells.filter(move |&cell| self.gap(floor.middle(cell)) <= reach)
    }
}

/// The cells that can be walked to from a point without leaving a square round it.
pub(crate) struct Flood {
    corner: Cell,
    side: i32,
    reached: Vec<bool>,
}

impl Flood {
    pub fn fill(floor: Floor<'_>, from: Vec2, radius: f32) -> Self {
        Self::spread(floor, from, radius, false).0
    }

    /// Also says whether it reached the square's edge, at which it may stop.
    fn spread(floor: Floor<'_>, from: Vec2, radius: f32, stop_at_edge: bool) -> (Self, bool) {
        let (start, radius) = (floor.cell(from), ((radius / CELL) as i32).clamp(1, MAX_FLOOD_RADIUS));
        let side = 2 * radius + 1;
        let mut flood =
            Self { corner: (start.0 - radius, start.1 - radius), side, reached: vec![false; (side * side) as usize] };
        let (mut waiting, mut escapes) = (vec![start], false);
        while let Some((x, y)) = waiting.pop().filter(|_| !(escapes && stop_at_edge)) {
            match flood.place((x, y)) {
                _ if !floor.is_free((x, y)) => {}
                None => escapes = true,
                Some(place) if !std::mem::replace(&mut flood.reached[place], true) => {
                    waiting.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
                }
                Some(_) => {}
            }
        }
        (flood, escapes)
    }

    fn place(&self, (x, y): Cell) -> Option<usize> {
        let (x, y) = (x - self.corner.0, y - self.corner.1);
        ((0..self.side).contains(&x) && (0..self.side).contains(&y)).then(|| (y * self.side + x) as usize)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.place(cell).is_some_and(|place| self.reached[place])
    }
}

fn is_open(floor: Floor<'_>, point: Vec2) -> bool {
    Flood::spread(floor, point, POCKET_RADIUS, true).1
}

impl World {
    pub(crate) fn outline(&self, unit: &Unit) -> Outline {
        let unit_type = self.type_of(unit);
        Outline::of(
            self.position(unit),
            unit_type.footprint.as_deref().filter(|_| unit_type.speed == 0.0),
            unit_type.collision,
        )
    }

    /// Free ground beside a building, on the side nearest to a point, from which a unit of this kind can walk away.
    pub(crate) fn door(&mut self, kind: u32, building: Outline, towards: Vec2) -> Vec2 {
        let (board, unit_type) = (self.setup.board.clone(), &self.setup.rules.units.all()[kind as usize]);
        let (walker, width) = (Walker::of(unit_type), unit_type.collision + CELL);
        let level = |point: Vec2| board.terrain.nearest_corner(point).cliff_level;
        let floor = self.ground.floor(walker);
        let mut pockets: Vec<Flood> = Vec::new();
        let way_out = DOOR_MARGINS.into_iter().find_map(|margin| {
            let free = building.cells_within(floor, width + margin).filter(|&cell| floor.is_free(cell));
            let mut cells: Vec<Cell> =
                free.filter(|&cell| level(floor.middle(cell)) == level(building.centre)).collect();
            cells.sort_by_cached_key(|&cell| floor.middle(cell).distance(towards).to_bits());
            cells.into_iter().find(|&cell| {
                !pockets.iter().any(|pocket| pocket.has(cell)) && {
                    let (flood, escapes) = Flood::spread(floor, floor.middle(cell), POCKET_RADIUS, true);
                    pockets.push(flood);
                    escapes
                }
            })
        });
        let Some(way_out) = way_out.map(|cell| floor.middle(cell)) else {
            return self.free_ground(&mut Spiral::new(building.centre, 0.0), kind, &[]);
        };
        // With a crowd in the way it stands beside them, unless that is across a wall.
        let roomy = self.free_ground(&mut Spiral::new(way_out, (way_out - building.centre).angle()), kind, &[]);
        let floor = self.ground.floor(walker);
        let is_joined = roomy == way_out || Flood::fill(floor, way_out, POCKET_RADIUS).has(floor.cell(roomy));
        if is_joined { roomy } else { way_out }
    }

    /// Moves a unit that a new building has covered or shut in to the nearest door.
    pub(crate) fn free_from(&mut self, id: UnitId, building: Outline) {
        let unit = &self.state.units[id];
        let (kind, position, walker) = (unit.kind, self.position(unit), Walker::of(self.type_of(unit)));
        if !unit.inside && !is_open(self.ground.floor(walker), position) {
            let door = self.door(kind, building, position);
            self.move_to(id, position, door);
            self.state.units[id].journey = None;
        }
    }
}
