//! What `play` and `render` take: a scenario or a map.

use anyhow::Result;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_data::map::is_map;
use gravefire_scenario::Scenario;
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
