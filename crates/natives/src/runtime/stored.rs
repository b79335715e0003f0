//! A script as a save holds it. Anyone may have written that, so reading one checks it.

use super::frames::{Frame, RunStage};
use super::lane::{LUA_THREAD_FUEL, Lane, TICK_FUEL};
use super::{Handler, Runtime, Shared, bounds};
use gravefire_base::PlayerId;
use gravefire_script::Compiled;
use gravefire_sim::Sim;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A script in the middle of its match.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "Parts")]
pub struct StoredScript(Parts);

#[derive(Serialize, Deserialize)]
struct Parts {
    shared: Arc<Shared>,
    code: Compiled,
    runtime: Runtime,
}

impl StoredScript {
    /// `None` for a match without one.
    pub fn of(sim: &Sim) -> Option<Self> {
        let runtime: &Runtime = sim.script()?;
        let code = runtime.lanes.first()?.machine.compiled();
        Some(Self(Parts { shared: runtime.shared.clone(), code, runtime: runtime.clone() }))
    }
}

/// Puts a saved script back into the world that was saved with it.
pub fn attach(sim: &mut Sim, StoredScript(Parts { shared, runtime, .. }): StoredScript) {
    sim.set_script(Box::new(Runtime { shared, ..runtime }));
    sim.set_event_handler(Arc::new(Handler));
}

impl TryFrom<Parts> for StoredScript {
    type Error = String;

    fn try_from(mut parts: Parts) -> Result<Self, String> {
        parts.restore().map(|()| Self(parts)).map_err(|cause| format!("the script is impossible: {cause}"))
    }
}

fn ensure(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

impl Parts {
    fn restore(&mut self) -> Result<(), String> {
        let Runtime { lanes, stopped, .. } = &mut self.runtime;
        let has_people = |lane: &Lane| lane.state.people != 0 && lane.state.people >> PlayerId::COUNT == 0;
        let mut people: Vec<PlayerId> = lanes.iter().flat_map(Lane::people).chain(stopped.keys().copied()).collect();
        people.sort_unstable();
        let are_apart = lanes.iter().all(has_people) && people.windows(2).all(|pair| pair[0] != pair[1]);
        ensure(!lanes.is_empty() && are_apart, "each copy must have people of its own")?;
        bounds::check(stopped)?;
        self.code.check()?;
        lanes.iter_mut().try_for_each(|lane| lane.restore(&self.code))
    }
}

impl Lane {
    fn restore(&mut self, code: &Compiled) -> Result<(), String> {
        let (threads, state) = (self.machine.restore(code)?, &self.state);
        state.handles.check()?;
        bounds::check(state)?;
        ensure(state.fuel <= TICK_FUEL, "it has more fuel than a tick gives")?;

        let mut sleeping = Vec::new();
        for frames in state.events.sleepers.values() {
            let frames = match &frames[..] {
                [Frame::Trigger(run), rest @ ..] if matches!(run.stage, RunStage::Actions { .. }) => rest,
                all => all,
            };
            let &[Frame::Thread { id, fuel: 0..=LUA_THREAD_FUEL, .. }] = frames else {
                return Err("what sleeps is no thread, or has too much fuel".into());
            };
            sleeping.push(id);
        }
        sleeping.sort_unstable();
        ensure(sleeping == threads, "its threads are not those that sleep")?;
        ensure(
            state.events.deferred.iter().all(|frame| matches!(frame, Frame::Trigger(_))),
            "what waits for the next tick is no trigger",
        )?;

        let mut is_lost = false;
        state.visit_functions(&mut |function| is_lost |= self.machine.has_lost(function));
        ensure(!is_lost, "a callback has no function")
    }
}
