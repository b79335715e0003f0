//! The menu over a match.

use super::Game;
use crate::screens::SettingsScreen;
use crate::{App, Next, widgets};
use anyhow::Result;
use egui::{Ui, vec2};

/// Its label, whether this game has it, and what it does.
type Entry = (&'static str, fn(&mut Game) -> bool, fn(&mut Game, &mut App) -> Result<Next>);

const ENTRIES: &[Entry] = &[
    ("Return to Game", |_| true, |_, _| Ok(Next::Stay)),
    ("Settings", |_| true, |_, _| Ok(Next::push(SettingsScreen::default()))),
    ("Main Menu", |_| true, |_, _| Ok(Next::MainMenu)),
    ("Quit", |_| true, |_, _| Ok(Next::Quit)),
];

pub fn show(game: &mut Game, ui: &mut Ui, app: &mut App) -> Result<Next> {
    let entries: Vec<&Entry> = ENTRIES.iter().filter(|(_, offered, _)| offered(game)).collect();
    let labels: Vec<&str> = entries.iter().map(|&&(label, ..)| label).collect();
    let size = vec2(340.0, widgets::menu_height(labels.len()) + 90.0);
    let Some(chosen) = widgets::page(ui, "Menu", size, |ui| widgets::menu(ui, &labels)) else { return Ok(Next::Stay) };
    game.menu_open = false;
    entries[chosen].2(game, app)
}
