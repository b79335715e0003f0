//! Benchmarks of the real simulation, with fog, collision and pathing on. `docs/performance.md` has the workloads.

pub mod expectations;
mod layout;
mod meter;
mod network;
pub mod saves;
mod war;

use crate::ScenarioError;
use gravefire_base::{Millis, PlayerId, STEP, Vec2};
use gravefire_data::FileStack;
use gravefire_protocol::{Stage, UnitFlags, UnitId, Viewer};
use gravefire_server::Match;
use gravefire_sim::{MAX_UNITS, SpawnError};
use meter::{Meter, Readings};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Workload {
    Idle,
    Move,
    Wall,
    Barred,
    Fight,
    Brawl,
    Necropolis,
    Corpses,
    War,
    Wagons,
    Stack,
}

#[derive(Debug, Clone, Copy)]
pub struct BenchOptions {
    pub workload: Workload,
    pub units: usize,
    pub length: Millis,
    /// How many seats, shared between the two players, have their views made and encoded in each tick.
    pub clients: usize,
    /// Whether the clients are players on the real server, over UDP, while it saves and records.
    pub network: bool,
}

impl BenchOptions {
    pub fn standard(workload: Workload, units: usize) -> Self {
        let length = Millis::from_seconds(match workload {
            Workload::Idle | Workload::Move | Workload::Wall | Workload::Barred => 20.0,
            Workload::Wagons | Workload::Stack => 20.0,
            Workload::Fight | Workload::Brawl => 30.0,
            Workload::War => 60.0,
            Workload::Necropolis | Workload::Corpses => 120.0,
        });
        Self { workload, units, length, clients: if workload == Workload::Necropolis { 2 } else { 0 }, network: false }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BenchError {
    #[error("{units} units are too many: a match holds {MAX_UNITS}, the workload's buildings included")]
    TooMany { units: usize },
    #[error("the benchmark's units cannot be made: {0}")]
    Spawn(SpawnError),
    #[error("the benchmark's woods cannot be made: the rules have no usable destructable `{0}`")]
    NoTree(gravefire_base::ObjectId),
    #[error("the benchmark cannot be served: {0}")]
    Network(String),
    #[error(transparent)]
    Data(#[from] ScenarioError),
    #[error(transparent)]
    File(#[from] gravefire_formats::FileError),
    #[error(transparent)]
    PlayableMap(#[from] gravefire_server::LoadError),
    #[error(transparent)]
    Skirmish(#[from] gravefire_data::SkirmishError),
}

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub workload: Workload,
    pub units: usize,
    pub clients: usize,
    pub threads: usize,
    pub field_tiles: u32,
    pub game_seconds: f64,
    /// Of all threads together, the one that writes autosaves included.
    pub cpu_ms_per_game_second: f64,
    /// What the ticks took by the clock.
    pub clock_ms_per_game_second: f64,
    /// On one thread, ticks are timed in its CPU time. On several, they are timed by the clock.
    pub median_tick_ms: f64,
    pub p99_tick_ms: f64,
    pub worst_tick_ms: f64,
    /// What all the clients were sent together.
    pub bytes_per_game_second: f64,
    /// The same for the median game second, which leaves out starts, deaths and other rare changes.
    pub steady_bytes_per_game_second: usize,
    /// Over the network: from an observer's first packet at the end, until it has every unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late_join_seconds: Option<f64>,
    /// The most memory that the process had held by the last tick, where the system tells.
    pub peak_memory_mb: Option<f64>,
    pub hash: String,
    /// How many of the starting units are dead or gone.
    pub dead: usize,
    /// Their mean distance from where they started.
    pub walked: f64,
    pub past_wall: usize,
    /// Pairs of living units deeper in each other than half a radius.
    pub overlapping_pairs: usize,
}

/// A match at its end, and what it took to get there.
struct MeasuredRun {
    game: Match,
    readings: Readings,
    late_join_seconds: Option<f64>,
}

fn play(mut game: Match, &BenchOptions { length, clients, .. }: &BenchOptions) -> MeasuredRun {
    (0..clients).for_each(|client| _ = game.connect(Viewer::Player(SIDES[client % 2])));
    let mut meter = Meter::start();
    while game.world().time() < length {
        meter.tick(|| {
            game.step();
            game.update_all().iter().map(Vec::len).sum()
        });
    }
    MeasuredRun { readings: meter.finish(), game, late_join_seconds: None }
}

/// On the caller's rayon pool, if it is on one.
pub fn run(plan: &BenchOptions, files: &FileStack) -> Result<Report, BenchError> {
    let &BenchOptions { workload, units, clients, .. } = plan;
    let (game, starts) = layout::set_up(workload, units, files)?;
    let MeasuredRun { game, readings, late_join_seconds } =
        if plan.network { network::serve(game, plan)? } else { play(game, plan) };
    let Readings { tick_ms: mut ticks, bytes, clock_ms, cpu_ms, peak_memory_mb } = readings;
    let mut seconds: Vec<usize> = bytes.chunks_exact((1000 / STEP.0) as usize).map(|it| it.iter().sum()).collect();
    seconds.sort_unstable();
    ticks.sort_by(f64::total_cmp);
    let percentile = |share: f64| {
        ticks.get(((ticks.len() as f64 * share).ceil() as usize).saturating_sub(1)).copied().unwrap_or(0.0)
    };

    let view = game.world().view(Viewer::AllSeeing, u64::MAX);
    let ends = || starts.iter().filter_map(|(id, start)| Some((view.units.get(id)?, *start)));
    let has_wall = matches!(workload, Workload::Wall | Workload::Barred);
    let game_seconds = game.world().time().seconds();
    let each_second = |total: f64| if ticks.is_empty() { 0.0 } else { total / game_seconds };
    Ok(Report {
        workload,
        units,
        clients,
        threads: gravefire_sim::thread_count(),
        field_tiles: game.world().setup().board.terrain.columns,
        game_seconds,
        cpu_ms_per_game_second: each_second(cpu_ms),
        clock_ms_per_game_second: each_second(clock_ms),
        median_tick_ms: percentile(0.5),
        p99_tick_ms: percentile(0.99),
        worst_tick_ms: percentile(1.0),
        bytes_per_game_second: each_second(bytes.iter().sum::<usize>() as f64),
        steady_bytes_per_game_second: seconds.get(seconds.len() / 2).copied().unwrap_or(0),
        late_join_seconds,
        peak_memory_mb,
        hash: format!("{:016x}", game.world().hash()),
        dead: starts.len() - ends().filter(|(unit, _)| unit.stage == Stage::Alive).count(),
        walked: ends().map(|(unit, start)| f64::from(unit.motion.start.distance(start))).sum::<f64>()
            / ends().count().max(1) as f64
            + 0.0,
        past_wall: ends().filter(|(unit, _)| has_wall && unit.motion.start.x > layout::WALL_HALF_WIDTH).count(),
        overlapping_pairs: overlapping_pairs(&game),
    })
}

fn overlapping_pairs(game: &Match) -> usize {
    let (view, rules) = (game.world().view(Viewer::AllSeeing, u64::MAX), &game.world().setup().rules);
    let walkers =
        view.units.values().filter(|unit| unit.stage == Stage::Alive && !unit.flags.contains(UnitFlags::BUILDING));
    let on_ground = |kind| rules.units.get(kind).filter(|it| it.movement != gravefire_data::rules::Movement::Fly);
    let mut circles: Vec<(Vec2, f32)> =
        walkers.filter_map(|unit| Some((unit.motion.start, on_ground(unit.kind)?.collision))).collect();
    circles.sort_by(|one, other| one.0.x.total_cmp(&other.0.x));
    let widest = circles.iter().map(|&(_, radius)| 2.0 * radius).fold(0.0, f32::max);
    let overlaps_with_later = |(place, &(centre, radius)): (usize, &(Vec2, f32))| {
        let near = circles[place + 1..].iter().take_while(|(other, _)| other.x - centre.x < widest);
        near.filter(|&&(other, theirs)| radius + theirs - centre.distance(other) > radius.min(theirs) / 2.0).count()
    };
    circles.iter().enumerate().map(overlaps_with_later).sum()
}

/// The units that a workload is about, each with the place where it started.
type StartPositions = Vec<(UnitId, Vec2)>;

const SIDES: [PlayerId; 2] = [PlayerId(0), PlayerId(1)];
