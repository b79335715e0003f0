//! Where a script's work goes, and which handles it has lost. It is no part of the match's state.

use super::Runtime;
use gravefire_script::{Machine, ThreadId};
use gravefire_sim::Sim;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The types that are of no use once no variable holds them. A trigger or a timer goes on working.
const LEAKING_TYPES: [&str; 6] = ["location", "group", "force", "rect", "hashtable", "effect"];

#[derive(Debug, Clone, Default)]
pub struct Profiler {
    places: BTreeMap<String, usize>,
    costs: Vec<Cost>,
    /// Which of the costs each thread adds to.
    threads: BTreeMap<ThreadId, usize>,
}

/// Of the threads that start in one function, with all that they call but not the threads that they start.
#[derive(Debug, Clone, Serialize)]
pub struct Cost {
    pub function: String,
    pub runs: u64,
    pub work: i64,
}

#[derive(Debug, Clone, Serialize)]
pub struct Profile {
    /// The costliest first.
    pub functions: Vec<Cost>,
    /// By type, how many were never destroyed and are held by no variable or hashtable.
    pub leaks: BTreeMap<&'static str, usize>,
}

impl Profiler {
    pub fn start(&mut self, thread: ThreadId, function: u32, machine: &Machine) {
        let name = machine.name_of(function).unwrap_or_else(|| "(the top level)".into());
        let place = *self.places.entry(name).or_insert_with_key(|name| {
            self.costs.push(Cost { function: name.clone(), runs: 0, work: 0 });
            self.costs.len() - 1
        });
        self.costs[place].runs += 1;
        self.threads.insert(thread, place);
    }

    pub fn charge(&mut self, thread: ThreadId, work: i64) {
        if let Some(&place) = self.threads.get(&thread) {
            self.costs[place].work += work;
        }
    }
}

/// The first person's. `None` unless the script was started with a profile.
pub fn profile(sim: &Sim) -> Option<Profile> {
    let lane = sim.script::<Runtime>()?.lanes.first()?;
    let (mut functions, mut leaks) = (lane.profiler.as_ref()?.costs.clone(), BTreeMap::new());
    functions.sort_by_key(|cost| Reverse(cost.work));
    let (handles, mut held) = (&lane.state.handles, BTreeSet::new());
    let mut hold = |id| _ = held.insert(id);
    lane.machine.visit_handles(&mut hold);
    handles.objects().for_each(|object| object.visit_handles(&mut hold));
    let lost = handles.ids().filter(|id| !held.contains(id)).filter_map(|id| handles.type_name(id));
    lost.filter(|kind| LEAKING_TYPES.contains(kind)).for_each(|kind| *leaks.entry(kind).or_default() += 1);
    Some(Profile { functions, leaks })
}
