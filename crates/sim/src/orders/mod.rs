//! From a player's command to a task, and from a task to what a unit does in each tick.

mod command;
mod task;
mod watch;

pub(crate) use task::Task;
