//! One file for each subcommand.

mod export;
mod lookup;

use crate::options::GlobalOptions;
use anyhow::Result;
use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Lookup(lookup::Lookup),
    Export(export::Export),
}

impl Command {
    /// An error means exit status 2.
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        match self {
            Self::Lookup(command) => command.run(options),
            Self::Export(command) => command.run(),
        }
    }
}
