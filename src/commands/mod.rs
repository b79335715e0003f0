//! One file for each subcommand.

mod bench;
mod check;
mod contest;
mod coverage;
#[cfg(feature = "window")]
mod driver;
mod export;
mod inspect;
mod join;
mod lookup;
mod model_kind;
mod network;
#[cfg(not(feature = "window"))]
mod no_window;
#[cfg(feature = "window")]
mod play;
#[cfg(feature = "window")]
mod playable;
#[cfg(feature = "window")]
mod render;
mod replay;
mod run;
mod script;
mod serve;
mod stop_signals;
mod threads;
#[cfg(feature = "window")]
mod values;
#[cfg(feature = "window")]
mod view;

use crate::options::GlobalOptions;
use anyhow::Result;
#[cfg(not(feature = "window"))]
use no_window::{NoWindow as Play, NoWindow as Render, NoWindow as View};
use std::process::ExitCode;
#[cfg(feature = "window")]
use {play::Play, render::Render, view::View};

#[derive(clap::Subcommand)]
pub enum Command {
    Play(Play),
    Render(Render),
    View(View),
    Run(run::Run),
    Script(script::Script),
    Replay(replay::Replay),
    Match(contest::Contest),
    Serve(serve::Serve),
    Join(join::Join),
    Inspect(inspect::Inspect),
    Lookup(lookup::Lookup),
    Check(check::Check),
    Coverage(coverage::Coverage),
    Bench(bench::Bench),
    Export(export::Export),
}

impl Default for Command {
    fn default() -> Self {
        Self::Play(Play::default())
    }
}

impl Command {
    /// An error means exit status 2.
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        #[cfg(feature = "window")]
        if matches!(self, Self::Play(_) | Self::Render(_) | Self::View(_) | Self::Replay(_)) {
            driver::disable_mesa_device_select();
        }
        match self {
            Self::Play(command) => command.run(options),
            Self::Render(command) => command.run(options),
            Self::View(command) => command.run(options),
            Self::Inspect(command) => command.run(options),
            Self::Check(command) => command.run(options),
            Self::Lookup(command) => command.run(options),
            Self::Run(command) => command.run(options),
            Self::Replay(command) => command.run(options),
            Self::Match(command) => command.run(options),
            Self::Serve(command) => command.run(options),
            Self::Join(command) => command.run(options),
            Self::Bench(command) => command.run(options),
            Self::Script(command) => command.run(options),
            Self::Coverage(command) => command.run(),
            Self::Export(command) => command.run(),
        }
    }
}
