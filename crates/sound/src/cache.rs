//! Decodes each sound file once.

use crate::decode::decode;
use gravefire_formats::{FileError, FileSource, GamePath};
use kira::sound::static_sound::StaticSoundData;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Past this many frames in all, at 8 bytes each, everything is forgotten and decoded again as it is needed.
const MAX_FRAMES: usize = 16 << 20;

pub struct SoundCache {
    files: Arc<dyn FileSource>,
    known: BTreeMap<GamePath, Result<StaticSoundData, FileError>>,
    frames: usize,
}

impl SoundCache {
    pub fn new(files: Arc<dyn FileSource>) -> Self {
        Self { files, known: BTreeMap::new(), frames: 0 }
    }

    pub fn has(&self, path: &GamePath) -> bool {
        !path.as_str().is_empty() && (self.known.contains_key(path) || !matches!(self.files.read(path), Ok(None)))
    }

    pub fn get(&mut self, path: &GamePath) -> Result<StaticSoundData, FileError> {
        if let Some(known) = self.known.get(path) {
            return known.clone();
        }
        let missing = || FileError::new(path, "a sound table names this file, and it is missing");
        let sound = self.files.read(path).and_then(|file| file.ok_or_else(missing));
        let sound = sound.and_then(|file| decode(file.bytes).map_err(|cause| FileError::new(file.location, cause)));
        if self.frames > MAX_FRAMES {
            (self.known, self.frames) = (BTreeMap::new(), 0);
        }
        self.frames += sound.as_ref().map_or(0, StaticSoundData::num_frames);
        self.known.insert(path.clone(), sound.clone());
        sound
    }
}
