//! Exhume (W4): a hold that fills itself.

use crate::World;
use crate::spells::{Ability, Loaded, Loader, Registration};
use crate::trace::Event;
use crate::unit::Place;
use gravefire_base::{Millis, ObjectId};
use gravefire_protocol::UnitId;

pub(super) const EXHUME: Registration =
    Registration { codes: &[ObjectId::new(b"Aexh")], order: None, autocasts: false, load };

struct Exhume {
    interval: Option<Millis>,
    kind: Option<u32>,
    /// It stops while the hold has this many corpses, of any type.
    stock: u32,
}

fn load(row: &mut Loader<'_>) -> Loaded {
    Ok(Box::new(Exhume {
        interval: row.interval("Dur")?,
        kind: row.required_unit_type("UnitID"),
        stock: row.stock("DataA")?,
    }))
}

impl Ability for Exhume {
    fn pulse_interval(&self) -> Option<Millis> {
        self.interval
    }

    fn pulse(&self, world: &mut World, owner: UnitId, row: ObjectId) {
        let wagon = &world.state.units[owner];
        let wanted = wagon.cargo.len() < self.stock as usize && world.has_room_in_hold(wagon) && world.has_room_for(1);
        if let (Some(kind), true) = (self.kind, wanted) {
            let corpse = world.lay_out(kind, wagon.owner, Place::Held(owner), wagon.facing);
            world.record(|| Event::CorpseMade { unit: owner, ability: row, corpse });
        }
    }
}
