//! The program, run as its users run it.

mod maps;
#[cfg(feature = "window")]
mod pictures;
#[cfg(feature = "window")]
mod window;
mod on_maps;
