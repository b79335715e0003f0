//! What a server sends and stores.

use crate::measure::{Runs, SLOW_TICK};
use crate::table::{Table, figure};
use anyhow::Result;

const UNITS: f64 = 2000.0;
const BYTES: &str = "bytes_per_game_second";

pub fn network(runs: &mut Runs) -> Result<Option<Table>> {
    let headings = [
        "Workload",
        "Bytes a second to one client",
        "For each unit",
        "In the median second",
        "Joining late, s",
        "12 clients: median tick, ms",
        "99th percentile",
    ];
    let mut table = Table::new(1, &headings);
    let connection = runs.number("idle --units 1 --clients 1 --network", BYTES)?;
    for workload in ["idle", "corpses", "move", "wall", "fight", "necropolis"] {
        let mut with = |clients| runs.timed(&format!("{workload} --units {UNITS} --clients {clients} --network"));
        let (one, twelve) = (with(1)?, with(12)?);
        let cells = [
            one.number(BYTES)?,
            (one.number(BYTES)? - connection).max(0.0) / UNITS,
            one.number("steady_bytes_per_game_second")?,
            one.number("late_join_seconds")?,
            twelve.number("median_tick_ms")?,
            twelve.number(SLOW_TICK)?,
        ];
        table.row(&format!("`{workload}`"), cells.map(figure));
    }
    Ok(Some(table))
}

pub fn saves(runs: &mut Runs) -> Result<Option<Table>> {
    let (report, mut table) = (runs.timed("saves --units 2000")?, Table::new(2, &["Figure", "Key", "Value"]));
    for (label, key) in [
        ("A save", "median_save_ms"),
        ("The same by the clock, with the wait for the disk", "median_save_wall_ms"),
        ("A match's first save, which also packs the rules and terrain", "first_save_ms"),
        ("A load, with its checks", "load_ms"),
        ("The save's size", "save_mb"),
        ("The skirmish's speed", "times_real_time"),
        ("The same while it is recorded", "times_real_time_recording"),
        ("The replay's size", "replay_mb"),
        ("Opening the replay", "open_replay_ms"),
        ("The slowest seek", "worst_seek_ms"),
    ] {
        table.row(&format!("{label} | `{key}`"), [figure(report.number(key)?)]);
    }
    Ok(Some(table))
}
