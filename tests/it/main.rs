//! The program, run as its users run it.

mod boundaries;
mod maps;
mod models;
mod on_maps;
#[cfg(feature = "window")]
mod pictures;
mod saves;
mod scenarios;
mod starter;
#[cfg(feature = "window")]
mod window;
