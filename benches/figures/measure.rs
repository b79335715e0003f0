//! Running the program, and reading what it or a measuring tool reports.

use crate::work;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::BTreeMap;
use std::process::{Command, Output};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gravefire");
/// Other programs only ever slow a run, so the quickest of these is kept.
const REPEATS: usize = 3;

pub const CPU: &str = "cpu_ms_per_game_second";
pub const SLOW_TICK: &str = "p99_tick_ms";
pub const MEMORY: &str = "peak_memory_mb";

#[derive(Clone)]
pub struct Report(Value);

impl Report {
    pub fn number(&self, key: &str) -> Result<f64> {
        self.0[key].as_f64().with_context(|| format!("the benchmark gave no {key}: {}", self.0))
    }
}

/// Each benchmark is timed once, however many figures come from it.
#[derive(Default)]
pub struct Runs(BTreeMap<String, Report>);

impl Runs {
    /// Takes the arguments of `gravefire bench`.
    pub fn timed(&mut self, arguments: &str) -> Result<Report> {
        if !self.0.contains_key(arguments) {
            eprintln!("Timing {arguments}");
            let report = quickest(|| {
                let output = run(Command::new(PROGRAM).arg("bench").args(arguments.split(' ')).arg("--json"))?;
                let report = Report(serde_json::from_slice(&output.stdout)?);
                let costs = ["clock_ms_per_game_second", "median_frame_ms", "run_ms", "load_ms"];
                Ok((costs.iter().find_map(|key| report.number(key).ok()).context("it gave no time")?, report))
            })?;
            work::check(arguments, &report).with_context(|| format!("bench {arguments}"))?;
            self.0.insert(arguments.to_owned(), report);
        }
        Ok(self.0[arguments].clone())
    }

    pub fn number(&mut self, arguments: &str, key: &str) -> Result<f64> {
        self.timed(arguments)?.number(key)
    }

    pub fn ratio(&mut self, one: &str, other: &str, key: &str) -> Result<f64> {
        Ok(self.number(one, key)? / self.number(other, key)?)
    }

    /// Millions of instructions for each game second, less those of the set-up.
    pub fn instructions(&mut self, arguments: &str) -> Result<f64> {
        let seconds = self.number(arguments, "game_seconds")?;
        let count = |more| count_instructions(format!("bench {arguments}{more}").split(' '));
        Ok((count("")? - count(" --seconds 0")?) / seconds / 1e6)
    }
}

/// `once` gives a cost and what goes with it.
fn quickest<T>(mut once: impl FnMut() -> Result<(f64, T)>) -> Result<T> {
    let mut best = once()?;
    for _ in 1..REPEATS {
        best = std::cmp::min_by(best, once()?, |one, other| one.0.total_cmp(&other.0));
    }
    Ok(best.1)
}

pub fn count_instructions<'a>(arguments: impl Iterator<Item = &'a str>) -> Result<f64> {
    let tool = ["--tool=callgrind", "--callgrind-out-file=/dev/null", PROGRAM];
    let log = String::from_utf8(run(Command::new("valgrind").args(tool).args(arguments))?.stderr)?;
    let total = log.split_once("Collected :").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    total.with_context(|| format!("valgrind gave no count:\n{log}"))
}

/// What a whole command took, start-up included.
pub struct Cost {
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

impl std::fmt::Display for Cost {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:.2} CPU s, {:.0} MB", self.cpu_seconds, self.megabytes)
    }
}

pub fn cost(arguments: &[&str]) -> Result<Cost> {
    quickest(|| {
        let output = run(Command::new("time").args(["--format=%U %S %M", PROGRAM]).args(arguments))?;
        let log = String::from_utf8(output.stderr)?;
        let numbers =
            log.lines().last().unwrap_or_default().split(' ').map(str::parse).collect::<Result<Vec<f64>, _>>();
        let Ok(&[user, system, kibibytes]) = numbers.as_deref() else {
            anyhow::bail!("`time` gave no figures:\n{log}")
        };
        let (cpu_seconds, megabytes) = (user + system, kibibytes * 1024.0 / 1e6);
        Ok((cpu_seconds, Cost { cpu_seconds, megabytes }))
    })
}

fn run(command: &mut Command) -> Result<Output> {
    let output = command.output().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output)
}
