//! What `play` and `render` take: a scenario or a map.

use anyhow::Result;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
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

/// By its name if that tells. A scenario is text, and any other folder or file that is not can only be a map.
fn is_map(path: &Path) -> bool {
    match path.extension().map(|end| end.to_string_lossy().to_lowercase()).as_deref() {
        Some("toml") => false,
        Some("w3x" | "w3m") => true,
        _ if path.as_os_str() == SIEGE => false,
        _ => path.is_dir() || crate::file_kind::start_of(path).windows(4).any(|bytes| bytes == b"MPQ\x1a"),
    }
}
