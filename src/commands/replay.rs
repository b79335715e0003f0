use crate::file_kind::{self, FileKind};
use crate::options::GlobalOptions;
use anyhow::Result;
use gravefire_server::Verdict;
use gravefire_server::files::*;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

/// Watch a replay, or check its hashes with no window.
#[derive(clap::Args)]
pub struct Replay {
    file: PathBuf,

    /// Simulate it again, and name the first tick that differs (exit status 1).
    ///
    /// A replay of another rules version cannot be verified. That is said, and the exit status is 0.
    #[arg(long)]
    verify: bool,

    /// Print the verdict as one JSON object.
    #[arg(long, requires = "verify")]
    json: bool,
}

impl Replay {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        file_kind::expect(&self.file, &[FileKind::Replay])?;
        let replay = gravefire_server::Replay::open(&self.file)?;
        if !replay.is_finished() {
            let (file, end) = (self.file.display(), replay.end().seconds());
            crate::report("note", &format!("{file}: its recording was cut off or goes on; it reaches {end} s"));
        }
        if self.verify { self.verify(replay) } else { watch(replay, options) }
    }

    fn verify(&self, replay: gravefire_server::Replay) -> Result<ExitCode> {
        let style = ProgressStyle::with_template("verifying {wide_bar} {percent}%")?;
        let bar = ProgressBar::new(replay.end().0).with_style(style);
        let verdict = replay.verify(&mut |time| bar.set_position(time.0));
        bar.finish_and_clear();
        let (text, json, status) = match verdict? {
            Verdict::Same { ticks, hash } => (
                format!("Verified: all {ticks} ticks come out as recorded. The last hash is {hash:016x}."),
                json!({ "verdict": "same", "ticks": ticks, "hash": format!("{hash:016x}") }),
                0,
            ),
            Verdict::Differs { tick, time } => (
                format!("Tick {tick}, at {} s, is the first that differs from the recording.", time.seconds()),
                json!({ "verdict": "differs", "tick": tick, "time": time.seconds() }),
                1,
            ),
            Verdict::OtherRules { recorded, current } => (
                format!(
                    "Cannot verify: it was recorded under rules version {recorded}, and this build has version \
                     {current}. The file is sound and can be watched."
                ),
                json!({ "verdict": "cannot_verify", "rules_version": recorded, "this_rules_version": current }),
                0,
            ),
        };
        writeln!(crate::console::stdout(), "{}", if self.json { json.to_string() } else { text })?;
        Ok(ExitCode::from(status))
    }
}

#[cfg(feature = "window")]
fn watch(replay: gravefire_server::Replay, options: &GlobalOptions) -> Result<ExitCode> {
    use gravefire_app::{Next, stored};
    gravefire_app::open(super::play::launch(options)?, |app| Ok(Next::push(stored::watch(app, replay)?)))?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(not(feature = "window"))]
fn watch(_: gravefire_server::Replay, _: &GlobalOptions) -> Result<ExitCode> {
    anyhow::bail!("this build has no window to watch a replay in; --verify and `gravefire inspect` need none")
}
