//! The menus.

pub(crate) mod backdrop;
mod loading;
mod logo;
mod main_menu;
pub(crate) mod results;
mod settings;
mod skirmish;

pub(crate) use loading::Loading;
pub(crate) use main_menu::MainMenu;
pub use settings::SettingsScreen;
pub use skirmish::{MapChooser, Seats, SkirmishScreen};
