//! The figures, each beside its target and the peer's.

use crate::measure::Runs;
use crate::pose;
use anyhow::Result;
use std::fmt::Write;

const INSTRUCTIONS: &str = "Million instructions a game second";
const CPU: &str = "CPU ms a game second";
const SLOW_TICK: &str = "99th-percentile tick, ms";
const WORST_TICK: &str = "Slowest tick, ms";
const GROWTH: &str = "CPU time over that of 1,600 units";
const MEMORY: &str = "Peak memory, MB";
const POSE: &str = "One pose of 64 bones, µs";
const FRAME: &str = "Median frame before the GPU, ms";

/// The arguments, the measure, the target, the peer's figure and the peer's work.
const FIGURES: &[[&str; 5]] = &[
    ["idle --units 1000", INSTRUCTIONS, "7.5", "379", ""],
    ["move --units 1000", INSTRUCTIONS, "49", "499", "5,400"],
    ["fight --units 1000", INSTRUCTIONS, "89", "894", "95"],
    ["wall --units 1000", CPU, "", "95", "967"],
    ["wall --units 4000", CPU, "150", "1,570", "1,497"],
    ["fight --units 4000", CPU, "", "1,710", "166"],
    ["brawl --units 1000", CPU, "", "42", "913"],
    ["brawl --units 4000", CPU, "", "331", "3,809"],
    ["fight --units 16000", GROWTH, "14", "about 45", ""],
    ["fight --units 16000", SLOW_TICK, "50", "", ""],
    ["fight --units 16000", MEMORY, "200", "", ""],
    ["brawl --units 16000", SLOW_TICK, "50", "", ""],
    ["barred --units 16000", WORST_TICK, "", "", ""],
    ["fight --units 50000", SLOW_TICK, "", "", ""],
    ["necropolis --units 4000", SLOW_TICK, "50", "", ""],
    ["frame", FRAME, "6", "", ""],
];

pub struct Row {
    pub command: &'static str,
    pub value: f64,
    measure: &'static str,
    rest: String,
}

impl Row {
    pub fn counts_instructions(&self) -> bool {
        self.measure == INSTRUCTIONS
    }

    fn heading(&self) -> String {
        format!("| `{}` | {} | ", self.command, self.measure)
    }

    pub fn recorded_in(&self, table: &str) -> Option<f64> {
        table.split_once(&self.heading())?.1.split(' ').next()?.parse().ok()
    }
}

pub fn measure(runs: &mut Runs) -> Result<Vec<Row>> {
    let row = |&[command, measure, target, peer, peer_work]: &[&'static str; 5]| {
        let report = runs.timed(command)?;
        let cpu = report.number("cpu_ms_per_game_second");
        let value = match measure {
            INSTRUCTIONS => runs.instructions(command)?,
            GROWTH => cpu? / runs.timed("fight --units 1600")?.number("cpu_ms_per_game_second")?,
            SLOW_TICK => report.number("p99_tick_ms")?,
            WORST_TICK => report.number("worst_tick_ms")?,
            MEMORY => report.number("peak_memory_mb")?,
            FRAME => report.number("median_frame_ms")?,
            _ => cpu?,
        };
        let work = match command.split(' ').next() {
            Some("idle" | "frame") => String::new(),
            Some("move" | "barred") => format!("{:.0} walked", report.number("walked")?),
            Some("wall") => format!("{} past", report.number("past_wall")?),
            _ => format!("{} dead", report.number("dead")?),
        };
        let overlaps = if measure == FRAME { String::new() } else { report.number("overlapping_pairs")?.to_string() };
        Ok(Row { command, value, measure, rest: [target, peer, &work, peer_work, &overlaps].join(" | ") })
    };
    let pose = Row { command: "pose", value: pose::microseconds(), measure: POSE, rest: "4.5 | 22.7 | | | ".into() };
    FIGURES.iter().map(row).chain([Ok(pose)]).collect()
}

pub fn markdown(rows: &[Row]) -> String {
    let mut text = String::from(
        "| Workload | Measure | Gravefire | Target | Peer | Work done | Peer's work | Overlaps |\n\
         |---|---|---:|---:|---:|---:|---:|---:|\n",
    );
    for row in rows {
        let decimals = if row.value < 10.0 { 2 } else { 1 };
        writeln!(text, "{}{:.decimals$} | {} |", row.heading(), row.value, row.rest).expect("a string takes any text");
    }
    text
}
