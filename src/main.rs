//! The command line.

// `println!` and `eprintln!` panic when their stream is closed or full.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod commands;
mod console;
mod file_kind;
mod loading;
mod options;
mod report_file;

use clap::Parser;
use commands::Command;
use console::{report, warn};
use options::GlobalOptions;
use std::process::ExitCode;

/// An open, Warcraft III-compatible real-time strategy engine.
///
/// With no command, it opens the main menu, or with no display runs the built-in siege.
#[derive(Parser)]
#[command(version, after_help = "Exit status: 0 success, 1 an expectation or a check failed, 2 unusable input.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: GlobalOptions,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if let Some(code_page) = arguments.options.code_page {
        code_page.select();
    }
    arguments.command.unwrap_or_default().run(&arguments.options).unwrap_or_else(|error| {
        report("error", &format!("{error:#}"));
        ExitCode::from(2)
    })
}
