//! A match as people play it: the real server, two fogged views and their encoding, a replay and autosaves.

use crate::measure::{CPU, MEMORY, Runs, SLOW_TICK, count_instructions};
use crate::table::{Table, Target::*, figure};
use anyhow::{Context, Result, ensure};

const CLOCK: &str = "clock_ms_per_game_second";

fn played(workload: &str, units: u32, threads: u32) -> String {
    format!("{workload} --units {units} --clients 2 --network --threads {threads}")
}

pub fn sizes(runs: &mut Runs) -> Result<Option<Table>> {
    let keys = [CPU, "median_tick_ms", SLOW_TICK, "worst_tick_ms", MEMORY];
    let headings = [
        "Workload",
        "Units",
        "Threads",
        "CPU ms a game second",
        "Median tick, ms",
        "99th percentile",
        "Slowest",
        "MB",
        "Dead",
    ];
    let mut table = Table::new(1, &headings);
    let all = [("war", 1600, 1), ("war", 16_000, 1), ("war", 30_000, 1), ("war", 30_000, 2), ("fight", 16_000, 1)];
    for (workload, units, threads) in all {
        let report = runs.timed(&played(workload, units, threads))?;
        let cells = keys.iter().map(|key| report.number(key).map(figure)).collect::<Result<Vec<_>>>()?;
        let label = format!("`{workload}` | {units} | {threads}");
        table.row(&label, cells.into_iter().chain([report.number("dead")?.to_string()]));
    }
    Ok(Some(table))
}

pub fn targets(runs: &mut Runs) -> Result<Option<Table>> {
    let (fight, bare_fight) = (played("fight", 16_000, 1), "fight --units 16000");
    let (war, war_alone) = (played("war", 30_000, 2), played("war", 30_000, 1));
    for (one, other) in [(&fight, bare_fight), (&war, &war_alone)] {
        ensure!(runs.ratio(one, other, "walked")? == 1.0, "`{one}` and `{other}` are not the same match");
    }
    let figures = [
        (
            "`fight` at 16,000, played: CPU time over that with no clients",
            runs.ratio(&fight, bare_fight, CPU)?,
            AtMost(2.5),
        ),
        ("Its 99th-percentile tick, ms", runs.number(&fight, SLOW_TICK)?, AtMost(30.0)),
        (
            "`war` at 30,000, played on two threads: 99th-percentile tick, ms",
            runs.number(&war, SLOW_TICK)?,
            AtMost(50.0),
        ),
        ("Its peak memory, MB", runs.number(&war, MEMORY)?, AtMost(500.0)),
        ("Its speed over that on one thread, by the clock", runs.ratio(&war_alone, &war, CLOCK)?, AtLeast(1.6)),
        (
            "`war`, played: CPU time at 16,000 over 1,600",
            runs.ratio(&played("war", 16_000, 1), &played("war", 1600, 1), CPU)?,
            AtMost(12.0),
        ),
        (
            "`corpses`, played: CPU time at 50,000 over 500",
            runs.ratio(&played("corpses", 50_000, 1), &played("corpses", 500, 1), CPU)?,
            AtMost(2.0),
        ),
        ("`match --replay` over `match`, in instructions", cost_of_recording()?, AtMost(1.5)),
        (
            "`wagons`: CPU time at 4,000 over 500",
            runs.ratio("wagons --units 4000", "wagons --units 500", CPU)?,
            AtMost(10.0),
        ),
        (
            "`stack`: CPU time at 2,000 over 500; most of the 2,000 have not left by the end",
            runs.ratio("stack --units 2000", "stack --units 500", CPU)?,
            AtMost(6.0),
        ),
        (
            "`expectations`: CPU time at 10,000 over 2,000",
            runs.ratio("expectations --units 10000", "expectations --units 2000", "run_ms")?,
            AtMost(6.0),
        ),
    ];
    let mut table = Table::new(1, &["Measure", "Gravefire", "Target"]);
    for (label, value, target) in figures {
        table.row(label, [figure(value), target.beside(value)]);
    }
    Ok(Some(table))
}

fn cost_of_recording() -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let replay = folder.path().join("match.gfreplay");
    let replay = replay.to_str().context("the temporary folder's name is not UTF-8")?;
    let plain = || "match --seed 1 --minutes 10".split(' ');
    Ok(count_instructions(plain().chain(["--replay", replay]))? / count_instructions(plain())?)
}
