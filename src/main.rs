//! The command line.

mod commands;
mod file_kind;
mod loading;
mod options;

use clap::Parser;
use commands::Command;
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
    match arguments.command.unwrap_or_default().run(&arguments.options) {
        Ok(code) => code,
        // The reader has seen enough, as with `| head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report("error", &format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}

/// Writes to standard error. Messages quote files, so control characters are spelled out.
fn report(severity: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(gravefire_formats::text::printable).collect();
    eprintln!("{severity}: {}", lines.join("\n"));
}

fn warn(message: impl std::fmt::Display) {
    report("warning", &message.to_string());
}
