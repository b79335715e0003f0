//! The effects that abilities are built from.

mod buffs;
mod effects;
mod kinds;
mod summons;
mod targets;

pub use buffs::*;
pub use effects::*;
pub use kinds::*;
pub use summons::*;
pub use targets::*;
