//! The main menu's way into the guided first game.

use crate::{App, CustomGame, Next};
use anyhow::{Context, Result};
use gravefire_server::PlayableMap;
use std::path::Path;

pub fn start(app: &mut App) -> Result<Next> {
    // By its name it is found whatever data is in use.
    let playable = PlayableMap::open(Path::new("first-game"), &app.files, app.fire)?;
    Ok(CustomGame::new(app, &playable).context("the first game has no seat for a person")?.load(false))
}
