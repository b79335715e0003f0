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

/// These give up a match that is still being played, so they ask first.
const FINAL: [&str; 3] = ["Surrender", "Main Menu", "Quit"];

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
    let chosen = match game.asking.filter(|label| labels.contains(label)) {
        None => widgets::page(ui, "Menu", size, |ui| widgets::menu(ui, &labels)),
        Some(label) => {
            let answer = widgets::page(ui, label, vec2(440.0, 190.0), |ui| {
                let answer = widgets::footer(ui, &["Back", label]);
                ui.vertical_centered(|ui| ui.label("The match is not over. Give it up?"));
                answer
            });
            game.asking = game.asking.filter(|_| answer != Some(0));
            labels.iter().position(|&listed| listed == label && answer == Some(1))
        }
    };
    let Some(&&(label, _, act)) = chosen.and_then(|chosen| entries.get(chosen)) else { return Ok(Next::Stay) };
    if game.asking.is_none() && FINAL.contains(&label) && is_contesting(game) {
        game.asking = Some(label);
        return Ok(Next::Stay);
    }
    game.client.wants_menu = false;
    act(game, app)
}
