//! Units. The times in each model are those of its type's row.

pub mod creeps;
pub mod human;
mod mounts;
pub mod neutral;
pub mod night_elf;
pub mod orc;
mod outfit;
mod riders;
pub mod undead;
