//! The way from a stored match back to its map's art.

use crate::About;
use gravefire_base::PlayerId;
use gravefire_data::map::{Map, is_map, maps_in};
use gravefire_data::{FileStack, Terrain};
use gravefire_formats::{FileError, GamePath};
use std::path::Path;

pub trait MapOnDisk {
    /// `files` are those of the match, with any map's on top.
    fn new(title: &str, files: &FileStack, player: Option<PlayerId>) -> Self;

    /// The files to draw the match with. If the map is gone, they lack only its own art, and a warning says so.
    fn art(&self, game: &FileStack, terrain: &Terrain) -> Result<(FileStack, Option<String>), FileError>;
}

impl MapOnDisk for About {
    fn new(title: &str, files: &FileStack, player: Option<PlayerId>) -> Self {
        let top = files.layers().last().map(|layer| Path::new(layer.name()));
        let map = top.filter(|path| path.exists() && is_map(path)).and_then(|path| std::path::absolute(path).ok());
        Self { title: title.to_owned(), map: map.map(|path| path.display().to_string()), player }
    }

    fn art(&self, game: &FileStack, terrain: &Terrain) -> Result<(FileStack, Option<String>), FileError> {
        let tileset = u8::try_from(terrain.tileset).unwrap_or_default();
        match self.map.as_deref().map(|place| find_map(place, game)) {
            Some(Ok(map)) => Ok((map.laid_over(game, tileset)?, None)),
            lost => {
                let warning = lost.and_then(Result::err).map(|error| format!("the map's own art is left out: {error}"));
                Ok((game.for_tileset(tileset, false)?, warning))
            }
        }
    }
}

/// For a place that a stored match names. A file from a stranger must not make this machine call on another.
pub(crate) fn is_local_map(place: &str) -> bool {
    let is_remote = place.bytes().take(2).all(|byte| b"\\/".contains(&byte)) || place.contains('?');
    !is_remote && is_map(Path::new(place)) && Path::new(place).exists()
}

/// Where it was, or else under the same file name among the game's maps.
fn find_map(place: &str, game: &FileStack) -> Result<Map, FileError> {
    let name = GamePath::new(GamePath::new(place).file_name());
    if is_local_map(place) {
        return Map::open(Path::new(place));
    }
    let namesake = maps_in(game).into_iter().find(|path| GamePath::new(path.file_name()) == name);
    let found = namesake.map(|path| Map::in_game_data(&path, game)).transpose()?.flatten();
    found.ok_or_else(|| FileError::new(place, "the map is neither there nor among the game's maps"))
}
