//! Loads each model once, finds its textures, and reports each missing or broken file once (F11).

use crate::Rig;
use crate::rig::Spawn;
use gravefire_formats::model::{Defect, Model, Track};
use gravefire_formats::slk::Table;
use gravefire_formats::source::{Folder, read_disk_file};
use gravefire_formats::{File, FileError, FileSource, GamePath, texture};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// How many each of a model's attachments, model emitters and events get their models.
const MAX_CARRIED: usize = 32;
const SPAWN_TABLE: &str = r"Splats\SpawnData.slk";

/// Something that the user should be told about the art.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    MissingModel(GamePath),
    /// A missing model for which another is drawn.
    StoodIn(GamePath),
    MissingTexture(GamePath),
    /// A model has events that spawn other models, and no table says which.
    MissingSpawnTable,
    /// A model or texture that cannot be used.
    Broken(FileError),
    /// A model that is drawn in spite of its faults.
    Repaired {
        location: String,
        defects: Vec<Defect>,
    },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::MissingModel(path) => format!("model {path} is missing; nothing is drawn in its place"),
            Self::StoodIn(path) => format!("model {path} is missing; a generic one is drawn in its place"),
            Self::MissingSpawnTable => {
                format!("{SPAWN_TABLE} is missing, so the blood, rubble and explosions that models spawn are not drawn")
            }
            Self::MissingTexture(path) => format!("texture {path} is missing; a pink chequer is drawn in its place"),
            Self::Broken(error) => error.to_string(),
            Self::Repaired { location, defects } => {
                let first = defects.first().map_or("", |defect| &defect.message);
                let more = if defects.len() > 1 { "; `gravefire check` lists its other faults" } else { "" };
                format!("{location}: {first}{more}")
            }
        };
        // Names come from files, and must not steer a terminal.
        f.write_str(&text.replace(gravefire_formats::text::is_unprintable, "\u{fffd}"))
    }
}

/// Where a model came from, which is also a place to look for what it names.
pub(crate) enum ModelSource {
    Nowhere,
    Data(GamePath),
    Disk(Folder),
}

/// Clones share their models and notices.
#[derive(Clone)]
pub struct Library {
    files: Arc<dyn FileSource>,
    spawn_models: Arc<OnceLock<BTreeMap<String, String>>>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    models: BTreeMap<GamePath, Option<Arc<Rig>>>,
    parts: BTreeMap<GamePath, Arc<Rig>>,
    /// Whether the data has each model that was asked about.
    present: BTreeMap<GamePath, bool>,
    stood_in: BTreeSet<GamePath>,
    reported: BTreeSet<String>,
    notices: Vec<Notice>,
}

impl Library {
    pub fn new(files: Arc<dyn FileSource>) -> Self {
        Self { files, spawn_models: Arc::default(), state: Arc::default() }
    }

    pub fn files(&self) -> &Arc<dyn FileSource> {
        &self.files
    }

    /// The model that a table calls `name`, or `None` and a notice. A blank name is no model, and no fault.
    pub fn model(&self, name: &str) -> Option<Arc<Rig>> {
        if name.trim().is_empty() {
            return None;
        }
        let path = GamePath::model(name);
        if let Some(known) = self.state().models.get(&path) {
            return known.clone();
        }
        let rig = self.find_model(&ModelSource::Nowhere, &path).map(|rig| Arc::new(self.load_sub_models(rig)));
        self.state().models.insert(path, rig.clone());
        rig
    }

    /// Whether the data has a model, usable or not. Nothing is reported.
    pub fn has_model(&self, path: &GamePath) -> bool {
        if let Some(&known) = self.state().present.get(path) {
            return known;
        }
        let is_present = !matches!(read_either_form(self.files.as_ref(), path), Ok(None));
        self.state().present.insert(path.clone(), is_present);
        is_present
    }

    /// Whether the data lacks the model at `path` and has `stand_in`. If so, the notice says that it is drawn instead.
    pub fn needs_stand_in(&self, path: &GamePath, stand_in: &str) -> bool {
        let needs = !self.has_model(path) && self.has_model(&stand_in.into());
        if needs && self.state().stood_in.insert(path.clone()) {
            self.report(Notice::StoodIn(path.clone()));
        }
        needs
    }

    /// Reads a model from disk afresh. What it names is looked for beside it, then in the data.
    pub fn open(&self, path: &Path) -> Result<Arc<Rig>, FileError> {
        let mut rig = self.read(&read_disk_file(path)?)?;
        let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        rig.source = Folder::open(folder).map_or(ModelSource::Nowhere, ModelSource::Disk);
        Ok(Arc::new(self.load_sub_models(rig)))
    }

    /// The file for a texture that `rig` names.
    pub fn find_texture(&self, rig: &Rig, path: &GamePath) -> Result<Option<File>, FileError> {
        self.search(&rig.source, path, texture::find)
    }

    /// Queues a notice, unless the same has been given before.
    pub fn report(&self, notice: Notice) {
        let mut state = self.state();
        if state.reported.insert(notice.to_string().to_lowercase()) {
            state.notices.push(notice);
        }
    }

    /// Lets every notice be given once more, for when files may have changed.
    pub fn forget_notices(&self) {
        self.state().reported.clear();
    }

    /// The notices since the last call.
    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.state().notices)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, file: &File) -> Result<Rig, FileError> {
        let (model, defects) = Model::read(&file.bytes).map_err(|error| FileError::new(&file.location, error))?;
        if !defects.is_empty() {
            self.report(Notice::Repaired { location: file.location.clone(), defects });
        }
        Ok(Rig::new(model))
    }

    fn find_model(&self, near: &ModelSource, path: &GamePath) -> Option<Rig> {
        let found =
            self.search(near, path, read_either_form).and_then(|file| file.map(|file| self.read(&file)).transpose());
        match found {
            Ok(Some(mut rig)) => {
                rig.source = match near {
                    ModelSource::Disk(folder) => ModelSource::Disk(folder.clone()),
                    _ => ModelSource::Data(path.clone()),
                };
                return Some(rig);
            }
            Ok(None) => self.report(Notice::MissingModel(path.clone())),
            Err(error) => self.report(Notice::Broken(error)),
        }
        None
    }

    /// Loads the models that a rig carries, throws or spawns. Theirs in turn are left out, so a model may name itself.
    fn load_sub_models(&self, mut rig: Rig) -> Rig {
        let (model, mut loaded) = (rig.model(), BTreeMap::new());
        let mut load = |names: Vec<&str>| -> Vec<(usize, Arc<Rig>)> {
            // Editors let people type anything here, and some type the point's own name.
            let is_model = |name: &str| matches!(GamePath::new(name).extension(), Some("mdl" | "mdx"));
            let named = names.into_iter().enumerate().filter(|(_, name)| is_model(name)).take(MAX_CARRIED);
            let find = |(index, name): (usize, &str)| {
                let entry = loaded.entry(GamePath::model(name));
                Some((index, entry.or_insert_with_key(|path| self.part(&rig.source, path)).clone()?))
            };
            named.filter_map(find).collect()
        };
        let attached = load(model.attachments.iter().map(|point| point.path.as_str()).collect());
        let thrown = load(model.model_emitters.iter().map(|emitter| emitter.path.as_str()).collect());
        let spawned = load(model.events.iter().map(|event| self.spawned_by(&model.nodes[event.node].name)).collect());
        let spawns = spawned.into_iter().map(|(index, rig)| {
            let event = &model.events[index];
            let times = Track::step(event.times.iter().map(|&time| (time, ())));
            Spawn { node: event.node, times: Track { global_sequence: event.global_sequence, ..times }, rig }
        });
        (rig.spawns, rig.attached, rig.thrown) = (spawns.collect(), attached, thrown);
        rig
    }

    /// A model that another names. Those in the data are shared; one on disk is read afresh with its owner.
    fn part(&self, near: &ModelSource, path: &GamePath) -> Option<Arc<Rig>> {
        if let ModelSource::Disk(_) = near {
            return self.find_model(near, path).map(Arc::new);
        }
        if let Some(known) = self.state().parts.get(path) {
            return Some(known.clone());
        }
        let rig = Arc::new(self.find_model(near, path)?);
        self.state().parts.insert(path.clone(), rig.clone());
        Some(rig)
    }

    /// The model for an event named like `SPNxDUME`. Other events, and all of them if the data has no table, have none.
    fn spawned_by(&self, event: &str) -> &str {
        let Some(id) = event.strip_prefix("SPN").and_then(|rest| rest.get(1..)) else { return "" };
        let read = || {
            let Some(file) = self.files.read(&SPAWN_TABLE.into())? else {
                self.report(Notice::MissingSpawnTable);
                return Ok(BTreeMap::new());
            };
            let table = Table::read(&file.bytes).map_err(|error| FileError::new(&file.location, error))?;
            let column = table.columns.iter().position(|name| name.eq_ignore_ascii_case("model"));
            let column = column.ok_or_else(|| FileError::new(&file.location, "it has no Model column"))?;
            Ok(table.rows.iter().map(|row| (row[0].to_uppercase(), row[column].clone())).collect())
        };
        let models = self
            .spawn_models
            .get_or_init(|| read().map_err(|error| self.report(Notice::Broken(error))).unwrap_or_default());
        models.get(&id.trim().to_uppercase()).map_or("", String::as_str)
    }

    fn search(
        &self,
        source: &ModelSource,
        path: &GamePath,
        read: impl Fn(&dyn FileSource, &GamePath) -> Result<Option<File>, FileError>,
    ) -> Result<Option<File>, FileError> {
        let (data, name) = (self.files.as_ref(), path.file_name());
        let places: Vec<(&dyn FileSource, GamePath)> = match source {
            ModelSource::Nowhere => vec![(data, path.clone())],
            ModelSource::Disk(folder) => vec![(folder, path.clone()), (folder, name.into()), (data, path.clone())],
            // Inside the data a path is exact, so a neighbour with the same file name must not win over it.
            ModelSource::Data(model) => {
                let folder = model.as_str().strip_suffix(model.file_name()).unwrap_or_default();
                let beside = |tail: &str| GamePath::new(&format!("{folder}{tail}"));
                vec![(data, path.clone()), (data, beside(path.as_str())), (data, beside(name))]
            }
        };
        places.iter().find_map(|(files, path)| read(*files, path).transpose()).transpose()
    }
}

/// MDX, or else MDL.
fn read_either_form(files: &dyn FileSource, path: &GamePath) -> Result<Option<File>, FileError> {
    match files.read(path)? {
        None => files.read(&path.with_extension("mdl")),
        found => Ok(found),
    }
}

/// The image that the game puts in a replaceable slot when no table says otherwise. Team colour and glow have none.
pub fn replaceable_path(id: u32) -> Option<GamePath> {
    let name = match id {
        11 => r"Cliff\Cliff0",
        31 => r"LordaeronTree\LordaeronSummerTree",
        32 => r"AshenvaleTree\AshenTree",
        33 => r"BarrensTree\BarrensTree",
        34 => r"NorthrendTree\NorthTree",
        35 => r"Mushroom\MushroomTree",
        36 => r"RuinsTree\RuinsTree",
        37 => r"OutlandMushroomTree\MushroomTree",
        _ => return None,
    };
    Some(GamePath::new(&format!(r"ReplaceableTextures\{name}.blp")))
}
