//! The menus.

pub(crate) mod backdrop;
mod game_data;
mod loading;
mod logo;
mod main_menu;
mod map_loading;
mod maps;
mod network;
pub(crate) mod results;
mod settings;
mod skirmish;

pub(crate) use loading::Loading;
pub(crate) use main_menu::MainMenu;
pub(crate) use map_loading::MapLoading;
pub use maps::MapChooser;
pub use network::{LobbyScreen, MultiplayerScreen};
pub use settings::SettingsScreen;
use skirmish::marker;
pub use skirmish::{Seats, SkirmishScreen};
