//! The cost of reading and running a scenario that has an expectation for each of many units.

use super::BenchError;
use crate::{Format, Scenario, Timeline};
use cpu_time::ThreadTime;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_formats::FileError;
use gravefire_sim::{Detail, MAX_UNITS};
use serde::Serialize;

const IN_ROW: usize = 320;
const SPACING: usize = 48;

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub workload: &'static str,
    pub units: usize,
    /// Reading the file, which includes loading the rules.
    pub read_ms: f64,
    pub run_ms: f64,
    pub passed: usize,
}

pub fn run(units: usize, files: &FileStack) -> Result<Report, BenchError> {
    if units > MAX_UNITS {
        return Err(BenchError::TooMany { units });
    }
    let along = |place: usize| (place * SPACING) as i64 - (IN_ROW * SPACING / 2) as i64;
    let (mut spawns, mut expectations) = (String::new(), String::new());
    for unit in 0..units {
        let (x, y) = (along(unit % IN_ROW), along(unit / IN_ROW));
        spawns += &format!("{{name='u{unit}',type='hfoo',at=[{x},{y}]}},\n");
        expectations += &format!("{{time=1,units={{name='u{unit}',stage='alive',x={x}}}}},\n");
    }
    let text = format!("spawn = [\n{spawns}]\nexpect = [\n{expectations}]\n");
    let milliseconds = |start: ThreadTime| start.elapsed().as_secs_f64() * 1000.0;
    let start = ThreadTime::now();
    let scenario = Scenario::from_text("the benchmark's scenario", &text, files, FireMode::Standard)?;
    let (read_ms, start) = (milliseconds(start), ThreadTime::now());
    let outcome = Timeline::new(&scenario, Format::Text, Detail::Events).finish(&mut std::io::sink());
    let passed = outcome.map_err(|error| FileError::new("the benchmark's timeline", error))?.passed;
    Ok(Report { workload: "expectations", units, read_ms, run_ms: milliseconds(start), passed })
}
