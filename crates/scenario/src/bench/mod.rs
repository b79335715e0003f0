//! Benchmarks of the real simulation, with fog, collision and pathing on. `docs/performance.md` has the workloads.

mod layout;

use crate::ScenarioError;
use cpu_time::ProcessTime;
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_data::FileStack;
use gravefire_protocol::{Stage, UnitFlags, UnitId, Viewer};
use gravefire_server::Match;
use gravefire_sim::SpawnError;
use serde::Serialize;
use std::time::Instant;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Workload {
    Idle,
    Move,
    Wall,
    Fight,
    Brawl,
    Necropolis,
    Corpses,
}

impl Workload {
    pub fn standard_length(self) -> Millis {
        Millis::from_seconds(match self {
            Self::Idle | Self::Move | Self::Wall => 20.0,
            Self::Fight | Self::Brawl => 30.0,
            Self::Necropolis | Self::Corpses => 120.0,
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BenchError {
    #[error("{units} units are too many for this workload: {cause}")]
    TooMany { units: usize, cause: SpawnError },
    #[error("the benchmark's units cannot be made: {0}")]
    Spawn(SpawnError),
    #[error(transparent)]
    Data(#[from] ScenarioError),
}

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub workload: Workload,
    pub units: usize,
    pub game_seconds: f64,
    pub cpu_ms_per_game_second: f64,
    pub median_tick_ms: f64,
    pub p99_tick_ms: f64,
    pub worst_tick_ms: f64,
    pub hash: String,
    /// How many of the starting units are dead or gone.
    pub dead: usize,
    /// Their mean distance from where they started.
    pub walked: f64,
    pub past_wall: usize,
    /// Pairs of living units deeper in each other than half a radius.
    pub overlapping_pairs: usize,
}

pub fn run(workload: Workload, units: usize, length: Millis, files: &FileStack) -> Result<Report, BenchError> {
    let (mut game, starts) = layout::set_up(workload, units, files)?;
    let mut ticks = Vec::new();
    let cpu = ProcessTime::now();
    while game.world().time() < length {
        let start = Instant::now();
        game.step();
        ticks.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    let cpu_ms = cpu.elapsed().as_secs_f64() * 1000.0;
    ticks.sort_by(f64::total_cmp);
    let percentile = |share: f64| {
        ticks.get(((ticks.len() as f64 * share).ceil() as usize).saturating_sub(1)).copied().unwrap_or(0.0)
    };

    let view = game.world().view(Viewer::AllSeeing, u64::MAX);
    let ends = || starts.iter().filter_map(|(id, start)| Some((view.units.get(id)?, *start)));
    let game_seconds = game.world().time().seconds();
    Ok(Report {
        workload,
        units,
        game_seconds,
        cpu_ms_per_game_second: if ticks.is_empty() { 0.0 } else { cpu_ms / game_seconds },
        median_tick_ms: percentile(0.5),
        p99_tick_ms: percentile(0.99),
        worst_tick_ms: percentile(1.0),
        hash: format!("{:016x}", game.world().hash()),
        dead: starts.len() - ends().filter(|(unit, _)| unit.stage == Stage::Alive).count(),
        walked: ends().map(|(unit, start)| f64::from(unit.motion.start.distance(start))).sum::<f64>()
            / ends().count().max(1) as f64
            + 0.0,
        past_wall: ends()
            .filter(|(unit, _)| workload == Workload::Wall && unit.motion.start.x > layout::WALL_HALF_WIDTH)
            .count(),
        overlapping_pairs: overlapping_pairs(&game),
    })
}

fn overlapping_pairs(game: &Match) -> usize {
    let (view, rules) = (game.world().view(Viewer::AllSeeing, u64::MAX), &game.world().setup().rules);
    let walkers =
        view.units.values().filter(|unit| unit.stage == Stage::Alive && !unit.flags.contains(UnitFlags::BUILDING));
    let mut circles: Vec<(Vec2, f32)> =
        walkers.filter_map(|unit| Some((unit.motion.start, rules.units.get(unit.kind)?.collision))).collect();
    circles.sort_by(|one, other| one.0.x.total_cmp(&other.0.x));
    let widest = circles.iter().map(|&(_, radius)| 2.0 * radius).fold(0.0, f32::max);
    let overlaps_with_later = |(place, &(centre, radius)): (usize, &(Vec2, f32))| {
        let near = circles[place + 1..].iter().take_while(|(other, _)| other.x - centre.x < widest);
        near.filter(|&&(other, theirs)| radius + theirs - centre.distance(other) > radius.min(theirs) / 2.0).count()
    };
    circles.iter().enumerate().map(overlaps_with_later).sum()
}

/// The units that a workload is about, each with the place where it started.
type Starts = Vec<(UnitId, Vec2)>;

const SIDES: [PlayerId; 2] = [PlayerId(0), PlayerId(1)];
