//! Scenario files, benchmarks and checks. Nothing here needs a GPU.

pub mod bench;
pub mod check;
pub mod contest;
mod expectation;
mod file;
mod playthrough;
mod report;
mod scenario;
mod script;

pub use gravefire_natives::describe_error;
pub use gravefire_sim::{Detail, HostCommand, TraceEvent};
pub use playthrough::Playthrough;
pub use report::{Format, Outcome, Timeline};
pub use scenario::{Scenario, ScenarioError};
