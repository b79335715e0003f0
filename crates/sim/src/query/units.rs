//! Finding units, by id and by place.

use crate::parallel::Threads;
use crate::space::{Grid, Outline};
use crate::store::{Place, Store, Unit};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::rules::UnitType;
use gravefire_data::{Board, Rules};
use gravefire_protocol::UnitId;
use std::sync::Arc;

/// How many units a world may hold, corpses included.
pub const MAX_UNITS: usize = 100_000;

impl Store {
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn time(&self) -> Millis {
        self.state.time
    }

    #[inline]
    pub(crate) fn threads(&self) -> Threads {
        Threads::for_units(self.state.busy.len())
    }

    /// Alive or dead, but not removed.
    #[inline]
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.state.units.get(id)
    }

    #[inline]
    pub fn living(&self, id: UnitId) -> Option<&Unit> {
        self.unit(id).filter(|unit| unit.is_alive())
    }

    /// A unit that was removed in this tick, as it was then. An event about it may still be on its way.
    pub fn just_removed(&self, id: UnitId) -> Option<&Unit> {
        self.state.units.just_removed(id)
    }

    /// Corpses included. The order is the same in every copy of a match, and means nothing else.
    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.state.units.iter()
    }

    /// The living ones, oldest first.
    pub fn buildings(&self) -> impl Iterator<Item = &Unit> {
        self.index.buildings.keys().filter_map(|&id| self.unit(id))
    }

    pub fn owner(&self, id: UnitId) -> Option<PlayerId> {
        Some(self.unit(id)?.owner())
    }

    /// `None` for a unit that is no hero.
    pub fn hero_level(&self, id: UnitId) -> Option<u32> {
        self.unit(id)?.hero_level()
    }

    /// The ability row that summoned a unit.
    pub fn summoned_by(&self, id: UnitId) -> Option<ObjectId> {
        Some(self.unit(id)?.summon()?.row)
    }

    pub fn has_room_for(&self, count: usize) -> bool {
        self.state.units.len() + count <= MAX_UNITS
    }

    /// The unit itself, or the carrier that stands in for it on the map (W1).
    #[inline]
    pub fn outermost<'a>(&'a self, mut unit: &'a Unit) -> &'a Unit {
        while let Some(carrier) = unit.carrier().and_then(|carrier| self.unit(carrier)) {
            unit = carrier;
        }
        unit
    }

    #[inline]
    pub fn position(&self, unit: &Unit) -> Vec2 {
        if let Place::Ground(position) = unit.place() { position } else { self.position_inside(unit) }
    }

    #[cold]
    fn position_inside(&self, unit: &Unit) -> Vec2 {
        match self.outermost(unit).place() {
            Place::Ground(position) | Place::Inside { entrance: Some(position), .. } => position,
            // Only a unit that has been removed can name a carrier that is gone.
            Place::Inside { entrance: None, .. } => self.board.terrain.origin,
        }
    }

    pub fn outline(&self, unit: &Unit) -> Outline {
        let unit_type = unit.unit_type();
        let walls = unit_type.footprint.as_deref().filter(|_| unit_type.speed == 0.0);
        Outline::of(self.position(unit), walls, unit_type.collision)
    }

    /// The distance between two units' edges.
    #[inline]
    pub fn gap(&self, one: &Unit, other: &Unit) -> f32 {
        self.position(one).distance(self.position(other)) - one.unit_type().collision - other.unit_type().collision
    }

    /// The living units on the map whose centres are within `radius`, oldest first.
    pub fn living_within(&self, centre: Vec2, radius: f32) -> Vec<&Unit> {
        self.living_where(centre, radius, |distance, _| distance <= radius)
    }

    /// The same for those whose edges are.
    pub fn living_touching(&self, centre: Vec2, radius: f32) -> Vec<&Unit> {
        self.living_where(centre, radius, |distance, own| distance - own <= radius)
    }

    fn living_where(&self, centre: Vec2, reach: f32, is_near: impl Fn(f32, f32) -> bool) -> Vec<&Unit> {
        let mut found = Vec::new();
        self.index.living.near(centre, reach, Grid::ANYONE, |body| {
            if is_near(body.position.distance(centre), body.radius) {
                found.extend(self.unit(body.id));
            }
        });
        found.sort_unstable_by_key(|unit| unit.id);
        found
    }

    /// A player's living units that may have a wall or an edge within `range`, in no useful order.
    pub fn own_units_near(&self, player: PlayerId, centre: Vec2, range: f32) -> Vec<&Unit> {
        let (mut found, living) = (Vec::new(), &self.index.living);
        living.around(centre, range + 2.0 * living.largest, 1 << player.0, |body| found.extend(self.unit(body.id)));
        found
    }

    /// The destructables, standing or not, whose edges may be within `range`.
    pub fn props_near(&self, centre: Vec2, range: f32) -> impl Iterator<Item = u32> {
        self.index.props.around(centre, range)
    }

    /// Each type of which a player has finished, living units, and how many.
    pub(crate) fn finished_units(&self, player: PlayerId) -> impl Iterator<Item = (&UnitType, u32)> {
        let counts = self.index.census.range((player, ObjectId([0; 4]))..=(player, ObjectId([255; 4])));
        counts
            .filter(|&(_, &count)| count > 0)
            .filter_map(|(&(_, kind), &count)| Some((self.rules.units.get(kind)?, count)))
    }
}
