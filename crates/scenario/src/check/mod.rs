//! Problems in models, maps and game data.

mod role;

pub use role::{DecayPhase, Role};
