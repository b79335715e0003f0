//! Interpolation, presentation, input and the HUD. It works from decoded views, the rules and the board alone.
//!
//! A [`World`] is what is known, a [`Battlefield`] is how it looks, and a [`Client`] puts a player in front of one.

mod battlefield;
mod client;
pub mod colors;
mod controls;
mod daylight;
#[cfg(test)]
mod fixture;
pub mod framing;
mod hud;
mod landscape;
mod likeness;
mod meter;
mod pace;
pub mod preferences;
mod shroud;
mod sight;
mod sound;
mod stage;
pub mod theme;
mod tokens;
mod world;

pub use battlefield::Battlefield;
pub use client::Client;
pub use hud::map_picture;
pub use meter::Meter;
pub use pace::{Pace, minutes_and_seconds};
pub use sound::Soundscape;
pub use world::World;
