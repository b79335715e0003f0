//! What a server writes to disk as it goes: one save, kept up to date, and a replay.

use crate::files::*;
use crate::{About, Match, Save, SaveDirectory, StoredKind};
use gravefire_base::PlayerId;
use gravefire_formats::FileError;
use gravefire_net::{Text, Ticket};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

const ATTACHMENT: &str = "seats";

/// A server's part of a save. It is a stored format.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Seats {
    pub match_id: u64,
    pub map: Text,
    pub taken: Vec<TakenSeat>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct TakenSeat {
    pub player: PlayerId,
    pub name: Text,
    pub ticket: Ticket,
}

impl Seats {
    pub fn in_save(save: &Save) -> Result<Option<Self>, FileError> {
        save.attachment(ATTACHMENT)
    }
}

pub struct Autosaver {
    about: About,
    saves: SaveDirectory,
    replays: SaveDirectory,
    /// Chosen at the first save, so that two servers in one folder do not choose the same.
    save_path: Option<PathBuf>,
    period: Duration,
    until_next: Duration,
    is_recording: bool,
    /// It gives whether the save was written.
    writer: Option<JoinHandle<bool>>,
    is_failing: bool,
}

impl Autosaver {
    pub const DEFAULT_PERIOD: Duration = Duration::from_secs(30);

    /// With no `folder`, it uses the user's own for saves and for replays. It fails now if it could not write there.
    pub fn new(about: About, folder: Option<&Path>, period: Duration) -> Result<Self, FileError> {
        let directory = |kind| {
            let directory = folder
                .map_or_else(|| SaveDirectory::of_user(kind), |folder| Ok(SaveDirectory::in_folder(folder, kind)))?;
            let trial =
                std::fs::create_dir_all(directory.folder()).and_then(|()| tempfile::tempfile_in(directory.folder()));
            trial.map_err(|error| {
                FileError::new(directory.folder().display(), format!("cannot write there: {error}"))
            })?;
            Ok::<_, FileError>(directory)
        };
        let (saves, replays) = (directory(StoredKind::Save)?, directory(StoredKind::Replay)?);
        let (until_next, (is_recording, is_failing)) = (Duration::ZERO, Default::default());
        Ok(Self { about, saves, replays, save_path: None, period, until_next, is_recording, writer: None, is_failing })
    }

    /// A server's own save is kept up to date where it is. Any other is left as it was.
    pub fn continuing(mut self, save: &Save, path: &Path) -> Self {
        self.save_path = save.attachment_names().any(|name| name == ATTACHMENT).then(|| path.to_owned());
        self
    }

    /// A match that is not being played is saved only once.
    pub(super) fn is_due_after(&mut self, played: Option<Duration>) -> bool {
        let Some(elapsed) = played else { return !self.is_recording };
        self.until_next = self.until_next.saturating_sub(elapsed);
        self.until_next.is_zero() && self.writer.is_none()
    }

    /// Collects a save that has ended. True if that failed, and the one before it did not.
    pub(super) fn has_begun_to_fail(&mut self) -> bool {
        let was_failing = self.is_failing;
        if self.writer.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait();
        }
        self.is_failing && !was_failing
    }

    /// Saves on another thread. A failure is logged, and the match goes on.
    pub(super) fn save_in_background(&mut self, game: &mut Match, seats: Seats) {
        self.until_next = self.period;
        if !std::mem::replace(&mut self.is_recording, true) {
            let start = |path: PathBuf| game.record(&path, &self.about).map(|()| path);
            match self.replays.new_path(&self.about.title).and_then(start) {
                Ok(path) => tracing::info!(event = "recording", path = %path.display()),
                Err(error) => tracing::error!(event = "unrecorded", %error),
            }
        }
        game.forget_log();
        let (path, game, about) = (self.save_path(), game.clone(), self.about.clone());
        self.writer = Some(std::thread::spawn(move || {
            let written = path.and_then(|path| write(&game, &about, &seats, &path));
            written.inspect_err(|error| tracing::error!(event = "unsaved", %error)).is_ok()
        }));
    }

    /// Saves now, and ends the replay.
    pub(super) fn finish(&mut self, game: &mut Match, seats: Seats) -> Result<(), FileError> {
        self.wait();
        let saved = self.save_path().and_then(|path| write(game, &self.about, &seats, &path));
        saved.and(game.finish_recording())
    }

    pub(super) fn wait(&mut self) {
        let Some(written) = self.writer.take().map(JoinHandle::join) else { return };
        if written.is_err() {
            tracing::error!(event = "unsaved", error = "the thread that saves has failed");
        }
        self.is_failing = !written.unwrap_or(false);
    }

    fn save_path(&mut self) -> Result<PathBuf, FileError> {
        let path = self.save_path.take().map_or_else(|| self.saves.new_path(&self.about.title), Ok)?;
        Ok(self.save_path.insert(path).clone())
    }
}

fn write(game: &Match, about: &About, seats: &Seats, path: &Path) -> Result<(), FileError> {
    let mut save = game.save(about)?;
    save.attach(ATTACHMENT, seats);
    save.write(path)?;
    tracing::info!(event = "saved", path = %path.display(), seconds = game.world().time().seconds());
    Ok(())
}
