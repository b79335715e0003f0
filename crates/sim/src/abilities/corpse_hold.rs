//! The Meat Wagon's hold (W3): room for corpses.

use crate::spells::{Ability, Registration};
use gravefire_base::ObjectId;

pub(super) const CORPSE_HOLD: Registration = Registration {
    codes: &[ObjectId::new(b"Amtc")],
    order: None,
    autocasts: false,
    load: |row| Ok(Box::new(CorpseHold { capacity: row.stock("DataA")? })),
};

struct CorpseHold {
    capacity: u32,
}

impl Ability for CorpseHold {
    fn hold_capacity(&self) -> u32 {
        self.capacity
    }
}
