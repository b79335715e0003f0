//! The menus.

pub(crate) mod backdrop;
mod loading;
mod logo;
mod main_menu;
mod network;
pub(crate) mod results;
mod settings;
mod skirmish;

pub(crate) use loading::Loading;
pub(crate) use main_menu::MainMenu;
pub use network::{LobbyScreen, MultiplayerScreen};
pub use settings::SettingsScreen;
use skirmish::marker;
pub use skirmish::{MapChooser, Seats, SkirmishScreen};
