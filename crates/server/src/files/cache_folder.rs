//! The game caches that a campaign's levels leave with a user. They share the limits and the escaped names of preload files.

use super::PreloadFolder;
use super::preload_folder::LONGEST_FOLDER_NAME;
use crate::{About, Match};
use gravefire_formats::text::printable;
use gravefire_formats::{FileError, GamePath};
use gravefire_natives::{Preloads, SavedCache, saved_caches};
use gravefire_net::ScriptFile;
use std::io::Cursor;
use std::path::Path;

/// A file is this, and then a [`SavedCache`] as CBOR with named fields. The last byte is the format's version.
const OPENING: &[u8] = b"GRAVCACH\x01";

/// One user's caches for one campaign.
#[derive(Debug, Clone)]
pub struct CacheFolder(PreloadFolder);

impl CacheFolder {
    /// In `caches`, beside this user's saves.
    pub fn of_user(level: &About) -> Result<Self, FileError> {
        Ok(Self::within(&super::user_folder("caches")?, level))
    }

    /// A campaign is the maps of one folder. Only its name counts, so that it can be moved. Those in the game's data are
    /// one campaign.
    pub fn within(parent: &Path, level: &About) -> Self {
        let name = level.map.as_deref().map_or("game".to_owned(), |map| {
            let map = GamePath::new(map.trim_end_matches(['/', '\\']));
            let letters = map.key().rsplit('\\').nth(1).unwrap_or_default().chars().filter(|it| it.is_alphanumeric());
            format!("folder-{}", letters.take(LONGEST_FOLDER_NAME).collect::<String>())
        });
        Self(PreloadFolder::at(parent.join(name), ".gfcache"))
    }

    /// The caches, and an error for each file that is left out because it is none.
    pub fn read(&self) -> (Vec<SavedCache>, Vec<FileError>) {
        let (mut caches, mut faults) = (Vec::new(), Vec::new());
        for ScriptFile { name, bytes } in self.0.read() {
            match bytes.strip_prefix(OPENING).and_then(|rest| ciborium::from_reader(rest).ok()) {
                Some(cache) => caches.push(cache),
                None => faults.push(self.fault(&name, "is damaged or from a later release, so it starts empty")),
            }
        }
        (caches, faults)
    }

    pub fn write(&self, cache: &SavedCache) -> Result<(), FileError> {
        // A buffer that cannot grow ends the work on a huge cache early.
        let (name, mut buffer) = (cache.name(), vec![0; Preloads::MAX_FILE_BYTES - OPENING.len()]);
        let mut cursor = Cursor::new(&mut buffer[..]);
        ciborium::into_writer(cache, &mut cursor).map_err(|_| self.fault(&name, "is over 1 MiB, so it is not kept"))?;
        let length = cursor.position() as usize;
        self.0.write(&[ScriptFile { name, bytes: [OPENING, &buffer[..length]].concat() }])
    }

    fn fault(&self, name: &str, what: &str) -> FileError {
        FileError::new(self.0.path().display(), format!("the game cache `{}` {what}", printable(name)))
    }
}

/// Keeps each cache that a script saves.
#[derive(Debug, Clone)]
pub struct CacheWatcher {
    folder: CacheFolder,
    known: Vec<SavedCache>,
}

impl CacheWatcher {
    /// `known` are those that the match has already. They are not written, so an old save never replaces a newer cache.
    pub fn new(folder: CacheFolder, known: Vec<SavedCache>) -> Self {
        Self { folder, known }
    }

    /// An error tells of the first that is not kept, and the others still are.
    pub fn write_changed(&mut self, game: &Match) -> Result<(), FileError> {
        let before = std::mem::replace(&mut self.known, saved_caches(game.world()));
        let changed = self.known.iter().filter(|cache| !before.contains(cache));
        let results: Vec<_> = changed.map(|cache| self.folder.write(cache)).collect();
        results.into_iter().collect()
    }
}
