//! The window: its menus, a match on the screen, pictures and the model viewer.

// `println!` and `eprintln!` panic when their stream is closed or full.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod app;
mod clipboard;
mod custom_game;
mod egui_pass;
mod first_game;
mod fonts;
pub mod frame_bench;
pub mod game;
mod host;
mod keyboard;
mod menu_keys;
mod portrait;
pub mod screens;
mod screenshot;
mod settings_file;
pub mod shell;
mod stack;
pub mod stored;
pub mod viewer;
pub mod widgets;

pub use app::{App, Launch};
pub use custom_game::CustomGame;
pub use host::Host;
pub use screenshot::{Focus, ScreenshotTaker, ShotOptions, save_picture};
pub use stack::{Next, Screen, open};
