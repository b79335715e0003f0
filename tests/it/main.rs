//! The program, run as its users run it.

mod boundaries;
mod campaign;
mod ci;
mod exit_status;
mod first_game;
mod grave_harvest;
mod hosting;
mod installs;
mod library;
mod lookup;
mod maps;
mod matches;
mod models;
mod on_maps;
#[cfg(feature = "window")]
mod pictures;
mod release_1;
mod saves;
mod scenarios;
mod scripts;
mod starter;
mod text;
mod unusual_maps;
#[cfg(feature = "window")]
mod window;
mod wrong_kinds;

/// Standard error without the lines of progress, which appear only if the machine is slow.
fn messages(errors: Vec<u8>) -> String {
    String::from_utf8(errors).unwrap().split_inclusive('\n').filter(|line| !line.starts_with("loading ")).collect()
}
