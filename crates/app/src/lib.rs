//! The window: its menus, a match on the screen, pictures and the model viewer.

mod app;
mod egui_pass;
pub mod frame_bench;
pub mod game;
mod host;
mod photographer;
pub mod screens;
mod settings_file;
pub mod shell;
mod stack;
pub mod stored;
pub mod viewer;
pub mod widgets;

pub use app::{App, Launch};
pub use host::Host;
pub use photographer::{Photographer, Shot, Subject, save_picture};
pub use stack::{Next, Screen, open};
