//! A client's tickets on disk, so that it can take its seat back after it has been closed or killed.

use crate::{Text, Ticket, secret_number};
use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// A ticket's file is two names and a secret, and far shorter than this.
const MAX_BYTES: u64 = 4096;

pub struct Tickets {
    folder: PathBuf,
    /// Locked while it is in use, so that a second client on this machine does not take the first one's seat.
    held: Option<(PathBuf, File)>,
    /// The last that it was asked to keep.
    kept: Option<Ticket>,
}

/// The name that the server gave, and the one that was asked for.
pub(crate) type Names = [Text; 2];

fn read(path: &Path) -> Option<(Names, Ticket, File)> {
    let (file, mut bytes) = (File::open(path).ok()?, Vec::new());
    (&file).take(MAX_BYTES).read_to_end(&mut bytes).ok()?;
    postcard::from_bytes(&bytes).ok().map(|(names, ticket)| (names, ticket, file))
}

fn prefix(match_id: u64) -> String {
    format!("{match_id:016x}-")
}

impl Tickets {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, held: None, kept: None }
    }

    /// One that was kept for this match and name, and that no running client holds. Of several, it takes the newest of
    /// those that were given the very name.
    pub(crate) fn take(&mut self, match_id: u64, name: &Text) -> Option<Ticket> {
        let entries = fs::read_dir(&self.folder).ok()?.flatten();
        let entries = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix(match_id)));
        let candidate = |entry: fs::DirEntry| {
            let (names, ticket, file) = read(&entry.path())?;
            let closeness = names.iter().position(|own| own.to_lowercase() == name.to_lowercase())?;
            Some(((closeness, Reverse(entry.metadata().ok()?.modified().ok())), entry.path(), file, ticket))
        };
        let mut candidates: Vec<_> = entries.filter_map(candidate).collect();
        candidates.sort_by_key(|&(rank, ..)| rank);
        let (_, path, file, ticket) = candidates.into_iter().find(|(_, _, file, _)| file.try_lock().is_ok())?;
        (self.held, self.kept) = (Some((path, file)), Some(ticket));
        self.kept
    }

    /// It tries only once for each ticket.
    pub(crate) fn keep(&mut self, match_id: u64, names: &Names, ticket: Ticket) -> Result<(), String> {
        if self.kept == Some(ticket) {
            return Ok(());
        }
        self.discard();
        self.kept = Some(ticket);
        let path = self.folder.join(format!("{}{:016x}", prefix(match_id), secret_number()));
        let write = || {
            fs::create_dir_all(&self.folder)?;
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            let mut file = options.write(true).create_new(true).open(&path)?;
            file.lock()?;
            file.write_all(&postcard::to_stdvec(&(names, ticket)).map_err(io::Error::other)?)?;
            Ok(file)
        };
        let file = write().map_err(|error: io::Error| format!("{}: {error}", self.folder.display()))?;
        self.held = Some((path, file));
        Ok(())
    }

    /// For a ticket that is of no more use. One that cannot be removed does no harm.
    pub(crate) fn discard(&mut self) {
        self.kept = None;
        if let Some((path, file)) = self.held.take() {
            drop(file);
            fs::remove_file(path).ok();
        }
    }
}
