use crate::options::GlobalOptions;
use anyhow::Result;
use gravefire_base::Millis;
use gravefire_scenario::bench::{self, BenchOptions, Workload};
use serde_json::Value;
use std::io::Write;
use std::process::ExitCode;

const MAX_SECONDS: f64 = 3600.0;

/// Time the simulation on a standard workload, or the client's frames, and report the work done.
#[derive(clap::Args)]
pub struct Bench {
    #[arg(value_enum)]
    workload: Name,

    /// How many units take part. The default is 2,000 for frame and saves, and otherwise 1,000.
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    units: Option<u64>,

    /// Game seconds to run; 0 does the set-up alone. The default depends on the workload.
    #[arg(long, value_parser = seconds)]
    seconds: Option<f64>,

    /// How many clients have their views encoded in each tick. The default is 2 for necropolis, and otherwise 0.
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=64))]
    clients: Option<u8>,

    /// Make the clients players on the real server, over UDP on this machine, and time the server.
    #[arg(long, requires = "clients")]
    network: bool,

    /// How many threads share the work of a tick. Any number gives the same hash. The default is 1.
    #[arg(long, value_name = "N", value_parser = super::threads::count())]
    threads: Option<u16>,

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
    /// One army is sent beyond a wall with no gap
    Barred,
    /// Two armies attack-move into each other
    Fight,
    /// Two armies start mixed together
    Brawl,
    /// A fight with necromancers raising the dead, and burning buildings
    Necropolis,
    /// Decaying corpses and burning buildings, and nothing else
    Corpses,
    /// Two stock armies of every kind of unit fight on a wide front, among woods and cliffs
    War,
    /// Wagons on autocast load as many corpses
    Wagons,
    /// An army that stands on one spot is told to leave it
    Stack,
    /// The client's work for each frame of a marching army, short of the GPU's. Past 2,000, units are off the screen
    Frame,
    /// A save of a fight of --units, and a replay of --seconds of a skirmish between computers
    Saves,
    /// A scenario with an expectation for each unit is read and run
    Expectations,
}

fn seconds(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds))
        .ok_or(format!("give a number from 0 to {MAX_SECONDS}"))
}

impl Bench {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        if cfg!(debug_assertions) {
            crate::warn("this is a development build; quote only the figures of a release build");
        }
        let report = match self.workload {
            Name::Idle => self.simulate(Workload::Idle, options),
            Name::Move => self.simulate(Workload::Move, options),
            Name::Wall => self.simulate(Workload::Wall, options),
            Name::Barred => self.simulate(Workload::Barred, options),
            Name::Fight => self.simulate(Workload::Fight, options),
            Name::Brawl => self.simulate(Workload::Brawl, options),
            Name::Necropolis => self.simulate(Workload::Necropolis, options),
            Name::Corpses => self.simulate(Workload::Corpses, options),
            Name::War => self.simulate(Workload::War, options),
            Name::Wagons => self.simulate(Workload::Wagons, options),
            Name::Stack => self.simulate(Workload::Stack, options),
            Name::Frame => self.draw_frames(options),
            Name::Saves => self.store(options),
            Name::Expectations => self.judge(options),
        }?;
        let mut out = crate::console::stdout();
        if self.json {
            writeln!(out, "{report}")?;
        } else {
            for (name, value) in report.as_object().into_iter().flatten() {
                let number = value.as_f64().filter(|_| value.is_f64()).map(|number| format!("{number:.4}"));
                writeln!(
                    out,
                    "{name:29}{}",
                    number.or(value.as_str().map(str::to_owned)).unwrap_or_else(|| value.to_string())
                )?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    fn units_or(&self, usual: usize) -> usize {
        self.units.map_or(usual, |units| usize::try_from(units).unwrap_or(usize::MAX))
    }

    fn simulate(&self, workload: Workload, options: &GlobalOptions) -> Result<Value> {
        let mut plan = BenchOptions::standard(workload, self.units_or(1000));
        plan.length = self.seconds.map_or(plan.length, Millis::from_seconds);
        plan.network = self.network;
        plan.clients = self.clients.map_or(plan.clients, usize::from);
        super::threads::run_on(self.threads.unwrap_or(1), || {
            Ok(serde_json::to_value(bench::run(&plan, &options.files()?)?)?)
        })
    }

    fn judge(&self, options: &GlobalOptions) -> Result<Value> {
        anyhow::ensure!(self.clients.is_none() && self.seconds.is_none(), "expectations takes only --units");
        Ok(serde_json::to_value(bench::expectations::run(self.units_or(1000), &options.files()?)?)?)
    }

    fn store(&self, options: &GlobalOptions) -> Result<Value> {
        anyhow::ensure!(self.clients.is_none(), "--clients is for the simulation's workloads; saves has none");
        anyhow::ensure!(self.threads.is_none(), "--threads is for the simulation's workloads; saves times one thread");
        let length = Millis::from_seconds(self.seconds.unwrap_or(1200.0));
        Ok(serde_json::to_value(bench::saves::run(self.units_or(2000), length, &options.files()?)?)?)
    }

    #[cfg(feature = "window")]
    fn draw_frames(&self, options: &GlobalOptions) -> Result<Value> {
        use gravefire_app::frame_bench;
        anyhow::ensure!(self.clients.is_none(), "--clients is for the simulation's workloads; frame times one client");
        anyhow::ensure!(self.threads.is_none(), "--threads is for the simulation's workloads; frame uses every core");
        super::driver::disable_mesa_device_select();
        let length = Millis::from_seconds(self.seconds.unwrap_or(5.0));
        Ok(serde_json::to_value(frame_bench::run(self.units_or(frame_bench::VISIBLE), length, &options.files()?)?)?)
    }

    #[cfg(not(feature = "window"))]
    fn draw_frames(&self, _: &GlobalOptions) -> Result<Value> {
        anyhow::bail!("this build has no window, and so no frames to time. Build it with its default features")
    }
}
