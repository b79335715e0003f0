//! What `play` and `render` take: a scenario or a map.

use anyhow::Result;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_data::map::{Map, is_map};
use gravefire_scenario::Scenario;
use gravefire_starter::MeleeMap;
use std::path::Path;

/// The name that stands for the built-in battle.
pub const SIEGE: &str = "siege";

/// Warnings go to standard error.
pub fn load(path: &Path, files: &FileStack, fire: FireMode) -> Result<Scenario> {
    let load = if is_map(path) { Scenario::of_map } else { Scenario::load };
    let scenario = crate::loading::with_progress(path, |_| load(path, files, fire))?;
    scenario.warnings.iter().for_each(crate::warn);
    Ok(scenario)
}

/// Whether it names a map that a skirmish can be played on. What is wrong with any other is told when it is loaded.
pub fn is_melee(path: &Path, files: &FileStack) -> bool {
    let is_built_in = !path.exists() && MeleeMap::named(&path.to_string_lossy()).is_some();
    is_built_in
        || is_map(path) && Map::find(path, files).is_ok_and(|map| map.info.is_melee() && map.info.players.len() > 1)
}
