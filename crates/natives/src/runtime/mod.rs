//! The script's part of a match: its lanes, and how events reach them.

mod frames;
mod lane;
mod meeting;
mod profile;
mod start;

pub use frames::{Each, Fired, Frame, Responses, TriggerRun};
pub use profile::{Profile, profile};
pub use start::{Language, MapScript, Options, Seat, compile, start};

use crate::families::{State, display, events, inputs};
use gravefire_base::PlayerId;
use gravefire_formats::map::MapStrings;
use gravefire_protocol::{Screen, Viewer};
use gravefire_script::Program;
use gravefire_sim::{Event, EventHandler, PlayerInput, Script, Sim, Subject, TraceEvent};
use lane::Lane;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

/// What never changes in a match, and so is left out of its hash.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Shared {
    pub strings: MapStrings,
    /// `None` for Lua, which can compile more as it runs.
    program: Option<Arc<Program>>,
    pub is_unlimited: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Runtime {
    #[serde(skip)]
    shared: Arc<Shared>,
    /// In the order of their people.
    lanes: Vec<Lane>,
    /// The faults that have been reported. Each is reported once.
    reported: BTreeSet<String>,
}

/// A script in the middle of its match, for a save.
#[derive(Serialize, Deserialize)]
pub struct StoredScript {
    shared: Arc<Shared>,
    runtime: Runtime,
}

impl StoredScript {
    /// `None` for a match without one.
    pub fn of(sim: &Sim) -> Option<Self> {
        let runtime: &Runtime = sim.script()?;
        Some(Self { shared: runtime.shared.clone(), runtime: runtime.clone() })
    }
}

/// Puts a saved script back into the world that was saved with it.
pub fn attach(sim: &mut Sim, StoredScript { shared, mut runtime }: StoredScript) {
    if let Some(program) = &shared.program {
        runtime.lanes.iter_mut().for_each(|lane| lane.machine.set_program(program));
    }
    sim.set_script(Box::new(Runtime { shared, ..runtime }));
    sim.set_event_handler(Arc::new(Handler));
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
        postcard::to_stdvec(self).expect("plain data always serialises into a vector")
    }

    /// One who only watches gets the first person's screen. A person whose lane was stopped gets none.
    fn screen(&self, world: &Sim, viewer: Viewer) -> Screen {
        let shown = |lane: &Lane| {
            let player = viewer.player().unwrap_or(PlayerId(lane.state.people.trailing_zeros() as u8));
            (lane.state.people.checked_shr(player.0.into())? & 1 == 1).then(|| lane.state.screen(world, player))
        };
        self.lanes.iter().find_map(shown).unwrap_or_default()
    }
}

impl Runtime {
    /// Past this many different faults, no more are reported.
    const MAX_REPORTED: usize = 1000;

    fn take_reports(&mut self, sim: &mut Sim) {
        for report in self.lanes.iter_mut().flat_map(|lane| lane.state.reports.drain(..)) {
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
    let (Some(player), Some(&PlayerInput::Interface { target, action, .. })) = (event.player, event.input.as_ref())
    else {
        return true;
    };
    lane_of(sim, player).is_some_and(|lane| inputs::is_offered(lane, player, target, action))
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
