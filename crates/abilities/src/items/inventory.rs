//! The ability to carry items.

use crate::prelude::*;
use gravefire_sim::InventoryRules;

pub const ALL: &[Registration] = &[Registration::passive("AInv", "Inventory", load).does("Carries items.")];

const MAX_SLOTS: u32 = 6;

fn load(row: &mut Loader<'_>) -> Loaded {
    let capacity = row.count("DataA")?;
    if capacity > MAX_SLOTS {
        row.warn("DataA", format!("{capacity} is past the limit of {MAX_SLOTS} slots, which is used instead"));
    }
    let rules = InventoryRules {
        capacity: capacity.min(MAX_SLOTS),
        spills_at_death: row.flag("DataB")?,
        uses: row.flag("DataC")?,
        takes: row.flag("DataD")?,
        drops: row.flag("DataE")?,
    };
    Ok(Ability { inventory: Some(rules), ..Ability::default() })
}
