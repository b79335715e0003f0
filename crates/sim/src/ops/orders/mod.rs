//! From a player's command to a task, and the one way in and out of an activity.

mod actions;
mod basic;
mod command;
mod dry_run;
mod items;
mod task;

pub use actions::{Action, TargetKind};
pub(super) use command::Outcomes;
