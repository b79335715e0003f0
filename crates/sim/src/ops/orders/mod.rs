//! From a player's command to a task, and the one way in and out of an activity.

mod basic;
mod command;
mod items;
mod task;

pub(super) use command::Outcomes;
