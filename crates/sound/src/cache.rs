//! Decodes each sound file once.

use crate::decode::{self, decode};
use gravefire_formats::{FileError, FileSource, GamePath};
use kira::sound::static_sound::StaticSoundData;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::task::Poll;
use std::thread::JoinHandle;

/// Past this many frames in all, at 8 bytes each, everything is forgotten and decoded again as it is needed.
const MAX_FRAMES: usize = 16 << 20;
/// Music in a larger file takes long enough to decode that the picture would stall.
const LONG_MUSIC_BYTES: usize = 1 << 20;

type Decoded = Result<StaticSoundData, FileError>;

pub struct SoundCache {
    files: Arc<dyn FileSource>,
    known: BTreeMap<GamePath, Result<StaticSoundData, FileError>>,
    frames: usize,
    /// Only one piece is decoded at a time, and it is not kept.
    music: Option<(GamePath, JoinHandle<Decoded>)>,
}

impl SoundCache {
    pub fn new(files: Arc<dyn FileSource>) -> Self {
        Self { files, known: BTreeMap::new(), frames: 0, music: None }
    }

    pub fn has(&self, path: &GamePath) -> bool {
        !path.as_str().is_empty() && (self.known.contains_key(path) || !matches!(self.files.read(path), Ok(None)))
    }

    /// A long piece is decoded on another thread. `None` if it is missing.
    pub fn music(&mut self, path: &GamePath) -> Poll<Option<Decoded>> {
        match self.music.take_if(|(_, thread)| thread.is_finished()) {
            Some((own, thread)) if own == *path => {
                return Poll::Ready(Some(
                    thread.join().unwrap_or_else(|_| Err(FileError::new(path, "decoding it failed"))),
                ));
            }
            None if self.music.is_some() => return Poll::Pending,
            _ => {}
        }
        match self.files.read(path) {
            Ok(Some(file)) if file.bytes.len() > LONG_MUSIC_BYTES => {
                let work = move || {
                    decode(file.bytes, decode::MAX_MUSIC_FRAMES).map_err(|it| FileError::new(file.location, it))
                };
                self.music = Some((path.clone(), std::thread::spawn(work)));
                Poll::Pending
            }
            _ => Poll::Ready(self.has(path).then(|| self.get(path))),
        }
    }

    pub fn get(&mut self, path: &GamePath) -> Result<StaticSoundData, FileError> {
        if let Some(known) = self.known.get(path) {
            return known.clone();
        }
        let missing = || FileError::new(path, "a sound table names this file, and it is missing");
        let sound = self.files.read(path).and_then(|file| file.ok_or_else(missing));
        let sound = sound.and_then(|file| {
            decode(file.bytes, decode::MAX_FRAMES).map_err(|cause| FileError::new(file.location, cause))
        });
        if self.frames > MAX_FRAMES {
            (self.known, self.frames) = (BTreeMap::new(), 0);
        }
        self.frames += sound.as_ref().map_or(0, StaticSoundData::num_frames);
        self.known.insert(path.clone(), sound.clone());
        sound
    }
}
