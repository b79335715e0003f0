//! Abilities that use, carry and make corpses.

mod cannibalize;
mod corpse_hold;
mod graveyard;
mod raise_dead;
mod resurrection;

pub const ALL: &[crate::Family] = &[
    ("Eating corpses", cannibalize::ALL),
    ("Summoning from corpses", raise_dead::ALL),
    ("Standing corpses up", resurrection::ALL),
    ("Carrying corpses", corpse_hold::ALL),
    ("Growing corpses", graveyard::ALL),
];
