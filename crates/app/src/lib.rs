//! The window: hosting a single-player match, pictures and the model viewer.

mod lettering;
pub mod shell;
pub mod viewer;
