//! What `play` and `render` take: a scenario or a map.

use anyhow::Result;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_data::map::{Map, is_map};
use gravefire_scenario::Scenario;
use gravefire_server::find_map;
use gravefire_starter::built_in_map;
use std::path::Path;

/// The name that stands for the built-in battle.
pub const SIEGE: &str = "siege";

/// Warnings go to standard error.
pub fn load(path: &Path, files: &FileStack, fire: FireMode) -> Result<Scenario> {
    let load = if is_map(path) || is_built_in(path) { Scenario::of_map } else { Scenario::load };
    let scenario = crate::loading::with_progress(path, |_| load(path, files, fire))?;
    scenario.warnings.iter().for_each(crate::warn);
    Ok(scenario)
}

/// Whether it names a map that is made for a skirmish or, if one is `wanted`, has room for one.
/// What is wrong with any other is told when it is loaded.
pub fn is_melee(path: &Path, files: &FileStack, wanted: bool) -> bool {
    let suits = |map: Map| map.is_made_for_skirmish() || wanted && map.seat_count() > 1;
    (is_built_in(path) || is_map(path)) && find_map(path, files).is_ok_and(suits)
}

/// Whether it names a map that its script starts.
pub fn is_custom(path: &Path, files: &FileStack) -> bool {
    (is_map(path) || !path.exists()) && find_map(path, files).is_ok_and(|map| gravefire_server::is_custom(&map))
}

fn is_built_in(path: &Path) -> bool {
    !path.exists() && built_in_map(&path.to_string_lossy()).is_some()
}
