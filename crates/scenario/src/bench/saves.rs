//! The cost of a save of a large fight, and of the replay of a skirmish between two computers.

use super::{BenchError, Workload, layout};
use cpu_time::ThreadTime;
use gravefire_base::{Millis, PlayerId};
use gravefire_data::fire::FireMode;
use gravefire_data::{FileStack, Skirmish};
use gravefire_formats::FileError;
use gravefire_protocol::Viewer;
use gravefire_server::files::*;
use gravefire_server::{About, Difficulty, Lineup, Match, PlayableMap, Replay, Save};
use serde::Serialize;
use std::path::Path;
use std::time::Instant;

/// By this time the armies have met, so routes, fights and corpses are all in the save.
const FIGHT_LENGTH: Millis = Millis(15_000);
const SAVES: usize = 9;
/// A skirmish may end early, so this many are tried for one of the length asked.
const SEEDS: u64 = 6;
/// Seeks go back from the end in these strides, which meet every distance from a keyframe.
const SEEK_STRIDE: Millis = Millis(9_950);

/// Times are of the processor unless they say otherwise.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Report {
    pub workload: &'static str,
    pub units: usize,
    /// The first save of a match also packs its rules and terrain.
    pub first_save_ms: f64,
    pub median_save_ms: f64,
    /// By the clock, and so with the wait for the disk.
    pub median_save_wall_ms: f64,
    pub load_ms: f64,
    pub save_mb: f64,
    pub replay_seed: u64,
    pub game_seconds: f64,
    pub replay_mb: f64,
    pub times_real_time: f64,
    pub times_real_time_recording: f64,
    pub open_replay_ms: f64,
    pub worst_seek_ms: f64,
}

pub fn run(units: usize, length: Millis, files: &FileStack) -> Result<Report, BenchError> {
    let folder = tempfile::tempdir().map_err(|error| FileError::new("a temporary folder", error))?;
    let mut report = Report { workload: "saves", units, ..Report::default() };
    measure_saves(&mut report, files, &folder.path().join("save"))?;
    measure_replay(&mut report, length, files, &folder.path().join("replay"))?;
    Ok(report)
}

fn timed<T>(work: impl FnOnce() -> Result<T, FileError>) -> Result<(T, f64), FileError> {
    let start = ThreadTime::now();
    Ok((work()?, start.elapsed().as_secs_f64() * 1000.0))
}

fn megabytes(path: &Path) -> Result<f64, FileError> {
    Ok(path.metadata().map_err(|error| FileError::new(path.display(), error))?.len() as f64 / 1e6)
}

fn measure_saves(report: &mut Report, files: &FileStack, path: &Path) -> Result<(), BenchError> {
    let (mut game, _) = layout::set_up(Workload::Fight, report.units, files)?;
    play(&mut game, FIGHT_LENGTH);
    let (mut times, mut walls) = (Vec::new(), Vec::new());
    for _ in 0..SAVES {
        let start = Instant::now();
        times.push(timed(|| game.save(&About::default())?.write(path))?.1);
        walls.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    report.first_save_ms = times[0];
    [report.median_save_ms, report.median_save_wall_ms] = [times, walls].map(|mut all| {
        all.sort_by(f64::total_cmp);
        all[SAVES / 2]
    });
    report.load_ms = timed(|| Save::read(path)?.resume())?.1;
    report.save_mb = megabytes(path)?;
    Ok(())
}

fn play(game: &mut Match, length: Millis) {
    while game.world().time() < length && game.world().outcome().is_none() {
        game.step();
    }
}

fn measure_replay(report: &mut Report, length: Millis, files: &FileStack, path: &Path) -> Result<(), BenchError> {
    let playable = PlayableMap::load(None, files, FireMode::Standard)?;
    let races = playable.rules.constants.economy.races.iter().map(|race| race.name.as_str());
    let skirmish = Skirmish::free_for_all(races.cycle().take(2));
    let computers = vec![(PlayerId(0), Difficulty::Normal), (PlayerId(1), Difficulty::Normal)];
    let start =
        |seed| Match::skirmish(&playable, &Lineup { skirmish: skirmish.clone(), computers: computers.clone(), seed });
    for seed in 1..=SEEDS {
        let (mut game, began) = (start(seed)?, ThreadTime::now());
        play(&mut game, length);
        let seconds = game.world().time().seconds();
        if seed == 1 || seconds > report.game_seconds {
            (report.replay_seed, report.game_seconds) = (seed, seconds);
            report.times_real_time = seconds / began.elapsed().as_secs_f64();
        }
        if game.world().time() >= length {
            break;
        }
    }
    let mut game = start(report.replay_seed)?;
    let ((), recording_ms) = timed(|| {
        game.record(path, &About::default())?;
        play(&mut game, length);
        game.finish_recording()
    })?;
    report.times_real_time_recording = report.game_seconds * 1000.0 / recording_ms;
    report.replay_mb = megabytes(path)?;

    let (mut replay, open_ms) = timed(|| Replay::open(path))?;
    report.open_replay_ms = open_ms;
    for strides in (0..=replay.end().0 / SEEK_STRIDE.0).rev() {
        let seek = || replay.seek(Millis(strides * SEEK_STRIDE.0)).map(|()| replay.view(Viewer::Player(PlayerId(0))));
        report.worst_seek_ms = report.worst_seek_ms.max(timed(seek)?.1);
    }
    Ok(())
}
