//! Running `gravefire bench` and reading what it reports.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::BTreeMap;
use std::process::{Command, Output};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gravefire");
/// Other programs only ever slow a run, so the quickest of these is kept.
const REPEATS: usize = 3;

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
    pub fn timed(&mut self, arguments: &str) -> Result<Report> {
        if !self.0.contains_key(arguments) {
            eprintln!("Timing {arguments}");
            let mut reports = Vec::new();
            for _ in 0..REPEATS {
                let report = Report(serde_json::from_slice(&bench(Command::new(PROGRAM), arguments)?.stdout)?);
                let cost = report.number("cpu_ms_per_game_second").or_else(|_| report.number("median_frame_ms"))?;
                reports.push((cost, report));
            }
            reports.sort_by(|one, other| one.0.total_cmp(&other.0));
            self.0.insert(arguments.to_owned(), reports.swap_remove(0).1);
        }
        Ok(self.0[arguments].clone())
    }

    /// Millions of instructions for each game second, less those of the set-up.
    pub fn instructions(&mut self, arguments: &str) -> Result<f64> {
        let seconds = self.timed(arguments)?.number("game_seconds")?;
        eprintln!("Counting {arguments}");
        Ok((count(arguments)? - count(&format!("{arguments} --seconds 0"))?) / seconds / 1e6)
    }
}

fn count(arguments: &str) -> Result<f64> {
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=callgrind", "--callgrind-out-file=/dev/null", PROGRAM]);
    let log = String::from_utf8(bench(valgrind, arguments)?.stderr)?;
    let total = log.split_once("Collected :").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    total.with_context(|| format!("valgrind gave no count:\n{log}"))
}

fn bench(mut command: Command, arguments: &str) -> Result<Output> {
    command.arg("bench").args(arguments.split(' ')).arg("--json");
    let output = command.output().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(output.status.success(), "bench {arguments} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output)
}
