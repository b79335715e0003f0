//! Fires, missiles and spell art.

mod fire;
mod missiles;
mod spells;

pub use fire::DESIGNS as FIRES;
pub use missiles::DESIGNS as MISSILES;
pub use spells::DESIGNS as SPELLS;
