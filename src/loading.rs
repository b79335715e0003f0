//! Loading a map for a command, with progress and warnings on standard error.

use crate::file_kind::{self, FileKind};
use crate::options::GlobalOptions;
use anyhow::Result;
use gravefire_data::FileStack;
use gravefire_data::map::LoadedMap;
use gravefire_formats::text::printable;
use gravefire_server::{PlayableMap, find_map};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A load that ends sooner than this says nothing.
const QUIET_TIME: Duration = Duration::from_secs(1);

pub fn load_map(path: &Path, game: &FileStack) -> Result<LoadedMap> {
    file_kind::expect(path, &[FileKind::Map])?;
    let loaded = with_progress(path, |progress| find_map(path, game)?.load_with_progress(game, progress))?;
    loaded.warnings.iter().for_each(crate::warn);
    Ok(loaded)
}

/// With no `map`, the built-in one for two.
pub fn load_playable_map(map: Option<&Path>, options: &GlobalOptions) -> Result<PlayableMap> {
    map.map(|path| file_kind::expect(path, &[FileKind::Map])).transpose()?;
    let (files, name) = (options.files()?, map.unwrap_or(Path::new("the map")));
    let playable = with_progress(name, |_| PlayableMap::load(map, &files, options.fire()))?;
    playable.warnings.iter().for_each(crate::warn);
    Ok(playable)
}

/// A custom map comes with its script.
pub fn open_playable_map(map: &Path, options: &GlobalOptions) -> Result<PlayableMap> {
    let files = options.files()?;
    let playable = with_progress(map, |_| PlayableMap::open(map, &files, options.fire()))?;
    playable.warnings.iter().for_each(crate::warn);
    Ok(playable)
}

/// Runs `work`. Once it has taken a while, each step that it announces is printed.
pub fn with_progress<T>(path: &Path, work: impl FnOnce(&mut dyn FnMut(&str)) -> T) -> T {
    let (announce, steps) = mpsc::channel::<String>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let (start, mut step) = (Instant::now(), "its files".to_owned());
            loop {
                match steps.recv_timeout(QUIET_TIME.saturating_sub(start.elapsed())) {
                    Ok(next) => step = next,
                    Err(RecvTimeoutError::Timeout) => break,
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
            for step in std::iter::once(step).chain(steps) {
                crate::report(&format!("loading {}", printable(&path.to_string_lossy())), &step);
            }
        });
        work(&mut move |step| drop(announce.send(step.to_owned())))
    })
}
