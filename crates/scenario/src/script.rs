//! Scenarios that run a script.

use crate::{Scenario, ScenarioError};
use gravefire_base::Millis;
use gravefire_data::fire::FireMode;
use gravefire_data::{Board, FileStack, Tables};
use gravefire_formats::FileError;
use gravefire_formats::map::MapStrings;
use gravefire_formats::source::read_disk_file;
use gravefire_natives::{Machine, MapScript, Options, Profile};
use gravefire_server::find_map;
use std::path::Path;

/// Compiled, and not yet started.
pub(crate) struct Script {
    pub machine: Machine,
    pub strings: MapStrings,
    pub options: Options,
}

impl Script {
    pub fn compile(source: MapScript, options: Options) -> Result<Self, ScenarioError> {
        let machine = gravefire_natives::compile(&source, false)?;
        Ok(Self { machine, strings: source.strings, options: Options { frame_files: source.frame_files, ..options } })
    }
}

pub(crate) fn read_file(path: &Path, files: &FileStack) -> Result<MapScript, FileError> {
    let file = read_disk_file(path)?;
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("j") || ending.eq_ignore_ascii_case("lua")) {
        return Err(FileError::new(
            &file.location,
            "a script's name must end in `.j` or `.lua`, which tells its language",
        ));
    }
    MapScript::new(&file.location, file.bytes).with_frames_from(files)
}

impl Scenario {
    /// Its timeline will end with where the script's work went.
    pub fn profile_script(&mut self) {
        self.script.iter_mut().for_each(|script| script.options.is_profiled = true);
    }

    /// A map started by its own script, with its default seats.
    pub fn of_scripted_map(
        path: &Path,
        duration: Millis,
        files: &FileStack,
        fire: FireMode,
    ) -> Result<Self, ScenarioError> {
        let (name, map) = (path.display().to_string(), find_map(path, files)?);
        let mut loaded = map.load(files)?;
        loaded.drop_script_warning();
        let source =
            MapScript::of_map(&map, &loaded.files)?.ok_or_else(|| FileError::new(&name, "the map has no script"))?;
        let script =
            Script::compile(source, Options::default()).map_err(|error| FileError::new(&name, error.to_string()))?;
        let rules = gravefire_abilities::read_rules(loaded.tables, fire)?;
        let bare = Self::bare(&name, loaded.files, rules, loaded.board, loaded.warnings);
        Ok(Self { title: bare.board.name.clone(), script: Some(script), fog: true, duration, ..bare })
    }

    /// A `.j` or `.lua` file on the open field.
    pub fn of_script(
        path: &Path,
        is_unlimited: bool,
        files: &FileStack,
        fire: FireMode,
    ) -> Result<Self, ScenarioError> {
        let script = Script::compile(read_file(path, files)?, Options { is_unlimited, ..Options::default() })?;
        let tables = Tables::load(files)?;
        let (warnings, rules) = (tables.warnings.clone(), gravefire_abilities::read_rules(tables, fire)?);
        let bare = Self::bare(&path.display().to_string(), files.clone(), rules, Board::open_field(), warnings);
        Ok(Self { script: Some(script), ..bare })
    }
}

pub(crate) fn describe_profile(Profile { functions, leaks }: &Profile) -> Vec<String> {
    const MAX_SHOWN: usize = 15;
    let costs =
        functions.iter().take(MAX_SHOWN).map(|cost| format!("{:>12} {:>9}  {}", cost.work, cost.runs, cost.function));
    let leaks: Vec<String> = leaks.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
    let heading = ["The costliest functions that threads start in:".into(), format!("{:>12} {:>9}", "work", "runs")];
    let leaks = format!("Handles that leak: {}.", if leaks.is_empty() { "none".into() } else { leaks.join(", ") });
    heading.into_iter().chain(costs).chain([leaks]).collect()
}
