//! Interpolation, presentation, input and the HUD. It works from decoded views, the rules and the board alone.
//!
//! A [`World`] is what is known, a [`Battlefield`] is how it looks, and a [`Client`] puts a player in front of one.

mod battlefield;
mod client;
mod colors;
mod controls;
#[cfg(test)]
mod fixture;
pub mod framing;
mod hud;
mod landscape;
mod pace;
pub mod preferences;
mod stage;
pub mod theme;
mod world;

pub use battlefield::Battlefield;
pub use client::Client;
pub use pace::Pace;
pub use world::World;
