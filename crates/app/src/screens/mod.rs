//! The menus.

pub(crate) mod backdrop;
mod loading;
mod logo;
mod main_menu;
mod settings;

pub(crate) use loading::Loading;
pub(crate) use main_menu::MainMenu;
pub use settings::SettingsScreen;
