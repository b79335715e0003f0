//! Saves and replays on disk. `use files::*` gives the match's own types their methods that take a path.

mod art;
pub(crate) mod directory;
#[cfg(test)]
mod tests;

pub use art::MapOnDisk;

use crate::{About, Match, Replay, Save, StoredKind, Summary};
use gravefire_base::Millis;
use gravefire_formats::FileError;
use gravefire_match::format::FormatError;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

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

/// A file's summary, and the game time that the file reaches.
pub fn read_summary(path: &Path, kind: StoredKind) -> Result<(Summary, Millis), FileError> {
    Summary::from_reader(open_plain(path)?, kind).map_err(|error| error.of(path.display()))
}

pub trait SaveFile: Sized {
    /// Checks the format and every checksum. [`Save::resume`] checks what the blocks hold.
    fn read(path: &Path) -> Result<Self, FileError>;

    /// Whenever the program or the machine stops, `path` holds either what it held before or the whole of this save.
    /// Only its owner may read the file, since a server's save holds the keys to its seats.
    fn write(&self, path: &Path) -> Result<(), FileError>;
}

impl SaveFile for Save {
    fn read(path: &Path) -> Result<Self, FileError> {
        Self::from_reader(open_plain(path)?, &path.display().to_string())
    }

    fn write(&self, path: &Path) -> Result<(), FileError> {
        self.to_bytes().and_then(|bytes| Ok(replace_file(path, &bytes)?)).map_err(|error| error.of(path.display()))
    }
}

fn replace_file(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(".saving-").tempfile_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // This makes the new name outlast a power cut. Not every system can open a folder, and the save is whole anyway.
    _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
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
    /// Records every tick from now on, in place of any replay at `path`.
    fn record(&mut self, path: &Path, about: &About) -> Result<(), FileError>;
}

impl RecordToFile for Match {
    fn record(&mut self, path: &Path, about: &About) -> Result<(), FileError> {
        let create = || -> Result<Box<dyn Write + Send + Sync>, FormatError> {
            if path.metadata().is_ok_and(|old| old.len() > 0) && StoredKind::of(path) != Some(StoredKind::Replay) {
                return Err(FormatError::Refused("it exists and is not a replay, so it is not replaced".into()));
            }
            path.parent().map(std::fs::create_dir_all).transpose()?;
            Ok(Box::new(File::create(path)?))
        };
        self.record_to(&path.display().to_string(), create, about)
    }
}
