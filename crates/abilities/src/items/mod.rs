//! The inventory, and abilities that only items have.

mod inventory;
mod relics;
mod restoration;
mod tomes;

pub(crate) use restoration::regeneration;

pub const ALL: &[crate::Family] = &[
    ("The inventory", inventory::ALL),
    ("Potions and scrolls", restoration::ALL),
    ("Tomes and treasure", tomes::ALL),
    ("Other items", relics::ALL),
];
