//! The window: hosting a single-player match, pictures and the model viewer.

mod game;
mod host;
mod lettering;
mod photographer;
pub mod shell;
pub mod viewer;

pub use game::play;
pub use photographer::{Photographer, Shot, Subject, save_picture};
