//! A script's faults as people read them: in the window, and in a server's log.

use super::Runtime;
use crate::families::display::{bit, clipped};
use gravefire_base::PlayerId;
use gravefire_script::hash::Cached;
use gravefire_sim::{Sim, TraceEvent};
use serde::{Deserialize, Serialize};

/// The first so many different faults are kept, and the first few of those are shown.
const MAX_KEPT: usize = 100;
const MAX_SHOWN: usize = 10;
const MAX_BYTES: usize = 400;

/// Each with a bit for each person whose copy has had it. A script's message may hold a secret, so no other is shown it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Errors(Cached<Vec<(String, u32)>>);

impl Errors {
    pub fn note(&mut self, event: &TraceEvent, people: u32) {
        let Some(lines) = describe_error(event) else { return };
        let people = if matches!(event, TraceEvent::Desync { .. }) { u32::MAX } else { people };
        let line = clipped(&lines[0], MAX_BYTES);
        if let Some((_, theirs)) = self.0.iter_mut().find(|(known, _)| known == line) {
            *theirs |= people;
        } else if self.0.len() < MAX_KEPT {
            self.0.push((line.into(), people));
        }
    }

    pub fn shown_to(&self, player: PlayerId) -> Vec<String> {
        let theirs = self.0.iter().filter(|(_, people)| people & bit(player) != 0);
        theirs.take(MAX_SHOWN).map(|(line, _)| line.clone()).collect()
    }
}

/// A line for each fault so far, oldest first. The list only grows.
pub fn errors(sim: &Sim) -> impl Iterator<Item = &str> {
    sim.script::<Runtime>().into_iter().flat_map(|runtime| runtime.errors.0.iter()).map(|(line, _)| line.as_str())
}

/// The lines that tell a script's fault, if the event is one.
pub fn describe_error(event: &TraceEvent) -> Option<Vec<String>> {
    Some(match event {
        TraceEvent::ScriptError { message, function, file, line, callers } => {
            let place = file.as_ref().zip(*line).map_or("the script".into(), |(file, line)| format!("{file}:{line}"));
            let function = function.as_ref().map_or(String::new(), |function| format!(", in {function}"));
            let callers = callers.iter().map(|caller| format!("called from {caller}"));
            [format!("{place}{function}: {message}")].into_iter().chain(callers).collect()
        }
        TraceEvent::Desync { player, place } => vec![format!(
            "{}: the script does something else for player {} than for the others, so the game would drop that player",
            place.as_deref().unwrap_or("at the end of a thread"),
            player.0
        )],
        _ => return None,
    })
}
