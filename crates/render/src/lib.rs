//! A scene of models, terrain and particles to pixels.
