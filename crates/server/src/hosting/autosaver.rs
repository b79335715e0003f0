//! What a server writes to disk as it goes: one save, kept up to date, and a replay.

use super::saved_seats::Seats;
use crate::files::*;
use crate::{About, Match, Save, SaveDirectory, StoredKind};
use gravefire_formats::FileError;
use std::path::Path;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

pub struct Autosaver {
    about: About,
    saves: SaveDirectory,
    replays: SaveDirectory,
    /// Claimed at the first save.
    save_file: Option<Arc<ClaimedFile>>,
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
            remove_leftovers(directory.folder());
            Ok::<_, FileError>(directory)
        };
        let (saves, replays) = (directory(StoredKind::Save)?, directory(StoredKind::Replay)?);
        let (until_next, (is_recording, is_failing)) = (Duration::ZERO, Default::default());
        Ok(Self { about, saves, replays, save_file: None, period, until_next, is_recording, writer: None, is_failing })
    }

    /// Reads a save to resume. A server's own is claimed, and kept up to date where it is. Any other is left as it was.
    pub fn resuming(path: &Path, folder: Option<&Path>, period: Duration) -> Result<(Save, Self), FileError> {
        let (mut save, mut save_file) = (Save::read(path)?, None);
        if Seats::in_save(&save)?.is_some() {
            save_file = Some(Arc::new(ClaimedFile::claim(path)?));
            // The server that had it may have saved once more before it let go.
            save = Save::read(path)?;
            remove_leftovers(&path.with_file_name("."));
        }
        let autosaver = Self { save_file, ..Self::new(save.summary.about.clone(), folder, period)? };
        Ok((save, autosaver))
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
            let start = |file: ClaimedFile| {
                let path = file.path().to_owned();
                file.record(game, &self.about).map(|()| path)
            };
            match self.replays.claim_new(&self.about.title).and_then(start) {
                Ok(path) => tracing::info!(event = "recording", path = %path.display()),
                Err(error) => tracing::error!(event = "unrecorded", %error),
            }
        }
        game.forget_log();
        let (file, game, about) = (self.save_file(), game.clone(), self.about.clone());
        self.writer = Some(std::thread::spawn(move || {
            let written = file.and_then(|file| write(&game, &about, &seats, &file));
            written.inspect_err(|error| tracing::error!(event = "unsaved", %error)).is_ok()
        }));
    }

    /// Saves now, and ends the replay.
    pub(super) fn finish(&mut self, game: &mut Match, seats: Seats) -> Result<(), FileError> {
        self.wait();
        let saved = self.save_file().and_then(|file| write(game, &self.about, &seats, &file));
        saved.and(game.finish_recording())
    }

    pub(super) fn wait(&mut self) {
        let Some(written) = self.writer.take().map(JoinHandle::join) else { return };
        if written.is_err() {
            tracing::error!(event = "unsaved", error = "the thread that saves has failed");
        }
        self.is_failing = !written.unwrap_or(false);
    }

    fn save_file(&mut self) -> Result<Arc<ClaimedFile>, FileError> {
        let file = self.save_file.take().map_or_else(|| self.saves.claim_new(&self.about.title).map(Arc::new), Ok)?;
        Ok(self.save_file.insert(file).clone())
    }
}

fn write(game: &Match, about: &About, seats: &Seats, file: &ClaimedFile) -> Result<(), FileError> {
    let mut save = game.save(about)?;
    seats.attach_to(&mut save);
    file.write_save(&save)?;
    tracing::info!(event = "saved", path = %file.path().display(), seconds = game.world().time().seconds());
    Ok(())
}
