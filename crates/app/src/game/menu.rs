//! The menu over a match.

use super::Game;
use crate::screens::SettingsScreen;
use crate::screens::results::{self, Results};
use crate::stored::{OpenScreen, SaveScreen};
use crate::{App, Next, widgets};
use anyhow::Result;
use egui::{Ui, vec2};
use gravefire_protocol::{Command, Fate};
use gravefire_server::StoredKind;

/// Its label, whether this game has it, and what it does.
type Entry = (&'static str, fn(&mut Game) -> bool, fn(&mut Game, &mut App) -> Result<Next>);

const ENTRIES: &[Entry] = &[
    ("Return to Game", |_| true, |_, _| Ok(Next::Stay)),
    (
        "Save Game",
        |game| game.feed.local_match().is_some(),
        |game, _| Ok(Next::push(SaveScreen::new(game.keeper.save(game.feed.as_mut(), &game.client)?)?)),
    ),
    ("Load Game", |game| game.feed.local_match().is_some(), |_, _| Ok(Next::push(OpenScreen::new(StoredKind::Save)?))),
    ("Settings", |_| true, |_, _| Ok(Next::push(SettingsScreen::default()))),
    ("Surrender", is_contesting, |game, _| {
        game.feed.submit(Command::Surrender);
        game.client.pace.paused = false;
        Ok(Next::Stay)
    }),
    (
        "Results",
        |game| results::verdict(&game.client.field.world).is_some(),
        |game, _| Ok(Next::push(Results::new(&game.client.field.world))),
    ),
    ("Main Menu", |_| true, |_, _| Ok(Next::MainMenu)),
    ("Quit", |_| true, |_, _| Ok(Next::Quit)),
];

fn is_contesting(game: &mut Game) -> bool {
    let world = &game.client.field.world;
    game.feed.takes_commands()
        && world.view().fog.is_some()
        && world.view().side(world.player).is_some_and(|side| side.fate == Fate::Playing)
}

pub fn show(game: &mut Game, ui: &mut Ui, app: &mut App) -> Result<Next> {
    let entries: Vec<&Entry> = ENTRIES.iter().filter(|(_, offered, _)| offered(game)).collect();
    let labels: Vec<&str> = entries.iter().map(|&&(label, ..)| label).collect();
    let size = vec2(340.0, widgets::menu_height(labels.len()) + 90.0);
    let Some(chosen) = widgets::page(ui, "Menu", size, |ui| widgets::menu(ui, &labels)) else { return Ok(Next::Stay) };
    game.client.wants_menu = false;
    entries[chosen].2(game, app)
}
