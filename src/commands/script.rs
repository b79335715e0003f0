use crate::options::GlobalOptions;
use anyhow::Result;
use gravefire_base::Millis;
use gravefire_formats::text::printable;
use gravefire_scenario::{Detail, Playthrough, Scenario, ScenarioError, TraceEvent, describe_error};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Run a JASS or Lua file on the open field, and print the text that it shows.
///
/// It runs the top level, and then `config` and `main` if there are any. An error in the script gives exit status 1.
#[derive(clap::Args)]
pub struct Script {
    /// A .j or .lua file.
    file: PathBuf,

    /// Only compile it.
    #[arg(long)]
    check: bool,

    /// Lift the limits on work and memory.
    #[arg(long)]
    unlimited: bool,

    /// Go on for this many game seconds, for its timers and waits.
    #[arg(long, value_name = "N", default_value_t = 0)]
    seconds: u32,
}

impl Script {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let scenario = match Scenario::of_script(&self.file, self.unlimited, &options.files()?, options.fire()) {
            Err(ScenarioError::Script(error)) => {
                crate::report("error", &error.to_string());
                return Ok(ExitCode::FAILURE);
            }
            Ok(_) if self.check => return Ok(ExitCode::SUCCESS),
            other => other?,
        };
        scenario.warnings.iter().for_each(crate::warn);
        let (mut playthrough, mut status) = (Playthrough::traced(&scenario, Detail::Events), ExitCode::SUCCESS);
        let mut out = BufWriter::new(crate::console::stdout());
        loop {
            for (_, event) in playthrough.game().take_events() {
                if let Some(lines) = describe_error(&event) {
                    out.flush()?;
                    crate::report("error", &lines.join("\n  "));
                    status = ExitCode::FAILURE;
                } else if let TraceEvent::Text { text, .. } = event {
                    text.split('\n').try_for_each(|line| writeln!(out, "{}", printable(line)))?;
                } else if let TraceEvent::Unimplemented { name } = event {
                    crate::warn(format!("`{name}` is not implemented, and does nothing"));
                }
            }
            if playthrough.time() >= Millis::from_seconds(self.seconds.into()) {
                out.flush()?;
                return Ok(status);
            }
            playthrough.step();
        }
    }
}
