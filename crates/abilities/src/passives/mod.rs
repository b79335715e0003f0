//! Abilities that work for as long as their owner has them.

mod aura;
mod behaviour;
mod defence;
mod on_fire;
mod stat_bonus;
mod traits;

pub(crate) use traits::ghostly;

pub const ALL: &[crate::Family] = &[
    ("Auras", aura::ALL),
    ("Defences", defence::ALL),
    ("Bonuses and detection", stat_bonus::ALL),
    ("Traits", traits::ALL),
    ("Habits", behaviour::ALL),
    ("Fire", on_fire::ALL),
];
