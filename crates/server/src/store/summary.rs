//! What a menu or a person wants to know of a save or a replay, without reading the rest.

use super::{About, BlockFile, FORMAT_VERSION, Fault, StoredKind, Tag};
use crate::Match;
use gravefire_base::{Millis, PlayerId};
use gravefire_formats::FileError;
use gravefire_sim::RULES_VERSION;
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub about: About,
    /// The name that the map gives itself.
    pub map_name: String,
    /// The release that wrote the file.
    pub release: String,
    pub format_version: u32,
    pub rules_version: u32,
    pub seed: u64,
    /// The game time of a save, or that at which a replay starts.
    pub time: Millis,
}

impl Summary {
    pub(crate) fn of(game: &Match, about: &About) -> Self {
        let setup = game.world.setup();
        Self {
            about: about.clone(),
            map_name: setup.board.name.clone(),
            release: env!("CARGO_PKG_VERSION").into(),
            format_version: FORMAT_VERSION,
            rules_version: RULES_VERSION,
            seed: setup.seed,
            time: game.world.time(),
        }
    }

    pub(crate) fn in_file(file: &mut BlockFile) -> Result<Self, Fault> {
        let summary: Self = file.find(Tag::SUMMARY)?.unpack()?;
        match summary.about.player {
            Some(player) if player.index() >= PlayerId::COUNT => Err(Fault::damaged("its player does not exist")),
            _ => Ok(summary),
        }
    }

    /// A file's summary, and the game time that the file reaches.
    pub fn read(path: &Path, kind: StoredKind) -> Result<(Self, Millis), FileError> {
        let read = || {
            let mut file = BlockFile::open(path, kind)?;
            Ok((Self::in_file(&mut file)?, file.entries.last().map_or(Millis::ZERO, |entry| entry.head.time)))
        };
        read().map_err(|fault: Fault| fault.of(path))
    }
}
