//! Whole commands, most of them on the real files that `GRAVEFIRE_CORPUS` names.

use crate::full_seats;
use crate::measure::{Runs, cost};
use crate::table::{Table, Target, figure};
use anyhow::{Context, Result};
use std::path::Path;

const ECHO_ISLES: &str = "maps/1v1_EchoIsles_v2.2@1051.w3x";
const LARGEST_MAP: &str = "maps/GoldminePreviewIconsTestLarge.w3x";

fn corpus() -> Option<String> {
    std::env::var("GRAVEFIRE_CORPUS").ok()
}

fn text(path: &Path) -> Result<&str> {
    path.to_str().with_context(|| format!("{} is not UTF-8", path.display()))
}

pub fn commands(_: &mut Runs) -> Result<Option<Table>> {
    let Some(corpus) = corpus() else { return Ok(None) };
    let (tables, model) = (format!("{corpus}/tables/1.27.1"), format!("{corpus}/models/Ember Knight_opt2.mdx"));
    let mut table = Table::new(1, &["Command", "CPU seconds", "Peak memory, MB"]);
    for (label, arguments) in [
        ("`match --seed 1 --minutes 10`", &["match", "--seed", "1", "--minutes", "10"][..]),
        (
            "`run scenarios/decay.toml` on the tables of patch 1.27.1",
            &["run", "scenarios/decay.toml", "--data", &tables],
        ),
        ("`inspect --json` on a hero with over 100 emitters", &["inspect", &model, "--json"]),
    ] {
        let cost = cost(arguments)?;
        table.row(label, [cost.cpu_seconds, cost.megabytes].map(figure));
    }
    Ok(Some(table))
}

pub fn drawing(runs: &mut Runs) -> Result<Option<Table>> {
    let Some(corpus) = corpus().filter(|_| cfg!(feature = "window")) else { return Ok(None) };
    let mut table = Table::new(1, &["Measure", "Gravefire", "Target"]);
    let frame = runs.number("frame", "median_frame_ms")?;
    table.row("`bench frame`: the median frame before the GPU, ms", [figure(frame), Target::AtMost(6.0).beside(frame)]);
    let folder = tempfile::tempdir()?;
    for (label, map) in [("Echo Isles", ECHO_ISLES), ("480 x 480 tiles", LARGEST_MAP)] {
        let cost = cost(&["render", &format!("{corpus}/{map}"), "--out", text(&folder.path().join("overview.png"))?])?;
        table.row(&format!("`render` of {label}, in software"), [cost.to_string(), String::new()]);
    }
    Ok(Some(table))
}

pub fn loading(_: &mut Runs) -> Result<Option<Table>> {
    let Some(corpus) = corpus() else { return Ok(None) };
    let folder = tempfile::tempdir()?;
    let scenario = folder.path().join("load.toml");
    let [old, new] = ["1.27.1", "2.0.3"].map(|patch| format!("{corpus}/tables/{patch}"));
    let mut table = Table::new(1, &["Map", "Starter set", "Starter and patch 1.27.1", "Patch 2.0.3"]);
    for (label, map) in [
        ("Echo Isles, 128 x 128", ECHO_ISLES),
        ("Jurassic Park, 569 objects of its own", "maps/Jurassic Park Survival EE v6.4.w3x"),
        ("480 x 480 tiles", LARGEST_MAP),
    ] {
        std::fs::write(&scenario, format!("map = '{corpus}/{map}'\nmap_units = true\nduration = 0"))?;
        let cell = |data: &[&str]| anyhow::Ok(cost(&[&["run", text(&scenario)?], data].concat())?.to_string());
        table.row(label, [cell(&[])?, cell(&["--data", "starter", "--data", &old])?, cell(&["--data", &new])?]);
    }
    Ok(Some(table))
}

pub fn custom_maps(_: &mut Runs) -> Result<Option<Table>> {
    let Some(corpus) = corpus() else { return Ok(None) };
    let data = ["starter".into(), format!("{corpus}/tables/2.0.3").into()];
    let mut all = Vec::new();
    for entry in std::fs::read_dir(format!("{corpus}/scripted"))? {
        let path = entry?.path();
        if let Some(name) = path.file_stem().filter(|_| path.extension().is_some_and(|it| it == "w3x")) {
            all.push((
                name.display().to_string(),
                full_seats::play(&path, &data).with_context(|| path.display().to_string())?,
            ));
        }
    }
    all.sort_by(|(_, one), (_, other)| other.cpu_ms.total_cmp(&one.cpu_ms));
    let headings = ["Map", "People", "CPU ms a game second", "99th-percentile tick, ms", "Slowest"];
    let mut table = Table::new(1, &headings);
    let median = all.get(all.len() / 2).map(|(_, cost)| (format!("The median of {}", all.len()), *cost));
    for (name, cost) in all.into_iter().take(3).chain(median) {
        table.row(
            &format!("{name} | {}", cost.people),
            [cost.cpu_ms, cost.slow_tick_ms, cost.worst_tick_ms].map(figure),
        );
    }
    Ok(Some(table))
}
