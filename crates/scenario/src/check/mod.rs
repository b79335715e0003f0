//! Problems in models, maps and game data.

mod finding;
mod install;
mod lacking;
mod map;
mod model;
mod role;

pub use finding::{Finding, Severity};
pub use install::check_install;
pub use map::check_map;
pub use model::ModelChecker;
pub use role::{DecayPhase, Role};
