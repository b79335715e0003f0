//! The sole right to write one save or replay, among all the Gravefire programs that share its folder.
//!
//! The lock is on a hidden file beside it, because a save is replaced by another file each time, and because a lock on
//! Windows would keep readers out too. The system drops the lock however its holder ends.

use super::start_replay;
use crate::{About, Match, Save};
use gravefire_formats::FileError;
use same_file::Handle;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const LOCK_PREFIX: &str = ".gravefire-lock-";
/// A save that is being written, before it takes its name.
const DRAFT_PREFIX: &str = ".saving-";
/// The letters and digits after either prefix, which stand for the file's name. That may be too long to add to.
const KEY_LENGTH: usize = 8;
/// Another program may hold the lock for just one save, or to tidy up.
const RETRIES: u32 = 50;
const RETRY_PERIOD: Duration = Duration::from_millis(10);

pub struct ClaimedFile {
    /// As it was given.
    path: PathBuf,
    /// With its links followed.
    target: PathBuf,
    lock: Lock,
}

impl ClaimedFile {
    /// The file need not exist. It fails if another program keeps it claimed.
    pub fn claim(path: &Path) -> Result<Self, FileError> {
        for _ in 0..RETRIES {
            match Self::try_claim(path)? {
                Some(claimed) => return Ok(claimed),
                None => std::thread::sleep(RETRY_PERIOD),
            }
        }
        Err(FileError::new(path.display(), "another Gravefire is writing it; stop that one first, or use another file"))
    }

    pub(super) fn try_claim(path: &Path) -> Result<Option<Self>, FileError> {
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Some file systems ignore letter case.
        let name = target.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let key = format!("{:0KEY_LENGTH$x}", xxhash_rust::xxh3::xxh3_64(name.as_bytes()) as u32);
        let lock = fs::create_dir_all(folder).and_then(|()| Lock::try_take(folder, &key));
        let lock = lock.map_err(|error| FileError::new(path.display(), error))?;
        Ok(lock.map(|lock| Self { path: path.to_owned(), target, lock }))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// As [`super::SaveFile::write`].
    pub fn write_save(&self, save: &Save) -> Result<(), FileError> {
        save.to_bytes().and_then(|bytes| Ok(self.replace(&bytes)?)).map_err(|error| error.of(self.path.display()))
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let Lock { folder, key, .. } = &self.lock;
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).suffix(key).rand_bytes(0).tempfile_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.target)?;
        // This makes the new name outlast a power cut. Not every system can open a folder, and the save is whole anyway.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Records every tick from now on. The claim lasts until the recording ends.
    pub fn record(self, game: &mut Match, about: &About) -> Result<(), FileError> {
        start_replay(game, &self.path.clone(), about, |file| ClaimedWriter { file, _claim: self })
    }
}

struct ClaimedWriter {
    file: File,
    _claim: ClaimedFile,
}

impl Write for ClaimedWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Removes the locks and half-written saves that killed programs have left. What cannot be removed does no harm.
pub(crate) fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let key = [LOCK_PREFIX, DRAFT_PREFIX].into_iter().find_map(|prefix| name.to_str()?.strip_prefix(prefix));
        if let Some(key) = key.filter(|key| key.len() <= KEY_LENGTH && key.bytes().all(|it| it.is_ascii_alphanumeric()))
        {
            _ = Lock::try_take(folder, key);
        }
    }
}

/// Taking it removes any draft of an earlier holder, and dropping it removes its own file.
struct Lock {
    folder: PathBuf,
    key: String,
    _file: Handle,
}

impl Lock {
    fn try_take(folder: &Path, key: &str) -> io::Result<Option<Self>> {
        let path = folder.join(format!("{LOCK_PREFIX}{key}"));
        // Another user's lock can be opened only to read, which is enough.
        let file = File::options().read(true).append(true).create(true).open(&path);
        let file = file.or_else(|error| File::open(&path).map_err(|_| error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(io::Error::other(format!("cannot lock it: {error}"))),
            Ok(()) => {}
        }
        // Its last holder may have removed the file since it was opened here, and a lock on that keeps nobody out.
        let file = Handle::from_file(file)?;
        if !Handle::from_path(&path).is_ok_and(|present| present == file) {
            return Ok(None);
        }
        _ = fs::remove_file(folder.join(format!("{DRAFT_PREFIX}{key}")));
        Ok(Some(Self { folder: folder.to_owned(), key: key.to_owned(), _file: file }))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(self.folder.join(format!("{LOCK_PREFIX}{}", self.key)));
    }
}
