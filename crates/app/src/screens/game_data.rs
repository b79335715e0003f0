//! Choosing the install whose art, tables and maps the window uses.

use super::maps::dropped_file;
use crate::{App, Next, Screen, widgets};
use anyhow::{Context, Result, ensure};
use egui::{Button, ScrollArea, TextEdit, Ui, vec2};
use gravefire_client::theme;
use gravefire_data::FileStack;
use gravefire_data::install::{Install, Settings, UserMaps, find_installs};
use gravefire_formats::FileSource;
use gravefire_formats::text::printable;
use gravefire_starter::Starter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A folder with none of these is no game's data.
const LANDMARKS: [&str; 2] = [r"Units\UnitData.slk", r"Units\MiscData.txt"];

pub struct GameDataScreen {
    found: Vec<PathBuf>,
    /// Empty for the starter set alone.
    typed: String,
}

/// The starter set, under the install and its user's maps.
fn files_with(install: Option<&Path>) -> Result<FileStack> {
    let starter = FileStack::default().with(Arc::new(Starter));
    let Some(path) = install else { return Ok(starter) };
    let install = Install::open(path)?;
    let has = |file: &str| install.read(&file.into()).is_ok_and(|file| file.is_some());
    ensure!(LANDMARKS.into_iter().any(has), "{}: the game's tables are not in there", path.display());
    Ok(UserMaps::find(path).into_iter().fold(starter.with(Arc::new(install)), |files, maps| files.with(Arc::new(maps))))
}

impl GameDataScreen {
    pub fn new() -> Self {
        let remembered = Settings::of_user().and_then(|settings| settings.remembered_install().ok()?);
        let typed = remembered.map(|path| path.to_string_lossy().into_owned()).unwrap_or_default();
        Self { found: find_installs().into_iter().map(|install| install.path).collect(), typed }
    }

    fn apply(&self, app: &mut App) -> Result<()> {
        let install = Some(self.typed.trim().trim_matches('"')).filter(|path| !path.is_empty()).map(Path::new);
        app.files = files_with(install)?;
        let settings = Settings::of_user().context("this user has no settings folder, so it lasts until you quit")?;
        Ok(settings.remember_install(install)?)
    }
}

impl Screen for GameDataScreen {
    fn update(&mut self, ui: &mut Ui, app: &mut App, _: f32) -> Result<Next> {
        if let Some(path) = dropped_file(ui) {
            self.typed = path.to_string_lossy().into_owned();
        }
        let pressed = widgets::page(ui, "Game Data", vec2(720.0, 440.0), |ui| {
            let pressed = widgets::footer(ui, &["Cancel", "Use"]).or(widgets::escape_pressed(ui).then_some(0));
            ui.label("Your own install of Warcraft III gives the true art, numbers and maps. It is only read.");
            let layers: Vec<&str> = app.files.layers().iter().map(|layer| layer.name()).collect();
            ui.weak(format!("In use: {}. A change holds from the next match.", printable(&layers.join(", "))));
            let field = TextEdit::singleline(&mut self.typed)
                .hint_text(theme::hint("Type an install's folder, or drop it here"));
            ui.add(field.desired_width(f32::INFINITY));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let found = self.found.iter().map(|path| path.to_string_lossy().into_owned());
                for path in std::iter::once(String::new()).chain(found) {
                    let label = if path.is_empty() { "The starter set alone".into() } else { printable(&path) };
                    let row = Button::selectable(path == self.typed, (label, egui::Atom::grow())).truncate();
                    if ui.add_sized([ui.available_width(), 26.0], row).clicked() {
                        self.typed = path;
                    }
                }
                if self.found.is_empty() {
                    ui.weak("No install is in the usual places.");
                }
            });
            pressed
        });
        match pressed {
            None => Ok(Next::Stay),
            Some(0) => Ok(Next::Back),
            Some(_) => self.apply(app).map(|()| Next::Back),
        }
    }
}
