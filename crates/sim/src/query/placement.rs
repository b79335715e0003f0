//! Where there is room: for a unit, beside a building, and for a new building.

use super::refusal_for;
use crate::pathing::{Bystanders, Cell, Walker};
use crate::space::{Flood, Grid, Outline, POCKET_RADIUS, Spiral};
use crate::store::{Store, Unit};
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::economy::Survey;
use gravefire_data::rules::{Movement, UnitType};
use gravefire_data::terrain::{CELL, Pathing};
use gravefire_protocol::{Refusal, UnitId};

/// How far from a building's walls to look for a way out, nearest first.
const EXIT_MARGINS: [f32; 6] = [0.0, 32.0, 160.0, 320.0, 512.0, 768.0];
/// Units that stand farther off may well have moved by the time that a walker comes.
const BYSTANDER_RANGE: f32 = 640.0;
const ENCLOSURE_RADIUS: f32 = 2048.0;

impl Store {
    /// The terrain's own, as a script may have changed it. Trees and buildings are not in it.
    pub fn pathing_at(&self, point: Vec2) -> Option<Pathing> {
        let terrain = &self.board.terrain;
        terrain
            .cell_index(point)
            .map(|cell| *self.state.map.pathing.get(&cell).unwrap_or(&terrain.pathing[cell as usize]))
    }

    /// The nearest point at which a unit of this type would overlap no wall and no living unit.
    pub fn free_ground_near(&self, point: Vec2, unit_type: &UnitType) -> Vec2 {
        self.free_ground(&mut Spiral::new(self.board.terrain.nearest_point(point), 0.0), unit_type, &[])
    }

    /// The nearest point at which the smallest walker would overlap no wall, whoever stands there.
    pub fn open_ground_near(&self, point: Vec2) -> Vec2 {
        let (floor, centre) = (self.index.ground.floor(Walker::SMALLEST), self.board.terrain.nearest_point(point));
        let is_open = |point| {
            self.index.placing.add(1);
            floor.can_stand(point)
        };
        Spiral::new(centre, 0.0).find(CELL, is_open).unwrap_or(centre)
    }

    /// The work that searches for free ground have done so far. One search costs as much as the crowd that it starts in,
    /// so a script is charged for it.
    pub fn placing_effort(&self) -> u64 {
        self.index.placing.total()
    }

    /// The same as [`Self::free_ground_near`] along a spiral that several placings share, also clear of
    /// the circles in `also_avoid`.
    pub(crate) fn free_ground(&self, spiral: &mut Spiral, unit_type: &UnitType, also_avoid: &[(Vec2, f32)]) -> Vec2 {
        const SPACING: f32 = 16.0;
        let radius = unit_type.collision;
        let solid = radius > 0.0 && unit_type.movement != Movement::Fly;
        let (floor, living) = (self.index.ground.floor(Walker::of(unit_type)), &self.index.living);
        let found = spiral.find(SPACING, |point| {
            let touches =
                |centre: Vec2, other: f32| point.distance_squared(centre) < (radius + other) * (radius + other);
            let mut free =
                floor.can_stand(point) && !also_avoid.iter().rev().any(|&(centre, other)| touches(centre, other));
            self.index.placing.add(if free && solid { 10 } else { 1 });
            if free && solid {
                living.around(point, radius + living.largest_solid, Grid::ANYONE, |body| {
                    free &= !(body.solid && touches(body.position, body.radius))
                });
            }
            free
        });
        found.unwrap_or(spiral.centre)
    }

    /// Free ground beside a building, on the side nearest to a point, from which a unit of this type can walk away.
    pub fn exit_point(&self, unit_type: &UnitType, building: Outline, towards: Vec2) -> Vec2 {
        let (floor, width) = (self.index.ground.floor(Walker::of(unit_type)), unit_type.collision + CELL);
        let level = |point: Vec2| self.board.terrain.nearest_corner(point).cliff_level;
        let mut pockets: Vec<Flood> = Vec::new();
        let way_out = EXIT_MARGINS.into_iter().find_map(|margin| {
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
            return self.free_ground_near(building.centre, unit_type);
        };
        // With a crowd in the way it stands beside them, unless that is across a wall.
        let roomy = self.free_ground(&mut Spiral::new(way_out, (way_out - building.centre).angle()), unit_type, &[]);
        let is_joined = roomy == way_out || Flood::fill(floor, way_out, POCKET_RADIUS).has(floor.cell(roomy));
        if is_joined { roomy } else { way_out }
    }

    /// Whether nothing but units is in a unit's straight way to a point.
    pub fn has_clear_way(&self, unit: &Unit, to: Vec2) -> bool {
        let floor = self.index.ground.floor(Walker::of(unit.unit_type()));
        self.board.terrain.contains(to) && floor.is_clear(self.position(unit), to)
    }

    /// Where a unit of this type stands that leaves a building for a point near it: at the point if it can walk straight
    /// there and has room, and otherwise at the exit.
    pub fn place_outside(&self, unit_type: &UnitType, building: Outline, point: Vec2) -> Vec2 {
        let exit = self.exit_point(unit_type, building, point);
        let is_clear = self.index.ground.floor(Walker::of(unit_type)).is_clear(exit, point);
        if is_clear && self.free_ground_near(point, unit_type) == point { point } else { exit }
    }

    /// Gives a test of whether a unit could stand within `reach` of an outline. With a `radius`, it must also be able
    /// to walk there without going farther than that from where it is.
    pub fn approach_test(&self, unit: &Unit, reach: f32, radius: Option<f32>) -> impl Fn(Outline) -> bool {
        let floor = self.index.ground.floor(Walker::of(unit.unit_type()));
        let flood = radius.map(|radius| Flood::fill(floor, self.position(unit), radius));
        move |outline| {
            let mut cells = outline.cells_within(floor, reach);
            cells.any(|cell| flood.as_ref().map_or_else(|| floor.is_free(cell), |flood| flood.has(cell)))
        }
    }

    /// Whether a unit could walk to within `reach` of a point. It looks only for ground that is shut in, round the unit
    /// or round the point, so two shores that each stretch farther than [`ENCLOSURE_RADIUS`] count as joined.
    pub(crate) fn can_approach(&self, unit: &Unit, point: Vec2, reach: f32) -> bool {
        let (floor, from) = (self.index.ground.floor(Walker::of(unit.unit_type())), self.position(unit));
        let nearest = (from - point).direction().map_or(from, |back| point + back * reach);
        if from.distance(point) <= reach || !floor.can_stand(from) || floor.is_clear(from, nearest) {
            return true;
        }
        // A path ends in the middle of a cell, so a corner that is within reach does not count.
        let cells = Outline::of(point, None, 0.0).cells_within(floor, reach);
        let mut cells = cells.filter(|&cell| floor.is_free(cell)).peekable();
        if cells.peek().is_none() {
            return false;
        }
        let (own, is_open) = Flood::spread(floor, from, ENCLOSURE_RADIUS, true);
        let mut pockets: Vec<Flood> = Vec::new();
        cells.any(|cell| {
            own.has(cell)
                || is_open && !pockets.iter().any(|pocket| pocket.has(cell)) && {
                    let (flood, escapes) = Flood::spread(floor, floor.middle(cell), ENCLOSURE_RADIUS, true);
                    let is_joined = escapes || flood.has(floor.cell(from));
                    pockets.push(flood);
                    is_joined
                }
        })
    }

    pub(crate) fn bystanders(&self, walker: UnitId, position: Vec2, radius: f32) -> Bystanders {
        let mut circles = Vec::new();
        self.index.living.around(position, BYSTANDER_RANGE, Grid::ANYONE, |body| {
            if body.solid && body.id != walker && self.unit(body.id).is_some_and(|unit| unit.journey.is_none()) {
                circles.push((body.position, body.radius + radius));
            }
        });
        Bystanders(circles)
    }

    /// Where a building would stand, going by what a player knows or, with no player, by what is really there.
    pub fn check_site(&self, knower: Option<PlayerId>, building: &UnitType, at: Vec2) -> Result<Vec2, Refusal> {
        let standing = self.buildings().filter(|unit| !unit.is_uprooted());
        let known = standing.filter(|unit| knower.is_none_or(|player| self.can_see(player, unit)));
        let remembered = knower
            .into_iter()
            .flat_map(|player| self.memories(player))
            .filter(|(_, unit)| unit.stats.speed == 0.0)
            .map(|(_, unit)| (unit.kind, unit.motion.start));
        let units = known.map(|unit| (unit.kind(), self.position(unit))).chain(remembered);
        let blight = self.blight_known_to(knower);
        let is_destroyed = |prop| self.is_known_destroyed(knower, prop);
        let made = (self.board.props.len() as u32..self.prop_count()).filter(|&prop| !is_destroyed(prop));
        let survey =
            Survey::new(&self.rules, &self.board, (at, 0.0), units, is_destroyed, |corner| blight.contains(corner));
        let survey = survey.with_changes(made.filter_map(|prop| self.prop(prop)), &self.state.map.pathing);
        survey.check(building, at).map_err(refusal_for)
    }
}
