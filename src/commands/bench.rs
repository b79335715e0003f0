use crate::options::GlobalOptions;
use anyhow::Result;
use gravefire_base::Millis;
use gravefire_scenario::bench::{self, Plan, Workload};
use std::io::Write;
use std::process::ExitCode;

const MAX_SECONDS: f64 = 3600.0;

/// Time the simulation on a standard workload, on one thread, and report the work done.
#[derive(clap::Args)]
pub struct Bench {
    #[arg(value_enum)]
    workload: Name,

    /// How many units take part.
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    units: u64,

    /// Game seconds to run; 0 does the set-up alone. The default depends on the workload.
    #[arg(long, value_parser = seconds)]
    seconds: Option<f64>,

    /// How many clients have their views encoded in each tick. The default is 2 for necropolis, and otherwise 0.
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=64))]
    clients: Option<u8>,

    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Name {
    /// One army stands still
    Idle,
    /// One army walks in a straight line
    Move,
    /// One army walks through a gap in a wall
    Wall,
    /// Two armies attack-move into each other
    Fight,
    /// Two armies start mixed together
    Brawl,
    /// A fight with necromancers raising the dead, and burning buildings
    Necropolis,
    /// Decaying corpses and burning buildings, and nothing else
    Corpses,
}

fn seconds(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds))
        .ok_or(format!("give a number from 0 to {MAX_SECONDS}"))
}

impl Bench {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let workload = match self.workload {
            Name::Idle => Workload::Idle,
            Name::Move => Workload::Move,
            Name::Wall => Workload::Wall,
            Name::Fight => Workload::Fight,
            Name::Brawl => Workload::Brawl,
            Name::Necropolis => Workload::Necropolis,
            Name::Corpses => Workload::Corpses,
        };
        if cfg!(debug_assertions) {
            crate::warn("this is a development build; quote only the figures of a release build");
        }
        let mut plan = Plan::standard(workload, usize::try_from(self.units).unwrap_or(usize::MAX));
        plan.length = self.seconds.map_or(plan.length, Millis::from_seconds);
        plan.clients = self.clients.map_or(plan.clients, usize::from);
        let report = serde_json::to_value(bench::run(&plan, &options.files()?)?)?;
        let mut out = std::io::stdout().lock();
        if self.json {
            writeln!(out, "{report}")?;
        } else {
            for (name, value) in report.as_object().into_iter().flatten() {
                let number = value.as_f64().filter(|_| value.is_f64()).map(|number| format!("{number:.4}"));
                writeln!(
                    out,
                    "{name:24}{}",
                    number.or(value.as_str().map(str::to_owned)).unwrap_or_else(|| value.to_string())
                )?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
