//! One file for each subcommand.

mod bench;
mod check;
mod export;
mod inspect;
mod lookup;
mod run;
#[cfg(feature = "window")]
mod view;

use crate::options::GlobalOptions;
use anyhow::Result;
use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    #[cfg(feature = "window")]
    View(view::View),
    Run(run::Run),
    Inspect(inspect::Inspect),
    Lookup(lookup::Lookup),
    Check(check::Check),
    Bench(bench::Bench),
    Export(export::Export),
}

impl Command {
    /// An error means exit status 2.
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        match self {
            #[cfg(feature = "window")]
            Self::View(command) => command.run(options),
            Self::Inspect(command) => command.run(options),
            Self::Check(command) => command.run(options),
            Self::Lookup(command) => command.run(options),
            Self::Run(command) => command.run(options),
            Self::Bench(command) => command.run(options),
            Self::Export(command) => command.run(),
        }
    }
}
