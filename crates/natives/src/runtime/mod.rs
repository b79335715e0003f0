//! The script's part of a match: its lanes, and how events reach them.

mod bounds;
mod errors;
mod frames;
mod lane;
mod meeting;
mod profile;
mod screens;
mod start;
mod stored;

pub use errors::{describe_error, errors};
pub use frames::{Each, Fired, Frame, Responses, TriggerRun};
pub use profile::{Profile, profile};
pub use screens::screens;
pub use start::{Language, MapScript, Options, Seat, compile, start};
pub use stored::{StoredScript, attach};

use crate::families::{State, display, events, inputs};
use crate::frame_definitions::FrameFiles;
use gravefire_base::{Digest, PlayerId};
use gravefire_formats::map::MapStrings;
use gravefire_protocol::{Screen, Viewer};
use gravefire_script::hash::Cached;
use gravefire_sim::{Event, EventHandler, PlayerInput, Script, Sim, Subject, TraceEvent};
use lane::Lane;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// What never changes in a match, and so is left out of its hash.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Shared {
    pub strings: MapStrings,
    #[serde(default)]
    pub frame_files: FrameFiles,
    /// No save can lift the limits.
    #[serde(skip)]
    pub is_unlimited: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Runtime {
    #[serde(skip)]
    shared: Arc<Shared>,
    /// In the order of their people.
    lanes: Vec<Lane>,
    /// The faults that have been reported. Each is reported once.
    reported: Cached<BTreeSet<String>>,
    #[serde(default)]
    errors: errors::Errors,
    /// The people whose lanes were stopped, each with the last screen that it gave.
    stopped: Cached<BTreeMap<PlayerId, Screen>>,
    #[serde(skip)]
    screens_of_stopped: screens::LastScreens<screens::SharedScreen>,
}

/// For what all lanes hold alike.
pub fn first_lane(sim: &Sim) -> Option<&crate::families::State> {
    Some(&sim.script::<Runtime>()?.lanes.first()?.state)
}

impl Script for Runtime {
    fn duplicate(&self) -> Box<dyn Script> {
        Box::new(self.clone())
    }

    fn state(&self) -> Vec<u8> {
        Digest::of(self).to_le_bytes().into()
    }

    /// One who only watches gets the first person's screen.
    fn screen(&self, world: &Sim, viewer: Viewer) -> Arc<Screen> {
        let player = viewer.player().or(self.lanes.first().map(Lane::first_person));
        player.and_then(|player| self.screen_of(world, player)).unwrap_or_default()
    }
}

pub fn has_script(sim: &Sim) -> bool {
    sim.script::<Runtime>().is_some()
}

/// The hash of all that a save holds of the script's state. It costs what has changed since the last one. `None` for a
/// match without a script.
pub fn digest(sim: &Sim) -> Option<u64> {
    sim.script::<Runtime>().map(Digest::of)
}

impl Runtime {
    /// Past this many different faults, no more are reported.
    const MAX_REPORTED: usize = 1000;

    fn take_reports(&mut self, sim: &mut Sim) {
        let states = self.lanes.iter_mut().map(|lane| (lane.state.people, &mut lane.state.reports));
        for (people, report) in states.flat_map(|(people, reports)| reports.drain(..).map(move |it| (people, it))) {
            self.errors.note(&report, people);
            let is_fault = matches!(report, TraceEvent::ScriptError { .. } | TraceEvent::Unimplemented { .. });
            if !is_fault || (self.reported.len() < Self::MAX_REPORTED && self.reported.insert(format!("{report:?}"))) {
                sim.record(|| report);
            }
        }
    }
}

struct Handler;

impl EventHandler for Handler {
    fn handle(&self, sim: &mut Sim, token: u64, event: &Event) {
        if let (true, Subject::Timer(timer)) = (events::is_one_shot(token), event.subject) {
            sim.remove_timer(timer);
        }
        if token == events::TICK {
            deliver_inputs(sim);
        }
        if token != events::INTERFACE || is_possible(sim, event) {
            meeting::run(sim, |lane, world| lane.hear(world, token, event));
        }
    }
}

/// Only a player's own lane knows what that player is shown, so it judges for all.
fn is_possible(sim: &Sim, event: &Event) -> bool {
    let (Some(player), Some(&PlayerInput::Interface { target, action, value, ref text })) =
        (event.player, event.input.as_ref())
    else {
        return true;
    };
    lane_of(sim, player).is_some_and(|lane| inputs::is_offered(lane, player, target, (action, value, text)))
}

pub fn lane_of(sim: &Sim, player: PlayerId) -> Option<&State> {
    let mut lanes = sim.script::<Runtime>()?.lanes.iter().map(|lane| &lane.state);
    lanes.find(|lane| lane.people & display::bit(player) != 0)
}

/// Lets every lane hear what each has sent in its people's names, in the order of their seats.
pub fn deliver_inputs(sim: &mut Sim) {
    let sent = meeting::with_runtime(sim, |runtime, _| {
        let values: Vec<_> = runtime.lanes.iter_mut().flat_map(|lane| std::mem::take(&mut lane.state.synced)).collect();
        runtime.lanes.iter_mut().for_each(|lane| values.iter().for_each(|value| value.arrive(&mut lane.state)));
        Some(runtime.lanes.iter_mut().flat_map(|lane| inputs::take_sent(&mut lane.state)).collect::<Vec<_>>())
    });
    sent.into_iter().flatten().for_each(|(player, input)| sim.announce_input(player, &input));
}
