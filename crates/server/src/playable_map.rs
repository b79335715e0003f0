//! Loading a map with its rules.

use crate::CustomMap;
use gravefire_data::fire::FireMode;
use gravefire_data::install::Install;
use gravefire_data::map::{LoadedMap, Map};
use gravefire_data::{Board, FileStack, Problem, Rules};
use gravefire_formats::FileError;
use gravefire_sim::{Setup, Spellbook};
use gravefire_starter::{MeleeMap, Starter, built_in_map};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A map with its rules. Loading one takes far longer than starting a match on it, so it serves any number.
#[derive(Clone)]
pub struct PlayableMap {
    /// The game's files, with the map's on top.
    pub files: FileStack,
    pub rules: Arc<Rules>,
    pub spellbook: Arc<Spellbook>,
    pub board: Arc<Board>,
    /// Each to be shown once.
    pub warnings: Vec<String>,
    /// With none, it is played as a skirmish.
    pub custom: Option<Arc<CustomMap>>,
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Data(#[from] Problem),
}

/// The layers that `--data` names: installs, folders, archives or the starter set, which is also what none gives.
pub fn open_data(paths: &[PathBuf]) -> Result<FileStack, FileError> {
    let starter = [PathBuf::from(Starter::NAME)];
    let paths = if paths.is_empty() { &starter[..] } else { paths };
    paths.iter().try_fold(FileStack::default(), |stack, path| {
        Ok(if path.as_os_str() == Starter::NAME {
            stack.with(Arc::new(Starter))
        } else {
            stack.with(Arc::new(Install::open(path)?))
        })
    })
}

/// A file or a folder, the name of a built-in map, or a path in the game's data.
pub fn find_map(path: &Path, files: &FileStack) -> Result<Map, FileError> {
    match built_in_map(&path.to_string_lossy()) {
        Some(inside) if !path.exists() => built_in(inside),
        _ => Map::find(path, files),
    }
}

fn built_in(path: &str) -> Result<Map, FileError> {
    Map::find(Path::new(path), &FileStack::default().with(Arc::new(Starter)))
}

impl PlayableMap {
    /// `map` is as for [`find_map`]. With none it is the built-in map for two. Its script is left out.
    pub fn load(map: Option<&Path>, files: &FileStack, fire: FireMode) -> Result<Self, LoadError> {
        let loaded = map.map_or_else(|| built_in(MeleeMap::DEFAULT.path), |path| find_map(path, files))?.load(files)?;
        Self::of_loaded(loaded, fire)
    }

    /// As [`Self::load`], but a custom map comes with its script.
    pub fn open(map: &Path, files: &FileStack, fire: FireMode) -> Result<Self, LoadError> {
        let map = find_map(map, files)?;
        let mut loaded = map.load(files)?;
        let custom = CustomMap::read(&map, &loaded.files)?.map(Arc::new);
        if custom.is_some() {
            loaded.drop_script_warning();
        }
        Ok(Self { custom, ..Self::of_loaded(loaded, fire)? })
    }

    fn of_loaded(loaded: LoadedMap, fire: FireMode) -> Result<Self, LoadError> {
        Ok(Self::new(
            loaded.files,
            gravefire_abilities::read_rules(loaded.tables, fire)?,
            loaded.board,
            loaded.warnings,
        ))
    }

    /// Adds to the warnings whatever in the rules cannot be used.
    pub fn new(files: FileStack, rules: Rules, board: Board, mut warnings: Vec<String>) -> Self {
        let spellbook = gravefire_abilities::spellbook(&rules);
        let unusable =
            rules.problems().chain(spellbook.errors()).map(|problem| format!("{problem}; it cannot be used"));
        warnings.extend(unusable.chain(spellbook.warnings().iter().map(Problem::to_string)));
        Self {
            files,
            rules: Arc::new(rules),
            spellbook: Arc::new(spellbook),
            board: Arc::new(board),
            warnings,
            custom: None,
        }
    }
}

impl From<&PlayableMap> for Setup {
    fn from(map: &PlayableMap) -> Self {
        Self {
            rules: map.rules.clone(),
            spellbook: map.spellbook.clone(),
            board: map.board.clone(),
            mode: &gravefire_melee::Melee,
            seed: 0,
            fog: true,
        }
    }
}
