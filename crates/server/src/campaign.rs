//! The way from one level of a campaign to the next.

use crate::files::is_local_map;
use crate::{About, LoadError, PlayableMap};
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_data::map::maps_in;
use gravefire_formats::GamePath;
use gravefire_formats::text::printable;
use std::path::{Path, PathBuf};

pub use gravefire_natives::{SavedCache, saved_caches};

#[derive(Debug, thiserror::Error)]
pub enum NextLevelError {
    #[error("The next level, {name}, is not found. Put its map in {folder}.")]
    Missing { name: String, folder: String },
    #[error("The next level, {0}, has no script of its own to start it.")]
    NotCustom(String),
    #[error("The next level cannot be opened: {0}")]
    Unusable(#[from] LoadError),
}

/// The map that the script of the match `from` calls `name`, with its script known to compile.
pub fn open_next_level(
    name: &str,
    from: &About,
    files: &FileStack,
    fire: FireMode,
) -> Result<PlayableMap, NextLevelError> {
    let folder = from.map.as_deref().filter(|map| is_local_map(map)).and_then(|map| Path::new(map).parent());
    let path = find_level(name, folder, files).ok_or_else(|| NextLevelError::Missing {
        name: printable(name),
        folder: folder.map_or("the game's Maps folder".into(), |folder| printable(&folder.to_string_lossy())),
    })?;
    let playable = PlayableMap::open(&path, files, fire)?;
    let custom = playable.custom.as_ref().ok_or_else(|| NextLevelError::NotCustom(printable(name)))?;
    custom.compile().map_err(LoadError::from)?;
    Ok(playable)
}

/// In `folder` by its file's name, or else among the game's maps. The name is only compared, and never used as a path.
fn find_level(name: &str, folder: Option<&Path>, files: &FileStack) -> Option<PathBuf> {
    let wanted = GamePath::new(name);
    let wanted_file = level_key(wanted.file_name())?;
    let is_namesake = |file: &str| level_key(file).as_ref() == Some(&wanted_file);
    let entries = folder.and_then(|folder| std::fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let beside = entries.filter(|entry| is_namesake(&entry.file_name().to_string_lossy())).map(|entry| entry.path());
    beside.min().or_else(|| {
        let namesakes = maps_in(files).into_iter().filter(|path| is_namesake(path.file_name()));
        namesakes.min_by_key(|path| level_key(path.key()) != level_key(wanted.key())).map(|path| path.as_str().into())
    })
}

/// Saving a level in a later editor turns `.w3m` into `.w3x`, while the level before still names the old file.
fn level_key(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    name.strip_suffix(".w3m").or(name.strip_suffix(".w3x")).map(str::to_owned)
}
