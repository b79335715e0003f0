//! The simulation alone, beside the peer.

use crate::measure::{CPU, MEMORY, Runs, SLOW_TICK};
use crate::table::{Table, Target, Target::AtMost, figure};
use crate::{pose, work};
use anyhow::Result;

const INSTRUCTIONS: &str = "Million instructions a game second";
const TIME: &str = "CPU ms a game second";
const SLOW: &str = "99th-percentile tick, ms";
const WORST: &str = "Slowest tick, ms";
const GROWTH: &str = "CPU time over that of 1,600 units";
const PEAK: &str = "Peak memory, MB";

/// The arguments, the measure, the target and the peer's figure.
const FIGURES: &[(&str, &str, Target, &str)] = &[
    ("idle --units 1000", INSTRUCTIONS, AtMost(7.5), "379"),
    ("move --units 1000", INSTRUCTIONS, AtMost(25.0), "501"),
    ("fight --units 1000", INSTRUCTIONS, AtMost(30.0), "896"),
    ("wall --units 1000", TIME, Target::None, "95"),
    ("wall --units 4000", TIME, AtMost(150.0), "1570"),
    ("fight --units 4000", TIME, Target::None, "1710"),
    ("brawl --units 1000", TIME, Target::None, "42"),
    ("brawl --units 4000", TIME, Target::None, "331"),
    ("fight --units 16000", GROWTH, AtMost(14.0), "about 45"),
    ("fight --units 16000", SLOW, AtMost(50.0), ""),
    ("fight --units 16000", PEAK, AtMost(200.0), ""),
    ("brawl --units 16000", SLOW, AtMost(50.0), ""),
    ("barred --units 16000", WORST, Target::None, ""),
    ("fight --units 50000", SLOW, Target::None, ""),
    ("necropolis --units 4000", SLOW, AtMost(50.0), ""),
];

pub fn table(runs: &mut Runs) -> Result<Option<Table>> {
    let headings = ["Workload", "Measure", "Gravefire", "Target", "Peer", "Work done", "Peer's work", "Overlaps"];
    let mut table = Table::new(2, &headings);
    for &(arguments, measure, target, peer) in FIGURES {
        let (report, label) = (runs.timed(arguments)?, format!("`{arguments}` | {measure}"));
        let value = match measure {
            INSTRUCTIONS => runs.instructions(arguments).inspect(|&count| table.guard(&label, count))?,
            GROWTH => runs.ratio(arguments, "fight --units 1600", CPU)?,
            SLOW => report.number(SLOW_TICK)?,
            WORST => report.number("worst_tick_ms")?,
            PEAK => report.number(MEMORY)?,
            _ => report.number(CPU)?,
        };
        let work = work::done(arguments, &report)?.map(|(amount, word)| format!("{amount:.0} {word}"));
        let numbers = [work::of_peer(arguments), report.number("overlapping_pairs").ok()];
        let cells = [figure(value), target.beside(value), peer.into(), work.unwrap_or_default()];
        table.row(&label, cells.into_iter().chain(numbers.map(|it| it.map_or(String::new(), |it| it.to_string()))));
    }
    let pose = pose::microseconds();
    let cells = [figure(pose), AtMost(4.5).beside(pose), "22.7".into(), String::new(), String::new(), String::new()];
    table.row("`pose` | One pose of 64 bones, µs", cells);
    Ok(Some(table))
}
