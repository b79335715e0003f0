//! Scenario files and benchmarks. The ignored tests need the corpus of real files.

mod abilities;
mod bad_input;
mod benchmarks;
mod computer;
mod contests;
mod map_facts;
mod reports;
mod rules;
mod saves;
mod scripted_maps;
mod starter_set;
mod tournament;

use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_scenario::{Detail, Format, Outcome, Scenario, ScenarioError, Timeline};
use std::sync::Arc;

fn starter() -> FileStack {
    FileStack::default().with(Arc::new(gravefire_starter::Starter))
}

fn read(text: &str) -> Result<Scenario, ScenarioError> {
    Scenario::from_text("test.toml", text, &starter(), FireMode::Standard)
}

fn tell(scenario: &Scenario, format: Format, detail: Detail) -> (Outcome, String) {
    let mut out = Vec::new();
    let outcome = Timeline::new(scenario, format, detail).finish(&mut out).unwrap();
    (outcome, String::from_utf8(out).unwrap())
}
