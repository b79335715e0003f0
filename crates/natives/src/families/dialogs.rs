//! Dialogs.

use super::State;
use crate::prelude::*;
use crate::runtime::Frame;
use gravefire_sim::Event;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Dialogs {}

/// The triggers that a click on a dialog's button or on a frame fires.
pub fn on_input(_: &mut State, _: &Event) -> Vec<Frame> {
    Vec::new()
}

natives! {}
