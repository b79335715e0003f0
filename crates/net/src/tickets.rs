//! A client's tickets on disk, so that it can take its seat back after it has been closed or killed.

use crate::{Text, Ticket, secret_number};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

/// A ticket's file is a name and a secret, and far shorter than this.
const MOST_BYTES: u64 = 4096;

pub struct Tickets {
    folder: PathBuf,
    /// Locked while it is in use, so that a second client on this machine does not take the first one's seat.
    held: Option<(PathBuf, File)>,
}

fn prefix(match_id: u64) -> String {
    format!("{match_id:016x}-")
}

impl Tickets {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, held: None }
    }

    /// One that was kept for this match and name, and that no running client holds.
    pub(crate) fn take(&mut self, match_id: u64, name: &Text) -> Option<Ticket> {
        let entries = fs::read_dir(&self.folder).ok()?.flatten();
        entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix(match_id))).find_map(|entry| {
            let (file, mut bytes) = (File::open(entry.path()).ok()?, Vec::new());
            file.try_lock().ok()?;
            (&file).take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
            let (owner, ticket): (Text, Ticket) = postcard::from_bytes(&bytes).ok()?;
            (owner.to_lowercase() == name.to_lowercase()).then(|| {
                self.held = Some((entry.path(), file));
                ticket
            })
        })
    }

    pub(crate) fn keep(&mut self, match_id: u64, name: &Text, ticket: Ticket) -> Result<(), String> {
        self.discard();
        let path = self.folder.join(format!("{}{:016x}", prefix(match_id), secret_number()));
        let write = || {
            fs::create_dir_all(&self.folder)?;
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            let mut file = options.write(true).create_new(true).open(&path)?;
            file.lock()?;
            file.write_all(&postcard::to_stdvec(&(name, ticket)).map_err(io::Error::other)?)?;
            Ok(file)
        };
        let file = write().map_err(|error: io::Error| format!("{}: {error}", self.folder.display()))?;
        self.held = Some((path, file));
        Ok(())
    }

    /// For a ticket that is of no more use. One that cannot be removed does no harm.
    pub(crate) fn discard(&mut self) {
        if let Some((path, file)) = self.held.take() {
            drop(file);
            fs::remove_file(path).ok();
        }
    }
}
