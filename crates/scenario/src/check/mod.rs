//! Problems in models, maps and game data.

mod finding;
mod gaps;
mod install;
mod map;
mod model;
mod role;
mod unimplemented;

pub use finding::{Finding, Severity};
pub use gaps::{GapLine, Gaps};
pub use install::check_install;
pub use map::check_map;
pub use model::ModelChecker;
pub use role::{DecayPhase, Role};
