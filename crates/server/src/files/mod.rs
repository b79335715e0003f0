//! Saves, replays, maps and scripts' files on disk. `use files::*` gives the match's own types their methods that take a path.

mod art;
mod cache_folder;
mod claim;
pub(crate) mod directory;
mod map_folder;
mod preload_folder;
#[cfg(test)]
mod tests;

pub use art::MapOnDisk;
pub(crate) use art::is_local_map;
pub use cache_folder::{CacheFolder, CacheWatcher};
pub use claim::ClaimedFile;
pub(crate) use claim::remove_leftovers;
pub use map_folder::{MapFolder, offer_of};
pub use preload_folder::{PreloadFolder, PreloadWatcher};

use crate::{About, Listing, Match, Replay, Save, StoredKind};
use gravefire_formats::FileError;
use gravefire_match::format::FormatError;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// A folder in the platform's place for this user's data. It may not exist yet.
pub(crate) fn user_folder(name: &str) -> Result<PathBuf, FileError> {
    let folders = directories::ProjectDirs::from("", "", "gravefire");
    let folders = folders.ok_or_else(|| FileError::new(name, "this user has no home folder to keep them in"))?;
    Ok(folders.data_dir().join(name))
}

/// A file in `folder` that holds all of `bytes` and has no name of its own yet.
fn draft_in(folder: &Path, bytes: &[u8]) -> std::io::Result<tempfile::NamedTempFile> {
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    Ok(draft)
}

/// Opening a pipe would wait for ever.
fn open_plain(path: &Path) -> Result<File, FileError> {
    let open = || match std::fs::metadata(path)?.is_file() {
        true => Ok(File::open(path)?),
        false => Err(FormatError::Refused("not a plain file".into())),
    };
    open().map_err(|error| error.of(path.display()))
}

pub trait KindOfFile: Sized {
    /// By a file's first bytes if they tell, and otherwise by its name, so that a damaged one is reported as such.
    fn of(path: &Path) -> Option<Self>;
}

impl KindOfFile for StoredKind {
    fn of(path: &Path) -> Option<Self> {
        let mut start = [0; 8];
        // A failure to read is met again, and reported, by whoever opens it next.
        _ = open_plain(path).map(|mut file| file.read_exact(&mut start));
        let is_named = |kind: &Self| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(kind.extension()));
        Self::ALL.into_iter().find(|kind| *kind.magic() == start).or_else(|| Self::ALL.into_iter().find(is_named))
    }
}

pub fn read_listing(path: &Path, kind: StoredKind) -> Result<Listing, FileError> {
    Listing::from_reader(open_plain(path)?, kind).map_err(|error| error.of(path.display()))
}

pub trait SaveFile: Sized {
    /// Checks the format and every checksum. [`Save::resume`] checks what the blocks hold.
    fn read(path: &Path) -> Result<Self, FileError>;

    /// Whenever the program or the machine stops, `path` holds either what it held before or the whole of this save.
    /// Only its owner may read the file, since a server's save holds the keys to its seats. It fails while a
    /// server has the file.
    fn write(&self, path: &Path) -> Result<(), FileError>;
}

impl SaveFile for Save {
    fn read(path: &Path) -> Result<Self, FileError> {
        Self::from_reader(open_plain(path)?, &path.display().to_string())
    }

    fn write(&self, path: &Path) -> Result<(), FileError> {
        let claimed = ClaimedFile::claim(path)?;
        remove_leftovers(&path.with_file_name("."));
        claimed.write_save(self)
    }
}

pub trait ReplayFile: Sized {
    fn open(path: &Path) -> Result<Self, FileError>;
}

impl ReplayFile for Replay {
    fn open(path: &Path) -> Result<Self, FileError> {
        Self::from_reader(open_plain(path)?, &path.display().to_string())
    }
}

pub trait RecordToFile {
    /// Records every tick from now on, in place of any replay at `path` that is not still being recorded.
    fn record(&mut self, path: &Path, about: &About) -> Result<(), FileError>;
}

impl RecordToFile for Match {
    fn record(&mut self, path: &Path, about: &About) -> Result<(), FileError> {
        self.finish_recording()?;
        // A pipe or a device has no folder of ours to hold a lock.
        if path.metadata().is_ok_and(|file| !file.is_file()) {
            return start_replay(self, path, about, |file| file);
        }
        ClaimedFile::claim(path)?.record(self, about)
    }
}

fn start_replay<W: Write + Send + Sync + 'static>(
    game: &mut Match,
    path: &Path,
    about: &About,
    writer: impl FnOnce(File) -> W,
) -> Result<(), FileError> {
    let create = || -> Result<Box<dyn Write + Send + Sync>, FormatError> {
        if path.metadata().is_ok_and(|old| old.len() > 0) && StoredKind::of(path) != Some(StoredKind::Replay) {
            return Err(FormatError::Refused("it exists and is not a replay, so it is not replaced".into()));
        }
        Ok(Box::new(writer(File::create(path)?)))
    };
    game.record_to(&path.display().to_string(), create, about)
}
