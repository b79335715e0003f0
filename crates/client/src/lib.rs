//! Interpolation, presentation, input and the HUD. It works from decoded views, the rules and the board alone.
//!
//! A [`World`] is what is known, a [`Battlefield`] is how it looks, and a [`Client`] puts a player in front of one.

mod actors;
mod battlefield;
mod client;
pub mod colors;
mod controls;
mod daylight;
#[cfg(test)]
mod fixture;
mod fog_of_war;
pub mod framing;
mod hud;
mod items_and_ghosts;
mod landscape;
mod meter;
mod pace;
pub mod preferences;
mod ripples;
mod sound;
mod splats;
pub mod theme;
mod unit_models;
mod viewport;
mod weather;
mod world;

pub use battlefield::Battlefield;
pub use client::{Client, Departure};
pub use hud::{Portrait, map_picture};
pub use meter::Meter;
pub use pace::{Pace, minutes_and_seconds};
pub use sound::Soundscape;
pub use world::World;
