//! One file for each subcommand.

/// Options that every command takes.
#[derive(clap::Args)]
pub struct GlobalOptions {}
