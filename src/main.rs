//! The command line.

mod commands;

use clap::Parser;
use std::process::ExitCode;

/// An open, Warcraft III-compatible real-time strategy engine.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    global: commands::GlobalOptions,
}

fn main() -> ExitCode {
    let _ = Arguments::parse();
    ExitCode::SUCCESS
}
