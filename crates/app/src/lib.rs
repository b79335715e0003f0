//! The window: hosting a single-player match, pictures and the model viewer.

pub mod shell;
