//! The Graveyard (G1 to G3): keeps a ring of fresh corpses round a building.

use crate::prelude::*;
use gravefire_protocol::ArtRef;
use std::f32::consts::TAU;

pub const ALL: &[Registration] =
    &[Registration::passive("Agyd", "Create Corpse", load).does("Keeps a ring of fresh corpses round its owner.")];

/// A corpse this near a place of the ring is on it, unless the places are closer together than that.
const GRAVE_RADIUS: f32 = 32.0;

struct Graveyard {
    kind: Option<ObjectId>,
    stock: u32,
    ring_radius: f32,
    counting_radius: f32,
}

fn load(row: &mut Loader<'_>) -> Loaded {
    let pulse = row.interval("Cool")?;
    let graveyard = Graveyard {
        kind: row.required_unit_type("UnitID"),
        stock: row.stock("DataA")?,
        ring_radius: row.amount("DataB")?.max(0.0),
        counting_radius: row.amount("DataC")?,
    };
    Ok(Ability { pulse, ..Ability::default() }
        .on_timer(move |sim, casting| _ = sim.atomically(|sim| graveyard.dig(sim, casting))))
}

impl Graveyard {
    fn dig(&self, sim: &mut Sim, casting: &Casting<'_>) -> Option<()> {
        let (kind, building) = (self.kind?, sim.living(casting.caster)?);
        let (centre, mut count) = (sim.position(building), 0);
        // The margin is for rounding, so that graves exactly on the counting radius are counted.
        sim.dead_around(centre, self.counting_radius + 0.01, |corpse| count += u32::from(corpse.kind() == kind));
        let (point, facing) = (count < self.stock).then(|| self.next_grave(sim, centre))?;
        let corpse = sim.create_corpse(kind, building.owner(), point, facing)?;
        sim.set_selectable(corpse, false);
        sim.set_second_model(corpse, Some(ArtRef { row: casting.row(), field: ArtField::Special }));
        sim.record(|| TraceEvent::CorpseMade { unit: casting.caster, ability: casting.row(), corpse });
        Some(())
    }

    /// The first free place, anticlockwise from the east, and its bearing. With none free, the first again.
    fn next_grave(&self, store: &Store, centre: Vec2) -> (Vec2, f32) {
        let (terrain, turn) = (&store.board().terrain, TAU / self.stock as f32);
        let grave = |index: u32| {
            let bearing = turn * index as f32;
            (terrain.nearest_point(centre + Vec2::from_angle(bearing) * self.ring_radius), bearing)
        };
        let is_free = |&(point, _): &(Vec2, f32)| {
            let mut free = true;
            let radius = GRAVE_RADIUS.min(self.ring_radius * turn / 4.0);
            store.dead_around(point, radius, |corpse| free &= corpse.holder().is_some());
            free
        };
        (0..self.stock).map(grave).find(is_free).unwrap_or_else(|| grave(0))
    }
}
