//! The places that a map can be: a file or a folder, on disk or inside the game's data.

use super::Map;
use crate::FileStack;
use crate::install::Install;
use gravefire_formats::archive::Archive;
use gravefire_formats::source::Folder;
use gravefire_formats::{File, FileError, FileSource, GamePath};
use std::path::Path;
use std::sync::Arc;

const MAPS_FOLDER: &str = r"maps\";

impl Map {
    /// A `.w3m` or `.w3x` file, or a folder with a map's files in it.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        if path.is_dir() { Self::from_files(Folder::open(path)?) } else { Self::from_archive(Archive::open(path)?) }
    }

    /// The map at `path` on disk or else, as with the starter's `Maps\...`, in the game's data.
    pub fn find(path: &Path, game: &FileStack) -> Result<Self, FileError> {
        if !path.exists()
            && let Some(map) = Self::in_game_data(&GamePath::new(&path.to_string_lossy()), game)?
        {
            return Ok(map);
        }
        Self::open(path)
    }

    /// One of [`maps_in`].
    pub fn in_game_data(path: &GamePath, game: &FileStack) -> Result<Option<Self>, FileError> {
        for layer in game.layers().iter().rev() {
            let folder =
                Subfolder { name: format!("{}: {path}", layer.name()), source: layer.clone(), path: path.clone() };
            if folder.read(&"war3map.w3i".into())?.is_some() {
                return Self::from_files(folder).map(Some);
            }
            if let Some(file) = layer.read(path)? {
                return Self::from_archive(Archive::from_file(file)?).map(Some);
            }
        }
        Ok(None)
    }

    /// A source whose root holds a map's files.
    pub fn from_files(files: impl FileSource + 'static) -> Result<Self, FileError> {
        Self::new(Arc::new(Install::of_map(Box::new(files))), false)
    }

    fn from_archive(archive: Archive) -> Result<Self, FileError> {
        let is_truncated = archive.is_cut_short();
        Self::new(Arc::new(Install::of_map(Box::new(archive))), is_truncated)
    }
}

/// Whether `path` is meant as a map, sound or not, and not as game data.
pub fn is_map(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let parts = ["war3map.w3i", "war3map.w3e"].map(GamePath::new);
    if path.is_dir() {
        Folder::open(path).is_ok_and(|folder| parts.iter().any(|part| folder.locate(part).is_some()))
    } else {
        ["w3m", "w3x", "w3n"].contains(&extension.as_str())
            || Archive::open(path).is_ok_and(|archive| archive.contains(&parts[0]))
    }
}

/// The map files and map folders under `Maps\` in the game's data, in order of path.
pub fn maps_in(game: &FileStack) -> Vec<GamePath> {
    let map = |path: GamePath| match path.extension() {
        Some("w3m" | "w3x") => Some(path),
        Some("w3i") => path.as_str().rsplit_once('\\').map(|(folder, _)| GamePath::new(folder)),
        _ => None,
    };
    game.list().into_iter().filter(|path| path.key().starts_with(MAPS_FOLDER)).filter_map(map).collect()
}

struct Subfolder {
    name: String,
    source: Arc<dyn FileSource>,
    path: GamePath,
}

impl FileSource for Subfolder {
    fn name(&self) -> &str {
        &self.name
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        self.source.read(&GamePath::new(&format!(r"{}\{path}", self.path)))
    }

    fn list(&self) -> Vec<GamePath> {
        self.source.list().iter().filter_map(|path| path.inside(&self.path)).collect()
    }
}
