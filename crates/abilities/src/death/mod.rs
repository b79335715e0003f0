//! Abilities that kill, that act at a death, or that cheat one.

mod devour;
mod disease;
mod explosions;
mod reincarnation;
mod sacrifice;
mod spawning;

pub const ALL: &[crate::Family] = &[
    ("Second lives", reincarnation::ALL),
    ("Born of a death", spawning::ALL),
    ("Disease", disease::ALL),
    ("Devouring", devour::ALL),
    ("Sacrifices", sacrifice::ALL),
    ("Explosions", explosions::ALL),
];
