//! How loud each kind of sound is under the master volume: the `[volumes]` table of the settings file.

use super::Preferences;
use serde::{Deserialize, Serialize};

/// Each is from silence at 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
    pub voices: f32,
    pub interface: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 1.0, effects: 1.0, voices: 1.0, interface: 1.0 }
    }
}

impl Volumes {
    pub(super) fn checked(self) -> Result<Self, String> {
        let Self { music, effects, voices, interface } = self;
        let named = [("music", music), ("effects", effects), ("voices", voices), ("interface", interface)];
        match named.into_iter().find(|(_, volume)| !Preferences::VOLUMES.contains(volume)) {
            Some((name, volume)) => Err(format!("volumes.{name} is {volume}, and must be from 0 to 1")),
            None => Ok(self),
        }
    }
}
