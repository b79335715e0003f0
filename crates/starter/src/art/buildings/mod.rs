//! Buildings. Their +X side faces the camera.

pub mod dwellings;
pub mod human;
pub mod neutral;
pub mod night_elf;
pub mod orc;
mod parts;
pub mod undead;
