//! Decodes each sound file once.

use gravefire_formats::{File, FileError, FileSource, GamePath, wav};
use kira::sound::static_sound::StaticSoundData;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Effects are decoded whole, and the longest stock ones are under a megabyte.
const MAX_FILE_BYTES: usize = 8 << 20;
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

    pub fn get(&mut self, path: &GamePath) -> Result<StaticSoundData, FileError> {
        if let Some(known) = self.known.get(path) {
            return known.clone();
        }
        let missing = || FileError::new(path, "a sound table names this file, and it is missing");
        let sound = self.files.read(path).and_then(|file| decode(file.ok_or_else(missing)?));
        if self.frames > MAX_FRAMES {
            (self.known, self.frames) = (BTreeMap::new(), 0);
        }
        self.frames += sound.as_ref().map_or(0, StaticSoundData::num_frames);
        self.known.insert(path.clone(), sound.clone());
        sound
    }
}

fn decode(File { location, bytes }: File) -> Result<StaticSoundData, FileError> {
    let fail = |cause: String| FileError::new(&location, cause);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(fail(format!("a sound may have at most {} MiB", MAX_FILE_BYTES >> 20)));
    }
    match &bytes[..] {
        // The decoder multiplies by this number before it has checked it.
        [b'R', b'I', b'F', b'F', ..] => match wav::channels(&bytes) {
            None | Some(1 | 2) => {}
            Some(channels) => {
                return Err(fail(format!("it has {channels} channels, and only one or two can be played")));
            }
        },
        // Silence packs thousands to one, and the length in the header may be false. Each block starts with this mark.
        &[b'f', b'L', b'a', b'C', _, _, _, _, _, _, high, low, ..] => {
            let blocks = bytes.windows(2).filter(|pair| matches!(pair, [0xff, 0xf8 | 0xf9])).count();
            if blocks * usize::from(u16::from_be_bytes([high, low])) > MAX_FILE_BYTES {
                return Err(fail("a sound may be at most 8 million samples long".into()));
            }
        }
        _ => return Err(fail("not a sound that can be played: it is neither WAV nor FLAC".into())),
    }
    let sound = StaticSoundData::from_cursor(std::io::Cursor::new(bytes))
        .map_err(|error| fail(format!("not a sound that can be played: {error}")))?;
    match sound.sample_rate {
        _ if sound.frames.is_empty() => Err(fail("the sound is empty".into())),
        1000..=192_000 => Ok(sound),
        rate => Err(fail(format!("{rate} samples a second is outside 1,000 to 192,000"))),
    }
}
