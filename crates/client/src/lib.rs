//! Interpolation, presentation, input and the HUD.

pub mod landscape;
