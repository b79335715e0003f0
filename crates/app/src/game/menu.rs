//! The menu over a match.

use super::{Game, Restart};
use crate::screens::SettingsScreen;
use crate::screens::results;
use crate::stored::{OpenScreen, SaveScreen};
use crate::{App, Next, widgets};
use anyhow::Result;
use egui::{Ui, vec2};
use gravefire_protocol::{Command, Fate};
use gravefire_server::StoredKind;

/// Its label, whether this game has it, and what it does.
type MenuItem = (&'static str, fn(&mut Game) -> bool, fn(&mut Game, &mut App) -> Result<Next>);

const RESTART: &str = "Restart";
pub const QUIT: &str = "Quit";
pub const MAIN_MENU: &str = "Main Menu";

const ITEMS: &[MenuItem] = &[
    ("Return to Game", |_| true, |_, _| Ok(Next::Stay)),
    (
        "Save Game",
        |game| game.feed.local_match().is_some(),
        |game, _| Ok(Next::push(SaveScreen::new(game.autosaver.save(game.feed.as_mut(), &game.client)?)?)),
    ),
    ("Load Game", |game| game.feed.local_match().is_some(), |_, _| Ok(Next::push(OpenScreen::new(StoredKind::Save)?))),
    ("Settings", |_| true, |_, _| Ok(Next::push(SettingsScreen::default()))),
    (RESTART, |game| game.restart.is_some(), |game, _| Ok(game.restart.clone().map_or(Next::Stay, Restart::load))),
    ("Surrender", is_still_playing, |game, _| {
        game.feed.submit(Command::Surrender);
        game.client.pace.paused = false;
        Ok(Next::Stay)
    }),
    ("Results", |game| results::verdict(&game.client.field.world).is_some(), |game, _| Ok(game.results())),
    (MAIN_MENU, |_| true, |_, _| Ok(Next::MainMenu)),
    (QUIT, |_| true, |_, _| Ok(Next::Quit)),
];

pub(super) const GIVE_UP: &str = "The match is not over. Give it up?";

/// What an entry asks before it acts.
fn question(game: &mut Game, label: &str) -> Option<&'static str> {
    let is_still_playing = is_still_playing(game);
    match label {
        "Surrender" => Some(GIVE_UP),
        RESTART if results::verdict(&game.client.field.world).is_none() => {
            Some("Give this match up, and start it afresh?")
        }
        MAIN_MENU | QUIT => game.feed.question_on_leaving(is_still_playing),
        _ => None,
    }
}

fn is_still_playing(game: &mut Game) -> bool {
    let world = &game.client.field.world;
    game.feed.takes_commands()
        && world.view().fog.is_some()
        && world.view().side(world.player).is_some_and(|side| side.fate == Fate::Playing)
}

/// Asks the player to confirm an item that needs it and is not yet confirmed. Returns whether it asked.
pub fn ask_first(game: &mut Game, label: &'static str) -> bool {
    let asks = game.asking != Some(label) && question(game, label).is_some();
    if asks {
        (game.asking, game.client.wants_menu) = (Some(label), true);
    }
    asks
}

pub fn show(game: &mut Game, ui: &mut Ui, app: &mut App) -> Result<Next> {
    let entries: Vec<&MenuItem> = ITEMS.iter().filter(|(_, offered, _)| offered(game)).collect();
    let labels: Vec<&str> = entries.iter().map(|&&(label, ..)| label).collect();
    let size = vec2(340.0, widgets::menu_height(labels.len()) + 90.0);
    let chosen = match game.asking.filter(|it| labels.contains(it)).and_then(|it| Some((it, question(game, it)?))) {
        None => widgets::page(ui, "Menu", size, |ui| widgets::menu(ui, &labels)),
        Some((label, question)) => {
            let answer = widgets::confirm(ui, question, label);
            game.asking = game.asking.filter(|_| answer != Some(false));
            labels.iter().position(|&listed| listed == label && answer == Some(true))
        }
    };
    let Some(&&(label, _, act)) = chosen.and_then(|chosen| entries.get(chosen)) else { return Ok(Next::Stay) };
    if ask_first(game, label) {
        return Ok(Next::Stay);
    }
    game.client.wants_menu = false;
    act(game, app)
}
