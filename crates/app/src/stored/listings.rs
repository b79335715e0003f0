//! Reads what a list says of each file, on a thread of its own and only for the rows in sight, so that a folder of
//! hundreds opens at once.

use gravefire_formats::FileError;
use gravefire_server::files::read_listing;
use gravefire_server::{Listing, StoredKind};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};

/// About a page. Rows that were scrolled past then do not hold up those in sight for long.
const MOST_WAITING: usize = 16;

type Reading = Result<Listing, FileError>;

pub struct Listings {
    /// `None` for one that has been asked for and not yet read.
    known: BTreeMap<PathBuf, Option<Reading>>,
    requests: SyncSender<PathBuf>,
    answers: Receiver<(PathBuf, Reading)>,
}

impl Listings {
    /// The thread ends when this is dropped.
    pub fn new(kind: StoredKind) -> Self {
        let ((requests, asked), (answer, answers)) = (sync_channel::<PathBuf>(MOST_WAITING), channel());
        std::thread::spawn(move || {
            asked.into_iter().try_for_each(|path| {
                let reading = read_listing(&path, kind);
                answer.send((path, reading)).ok()
            })
        });
        Self { known: BTreeMap::new(), requests, answers }
    }

    /// `None` until it has been read, which the first call asks for.
    pub fn get(&mut self, path: &Path) -> Option<&Reading> {
        self.known.extend(self.answers.try_iter().map(|(path, reading)| (path, Some(reading))));
        if !self.known.contains_key(path) && self.requests.try_send(path.to_owned()).is_ok() {
            self.known.insert(path.to_owned(), None);
        }
        self.known.get(path)?.as_ref()
    }
}
