//! What a menu or a person wants to know of a save or a replay, without reading the rest.

use super::{BlockReader, FORMAT_VERSION, FormatError, Source, StoredKind, Tag};
use crate::Match;
use crate::replay::final_sides;
use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::Side;
use gravefire_sim::RULES_VERSION;
use serde::{Deserialize, Serialize};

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

    pub(crate) fn in_file(file: &mut BlockReader) -> Result<Self, FormatError> {
        let summary: Self = file.find(Tag::SUMMARY)?.unpack()?;
        match summary.about.player {
            Some(player) if player.index() >= PlayerId::COUNT => Err(FormatError::damaged("its player does not exist")),
            _ => Ok(summary),
        }
    }
}

/// What a list of files says of one.
#[derive(Debug, Clone, PartialEq)]
pub struct Listing {
    pub summary: Summary,
    /// The game time that the file reaches.
    pub end: Millis,
    /// A replay's, at its end. A save lists none.
    pub sides: Vec<Side>,
}

impl Listing {
    pub fn from_reader(source: impl Source, kind: StoredKind) -> Result<Self, FormatError> {
        let mut file = BlockReader::new(source, kind)?;
        Ok(Self {
            summary: Summary::in_file(&mut file)?,
            end: file.entries.last().map_or(Millis::ZERO, |entry| entry.head.time),
            sides: if kind == StoredKind::Replay { final_sides(&mut file)? } else { Vec::new() },
        })
    }
}

/// What only the host of a match knows of it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub title: String,
    /// The map's place on disk, if it has one. It is looked for again only for its art.
    pub map: Option<String>,
    /// The seat that a window takes.
    pub player: Option<PlayerId>,
}
