//! Saves and replays in the window.

mod autosaver;
mod list;
mod listings;
mod open;
mod playback;
mod replay_bar;
mod save_screen;
mod sides;
mod time_line;

pub(crate) use autosaver::Autosaver;
pub(crate) use open::{OpenScreen, load};
pub(crate) use save_screen::SaveScreen;

use crate::game::Game;
use crate::{App, Host};
use anyhow::Result;
use gravefire_base::PlayerId;
use gravefire_client::World;
use gravefire_data::{Board, FileStack};
use gravefire_protocol::Viewer;
use gravefire_scenario::Playthrough;
use gravefire_server::campaign::saved_caches;
use gravefire_server::files::*;
use gravefire_server::{About, Difficulty, Replay, Save};
use playback::Playback;

/// The name of a save's attachment that holds the camera's target.
const CAMERA: &str = "camera";
/// The name of the attachment that holds the control groups.
const GROUPS: &str = "groups";

/// A saved match, paused. In a server's save the player takes the first seat that a person had, and the computer takes
/// the other people's, unless it is a custom map, which the computer cannot play.
pub fn resume(app: &App, save: &Save, mut playthrough: Playthrough) -> Result<Game> {
    let (about, game) = (&save.summary.about, playthrough.game());
    let people = game.people();
    let is_person =
        |player: &PlayerId| game.computer(*player).is_none() && (!game.has_script() || people.contains(player));
    let player = about.player.filter(is_person).or(people.first().copied());
    let absent: Vec<PlayerId> =
        people.into_iter().filter(|&other| Some(other) != player && !game.has_script()).collect();
    absent.iter().for_each(|&other| game.seat_computer(other, Difficulty::Normal));

    let setup = game.world().setup().clone();
    let side = player.or(game.world().sides().first().map(|side| side.player)).unwrap_or_default();
    let world = World::new(setup.rules, setup.board.clone(), side);
    let watcher = game.has_script().then(|| PreloadWatcher::from_now_on(game, side));
    let caches = CacheFolder::of_user(about).ok().map(|folder| CacheWatcher::new(folder, saved_caches(game.world())));
    let mut host = Host::of_playthrough(playthrough, player.map_or(Viewer::AllSeeing, Viewer::Player));
    if let Some(watcher) = watcher {
        host = host.keeping_preloads(watcher).keeping_caches(caches);
    }
    let mut game = Game::new(app, &about.title, &art(app, about, &setup.board)?, world, host);
    // The map's path is kept even if it cannot be opened now, as on a drive that is not plugged in.
    game.autosaver = Autosaver::new(About { player, ..about.clone() }, app.warn);
    game.client.pace.paused = true;
    game.client.skip_opening_hint();
    if let Some(place) = save.attachment(CAMERA)?.filter(|&place| setup.board.terrain.contains(place)) {
        game.client.open_at(place);
    }
    game.client.restore_groups(save.attachment(GROUPS)?.unwrap_or_default());
    if !absent.is_empty() {
        game.client.say("The computer plays for those who are not here.");
    }
    Ok(game)
}

pub fn watch(app: &App, replay: Replay) -> Result<Game> {
    let (about, setup) = (replay.summary.about.clone(), replay.setup.clone());
    let playback = Playback::new(replay);
    let world = World::new(setup.rules, setup.board.clone(), playback.player());
    let mut game = Game::new(app, &about.title, &art(app, &about, &setup.board)?, world, playback);
    game.client.skip_opening_hint();
    Ok(game)
}

fn art(app: &App, about: &About, board: &Board) -> Result<FileStack> {
    let (files, warning) = about.art(&app.files, &board.terrain)?;
    if let Some(warning) = warning {
        (app.warn)(warning);
    }
    Ok(files)
}
