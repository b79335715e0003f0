//! The Graveyard (G1 to G3): keeps a ring of fresh corpses round a building.

use crate::World;
use crate::spells::{Ability, Loaded, Loader, Registration};
use crate::trace::Event;
use crate::unit::Place;
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_protocol::{ArtField, ArtRef, UnitId};
use std::f32::consts::TAU;

pub(super) const GRAVEYARD: Registration =
    Registration { codes: &[ObjectId::new(b"Agyd")], order: None, autocasts: false, load };

/// A corpse this near a place of the ring is on it, unless the places are closer together than that.
const GRAVE_RADIUS: f32 = 32.0;

struct Graveyard {
    interval: Option<Millis>,
    kind: Option<u32>,
    stock: u32,
    ring_radius: f32,
    counting_radius: f32,
}

fn load(row: &mut Loader<'_>) -> Loaded {
    Ok(Box::new(Graveyard {
        interval: row.interval("Cool")?,
        kind: row.required_unit_type("UnitID"),
        stock: row.stock("DataA")?,
        ring_radius: row.amount("DataB")?.max(0.0),
        counting_radius: row.amount("DataC")?,
    }))
}

impl Ability for Graveyard {
    fn pulse_interval(&self) -> Option<Millis> {
        self.interval
    }

    fn pulse(&self, world: &mut World, owner: UnitId, row: ObjectId) {
        let Some(kind) = self.kind else { return };
        let building = &world.state.units[owner];
        let (centre, player) = (world.position(building), building.owner);
        let mut count = 0;
        // The margin is for rounding, so that graves exactly on the counting radius are counted.
        world.dead_around(centre, self.counting_radius + 0.01, |corpse| count += u32::from(corpse.kind == kind));
        if count >= self.stock || !world.has_room_for(1) {
            return;
        }
        let (point, facing) = self.next_grave(world, centre);
        let corpse = world.lay_out(kind, player, Place::Ground(point), facing);
        let unit = &mut world.state.units[corpse];
        (unit.selectable, unit.second_model) = (false, Some(ArtRef { row, field: ArtField::Special }));
        world.record(|| Event::CorpseMade { unit: owner, ability: row, corpse });
    }
}

impl Graveyard {
    /// The first free place, anticlockwise from the east, and its bearing. With none free, the first again.
    fn next_grave(&self, world: &World, centre: Vec2) -> (Vec2, f32) {
        let (terrain, turn) = (&world.setup.board.terrain, TAU / self.stock as f32);
        let grave = |index: u32| {
            let bearing = turn * index as f32;
            (terrain.nearest_point(centre + Vec2::from_angle(bearing) * self.ring_radius), bearing)
        };
        let is_free = |&(point, _): &(Vec2, f32)| {
            let mut free = true;
            let radius = GRAVE_RADIUS.min(self.ring_radius * turn / 4.0);
            world.dead_around(point, radius, |corpse| free &= corpse.holder().is_some());
            free
        };
        (0..self.stock).map(grave).find(is_free).unwrap_or_else(|| grave(0))
    }
}
