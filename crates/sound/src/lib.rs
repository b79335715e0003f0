//! The game's sound tables, the mix, and the way out to the speakers. It knows no units.
//!
//! A sound is asked for by its label, such as `FootmanYes`. The [`Catalogue`] says which files that means and how far
//! they carry; a [`Mixer`] plays them through an [`Output`].

mod cache;
mod catalogue;
mod decode;
mod limiter;
mod mixer;
mod output;

pub use catalogue::Catalogue;
pub use mixer::{Bearing, MAX_VOICES, Mixer, Track};
pub use output::{Capture, Channel, NoDevice, Output, SAMPLE_RATE};
