//! Interpolation, presentation, input and the HUD.
