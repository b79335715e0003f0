//! A scenario that has been read and checked, and so can be played without further error.

use crate::expectation::{Expectation, Wanted};
use crate::file;
use crate::script::Script;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::fire::FireMode;
use gravefire_data::{Board, FileStack, Problem, Rules, Skirmish};
use gravefire_formats::FileError;
use gravefire_formats::source::read_disk_file;
use gravefire_server::{PlayableMap, find_map};
use gravefire_sim::{MAX_UNITS, PlayerInput, Setup, Spawn, Spellbook};
use std::path::Path;
use std::sync::Arc;

#[derive(Debug, thiserror::Error)]
pub enum ScenarioError {
    #[error("{file}:{line}: {cause}")]
    AtLine { file: String, line: u32, cause: String },
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Data(#[from] Problem),
    #[error(transparent)]
    Script(#[from] gravefire_script::ScriptError),
}

pub struct Scenario {
    pub title: String,
    /// Where it was read from.
    pub source: String,
    /// The game's files, with the map's on top.
    pub files: FileStack,
    pub rules: Arc<Rules>,
    pub board: Arc<Board>,
    pub warnings: Vec<String>,
    /// The seat that a window takes.
    pub player: PlayerId,
    pub(crate) spellbook: Arc<Spellbook>,
    pub(crate) seed: u64,
    pub(crate) fog: bool,
    /// How far the seed may move each of the file's units along each axis.
    pub(crate) scatter: f32,
    /// Started before anything else.
    pub(crate) script: Option<Script>,
    /// Begun once the units are spawned.
    pub(crate) skirmish: Option<Skirmish>,
    /// The map's units, then the file's.
    pub(crate) spawns: Vec<(Option<String>, Spawn)>,
    pub(crate) map_unit_count: usize,
    pub(crate) has_map_items: bool,
    /// By time, then in file order, as are the expectations.
    pub(crate) steps: Vec<Step>,
    pub(crate) expectations: Vec<Expectation>,
    pub(crate) duration: Millis,
}

pub(crate) struct Step {
    pub time: Millis,
    pub action: Action,
    /// Its units are those that have these fields when its time comes, and the action names none.
    pub matching: Option<Vec<(&'static str, Wanted)>>,
}

/// A unit is named by its place in the spawns.
pub(crate) enum Action {
    Order {
        /// With none, the units' owner gives it.
        player: Option<PlayerId>,
        units: Vec<usize>,
        name: String,
        ability: Option<ObjectId>,
        aim: Option<Aim>,
        queued: bool,
        formation: bool,
    },
    Kill(usize),
    SetLife(usize, f64),
    Stun(usize, Millis),
    Research(PlayerId, ObjectId),
    Finish(usize),
    Fell(u32),
    Experience(usize, u32),
    Revive(usize, Vec2),
    Build {
        workers: Vec<usize>,
        kind: ObjectId,
        at: Vec2,
        queued: bool,
    },
    Produce {
        buildings: Vec<usize>,
        product: ObjectId,
    },
    Recall {
        player: Option<PlayerId>,
        altar: usize,
        hero: usize,
    },
    Cancel {
        building: usize,
        place: Option<u8>,
    },
    Buy {
        player: PlayerId,
        shop: usize,
        product: ObjectId,
    },
    Surrender(PlayerId),
    Grant {
        player: PlayerId,
        gold: u32,
        lumber: u32,
    },
    Input(PlayerId, PlayerInput),
    /// On the dialog button with this in its text.
    Click(PlayerId, String),
}

#[derive(Clone, Copy)]
pub(crate) enum Aim {
    Point(Vec2),
    Unit(usize),
    Prop(u32),
    /// The item of this type that has lain on the ground longest.
    Item(ObjectId),
}

impl Scenario {
    /// The path `siege` means [`Self::siege`], unless a file has that name.
    pub fn load(path: &Path, files: &FileStack, fire: FireMode) -> Result<Self, ScenarioError> {
        if path == Path::new("siege") && !path.exists() {
            return Self::siege(files, fire);
        }
        let file = read_disk_file(path)?;
        file::read(&file.location, &file.bytes, path.parent(), files, fire)
    }

    /// From text that is no file's. `source` names it in messages, and a `map` is looked for in the game's data.
    pub fn from_text(source: &str, text: &str, files: &FileStack, fire: FireMode) -> Result<Self, ScenarioError> {
        file::read(source, text.as_bytes(), None, files, fire)
    }

    /// The built-in battle.
    pub fn siege(files: &FileStack, fire: FireMode) -> Result<Self, ScenarioError> {
        Self::from_text("the built-in siege", include_str!("siege.toml"), files, fire)
    }

    /// A map with its placed units, and nothing else.
    pub fn of_map(path: &Path, files: &FileStack, fire: FireMode) -> Result<Self, ScenarioError> {
        let map = find_map(path, files)?.load(files)?;
        let rules = gravefire_abilities::read_rules(map.tables, fire)?;
        let mut scenario = Self::bare(&path.display().to_string(), map.files, rules, map.board, map.warnings);
        scenario.title.clone_from(&scenario.board.name);
        scenario.player = scenario.board.starts.first().map_or(PlayerId(0), |&(player, _)| player);
        scenario.place_map_units();
        Ok(scenario)
    }

    pub(crate) fn bare(source: &str, files: FileStack, rules: Rules, board: Board, warnings: Vec<String>) -> Self {
        let PlayableMap { files, rules, spellbook, board, warnings, .. } =
            PlayableMap::new(files, rules, board, warnings);
        Self {
            title: source.to_owned(),
            source: source.to_owned(),
            files,
            rules,
            board,
            warnings,
            player: PlayerId(0),
            spellbook,
            seed: 1,
            fog: false,
            scatter: 0.0,
            script: None,
            skirmish: None,
            spawns: Vec::new(),
            map_unit_count: 0,
            has_map_items: false,
            steps: Vec::new(),
            expectations: Vec::new(),
            duration: Millis::ZERO,
        }
    }

    pub(crate) fn place_map_units(&mut self) {
        for spawn in Spawn::placed(&self.board, &self.rules) {
            if spawn.check(&self.rules, &self.board).is_ok() && self.spawns.len() < MAX_UNITS {
                self.spawns.push((None, spawn));
            }
        }
        self.map_unit_count = self.spawns.len();
        self.has_map_items = true;
        let left_out = self.board.units.len() - self.spawns.len();
        if left_out > 0 {
            let why = "their type cannot be used, or their owner or place does not exist";
            self.warnings.push(format!("{}: {left_out} placed units are left out: {why}", self.board.name));
        }
    }

    /// The last time that it names, or its `duration`.
    pub fn duration(&self) -> Millis {
        self.duration
    }

    /// Plays it as if Gravefire lacked one ability code, to show that the scenario depends on that code.
    #[doc(hidden)]
    pub fn leave_out(&mut self, code: ObjectId) {
        let mut registrations = gravefire_abilities::registrations().clone();
        registrations.remove(&code);
        self.spellbook = Arc::new(Spellbook::new(&self.rules, registrations));
    }

    pub fn setup(&self) -> Setup {
        let (rules, spellbook, board) = (self.rules.clone(), self.spellbook.clone(), self.board.clone());
        Setup { rules, spellbook, board, mode: &gravefire_melee::Melee, seed: self.seed, fog: self.fog }
    }
}
