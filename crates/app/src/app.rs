//! What every screen shares.

use crate::settings_file::SettingsFile;
use crate::shell::Graphics;
use gravefire_client::preferences::Preferences;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_data::install::Settings;
use gravefire_formats::text::printable;
use std::collections::VecDeque;
use std::fmt::Display;

/// What the command line gives the window.
#[derive(Clone)]
pub struct Launch {
    pub files: FileStack,
    pub fire: FireMode,
    /// Writes to standard error.
    pub warn: fn(String),
}

pub struct App {
    pub graphics: Graphics,
    /// The game's files, under any map's.
    pub files: FileStack,
    pub fire: FireMode,
    pub warn: fn(String),
    /// Changes are written to the settings file as they are made.
    pub preferences: Preferences,
    pub(crate) settings_file: SettingsFile,
    /// Each waits in a box until the player has read it.
    pub(crate) messages: VecDeque<String>,
}

impl App {
    pub(crate) fn new(graphics: &Graphics, Launch { files, fire, warn }: Launch) -> Self {
        let (settings_file, fault) = SettingsFile::open(Settings::of_user().as_ref().map(Settings::folder));
        let preferences = settings_file.preferences().clone();
        let graphics = graphics.clone();
        let mut app = Self { graphics, files, fire, warn, preferences, settings_file, messages: VecDeque::new() };
        if let Some(fault) = fault {
            app.show_message(fault);
        }
        app
    }

    /// Shows the player something that went wrong, and writes it to standard error.
    pub fn show_message(&mut self, message: impl Display) {
        let message = format!("{message:#}");
        let shown = message.lines().map(printable).collect::<Vec<_>>().join("\n");
        if !self.messages.contains(&shown) {
            self.messages.push_back(shown);
            (self.warn)(message);
        }
    }
}
