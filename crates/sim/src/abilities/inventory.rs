//! The ability to carry items.

use crate::items::Pack;
use crate::spells::{Ability, Loaded, Loader, Registration};
use gravefire_base::ObjectId;

pub(super) const INVENTORY: Registration =
    Registration { codes: &[ObjectId::new(b"AInv")], order: None, autocasts: false, load };

const MAX_SLOTS: u32 = 6;

fn load(row: &mut Loader<'_>) -> Loaded {
    let capacity = row.count("DataA")?;
    if capacity > MAX_SLOTS {
        row.warn("DataA", format!("{capacity} is past the limit of {MAX_SLOTS} slots, which is used instead"));
    }
    Ok(Box::new(Pack {
        capacity: capacity.min(MAX_SLOTS),
        spills_at_death: row.flag("DataB")?,
        uses: row.flag("DataC")?,
        takes: row.flag("DataD")?,
        drops: row.flag("DataE")?,
    }))
}

impl Ability for Pack {
    fn pack(&self) -> Option<Pack> {
        Some(*self)
    }
}
