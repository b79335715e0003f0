//! The game data that a model is shown with.

use anyhow::{Result, bail};
use gravefire_animation::{Library, Notice, Rig};
use gravefire_data::fire::{FireMode, FireOverlays};
use gravefire_data::{FileStack, Tables};
use gravefire_formats::{File, FileError, FileSource, GamePath};
use gravefire_scenario::check::DecayPhase;
use gravefire_starter::Starter;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

/// Something to tell the user.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Message {
    Note(String),
    Warning(String),
}

pub struct ViewerAssets {
    pub(super) library: Library,
    pub(super) fires: FireOverlays,
    tables: Tables,
    files: Arc<DataOverStarter>,
    /// That pictures are drawn through OpenGL, until it has been reported.
    pub(super) fallback_notice: Cell<Option<String>>,
}

/// The user's data with the starter set underneath, noting each file that comes from there unasked.
struct DataOverStarter {
    data: FileStack,
    used: Mutex<StarterFilesUsed>,
}

#[derive(Default)]
struct StarterFilesUsed {
    paths: BTreeSet<GamePath>,
    unreported: Vec<GamePath>,
}

impl FileSource for DataOverStarter {
    fn name(&self) -> &str {
        self.data.name()
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        if let Some(file) = self.data.read(path)? {
            if path.key().contains("buildingfire") && file.location.starts_with(&format!("{}: ", Starter::NAME)) {
                self.note(path);
            }
            return Ok(Some(file));
        }
        Ok(Starter.read(path)?.inspect(|_| self.note(path)))
    }

    fn list(&self) -> Vec<GamePath> {
        self.data.list()
    }
}

impl DataOverStarter {
    fn note(&self, path: &GamePath) {
        let mut used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        if used.paths.insert(path.clone()) {
            used.unreported.push(path.clone());
        }
    }
}

impl ViewerAssets {
    pub fn new(data: FileStack, fire: FireMode) -> Result<Self> {
        let starter = FileStack::default().with(Arc::new(Starter));
        let tables = Tables::load(&data.layers().iter().cloned().fold(starter, FileStack::with))?;
        let files = Arc::new(DataOverStarter { data, used: Mutex::default() });
        let (library, fires) = (Library::new(files.clone()), FireOverlays::new(fire, &tables)?);
        Ok(Self { library, fires, tables, files, fallback_notice: Cell::default() })
    }

    /// The model in a file on disk or, if there is no such file, at that path in the data.
    pub(super) fn open(&self, model: &Path) -> Result<Arc<Rig>> {
        if model.exists() {
            return Ok(self.library.open(model)?);
        }
        if let Some(rig) = self.library.model(&model.to_string_lossy()) {
            return Ok(rig);
        }
        match self.library.take_notices().pop() {
            Some(Notice::Broken(error)) => Err(error.into()),
            _ => bail!("{}: no such file, and no such model in the game data", model.display()),
        }
    }

    pub(super) fn seconds_of(&self, phase: &DecayPhase) -> Result<f32> {
        Ok(self.tables.misc.time(phase.constant)?.seconds_f32())
    }

    /// What has come up since the last call.
    pub fn take_messages(&self) -> Vec<Message> {
        let unreported = std::mem::take(&mut self.files.used.lock().unwrap_or_else(PoisonError::into_inner).unreported);
        let notes = unreported.into_iter().map(|path| Message::Note(format!("using the starter set's {path}")));
        let notes = self.fallback_notice.take().map(Message::Note).into_iter().chain(notes);
        notes.chain(self.library.take_notices().iter().map(|notice| Message::Warning(notice.to_string()))).collect()
    }
}
