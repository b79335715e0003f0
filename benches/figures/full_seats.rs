//! A custom map as a server plays it: an idle person in every seat, each sent an update in every tick, and a replay.

use anyhow::{Context, Result};
use cpu_time::ProcessTime;
use gravefire_base::{Millis, STEP};
use gravefire_data::fire::FireMode;
use gravefire_net::Occupant;
use gravefire_protocol::Viewer;
use gravefire_server::files::RecordToFile;
use gravefire_server::{About, PlayableMap, open_data};
use std::path::{Path, PathBuf};

const LENGTH: Millis = Millis(120_000);

#[derive(Clone, Copy)]
pub struct Cost {
    pub people: usize,
    /// For each game second.
    pub cpu_ms: f64,
    pub slow_tick_ms: f64,
    pub worst_tick_ms: f64,
}

pub fn play(path: &Path, data: &[PathBuf]) -> Result<Cost> {
    let map = PlayableMap::open(path, &open_data(data)?, FireMode::Standard)?;
    let custom = map.custom.as_ref().context("it is no custom map")?;
    let mut slots = custom.slots(&map.board, &["human".into()]);
    for slot in slots.iter_mut().filter(|slot| matches!(slot.occupant, Occupant::Open)) {
        slot.occupant = Occupant::Person { name: "Someone".into(), ready: true, present: true };
    }
    let (mut game, folder) = (custom.start(&map, &slots, 1, Default::default(), Vec::new())?, tempfile::tempdir()?);
    game.record(&folder.path().join("match.gfreplay"), &About::default())?;
    let people = game.people().into_iter().map(|person| game.connect(Viewer::Player(person))).count();
    let tick = |_| {
        let began = ProcessTime::now();
        game.step();
        game.update_all();
        began.elapsed().as_secs_f64() * 1000.0
    };
    let mut ticks: Vec<f64> = (0..LENGTH.0 / STEP.0).map(tick).collect();
    game.finish_recording()?;
    ticks.sort_by(f64::total_cmp);
    let (slow_tick_ms, worst_tick_ms) = (ticks[ticks.len() * 99 / 100], ticks[ticks.len() - 1]);
    Ok(Cost { people, cpu_ms: ticks.iter().sum::<f64>() / LENGTH.seconds(), slow_tick_ms, worst_tick_ms })
}
