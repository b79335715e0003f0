//! A match at one tick, with all that it needs to go on: rules, terrain, state, and the computers' memory.

use crate::Match;
use crate::format::{About, Block, BlockReader, FormatError, Source, StoredKind, Summary, Tag, read_setup, read_world};
use ciborium::Value;
use gravefire_formats::FileError;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// The name of the attachment that holds a skirmish's line-up.
const LINEUP: &str = "lineup";

#[derive(Debug, Clone)]
pub struct Save {
    pub summary: Summary,
    /// What to call it in messages.
    source: String,
    setup: Block,
    state: Block,
    script: Option<Block>,
    computers: Block,
    attachments: BTreeMap<String, Value>,
}

impl Match {
    /// To keep a large match from waiting, save a clone of it on another thread.
    pub fn save(&self, about: &About) -> Result<Save, FileError> {
        let source = String::from("the save");
        let [setup, state] = self.world_blocks().map_err(|error| error.of(&source))?;
        let script = self.script_block().map_err(|error| error.of(&source))?;
        let computers =
            Block::pack(Tag::COMPUTERS, self.world.time(), &self.computers).map_err(|error| error.of(&source))?;
        let mut save = Save {
            summary: Summary::of(self, about),
            source,
            setup,
            state,
            script,
            computers,
            attachments: BTreeMap::new(),
        };
        if let Some(lineup) = &self.lineup {
            save.attach(LINEUP, lineup);
        }
        Ok(save)
    }
}

impl Save {
    /// Keeps something of the host's with the match, such as a server's seats. No replay holds it.
    pub fn attach(&mut self, name: &str, value: &impl Serialize) {
        self.attachments.insert(name.to_owned(), Value::serialized(value).expect("plain data always serialises"));
    }

    pub fn attachment<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, FileError> {
        let read = |value: &Value| {
            value.deserialized().map_err(|ciborium::value::Error::Custom(cause)| {
                FormatError::Damaged(format!("in its {name}, {cause}")).of(&self.source)
            })
        };
        self.attachments.get(name).map(read).transpose()
    }

    pub fn attachment_names(&self) -> impl Iterator<Item = &str> {
        self.attachments.keys().map(String::as_str)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let time = self.summary.time;
        let blocks = [
            &Block::pack(Tag::SUMMARY, time, &self.summary)?,
            &self.setup,
            &self.state,
            &self.computers,
            &Block::pack(Tag::ATTACHMENTS, time, &self.attachments)?,
        ];
        let mut bytes = StoredKind::Save.opening();
        blocks.into_iter().chain(&self.script).for_each(|block| block.write_to(&mut bytes));
        Block::pack(Tag::END, time, &())?.write_to(&mut bytes);
        Ok(bytes)
    }

    /// Checks the format and every checksum. [`Self::resume`] checks what the blocks hold.
    pub fn from_reader(source: impl Source, name: &str) -> Result<Self, FileError> {
        let read = || {
            let mut file = BlockReader::new(source, StoredKind::Save)?;
            file.check_every_block()?;
            let summary = Summary::in_file(&mut file)?;
            let [setup, state, computers, attachments] =
                file.document([Tag::SETUP, Tag::STATE, Tag::COMPUTERS, Tag::ATTACHMENTS])?;
            let (script, attachments) = (file.optional(Tag::SCRIPT)?, attachments.unpack()?);
            Ok(Self { summary, source: name.to_owned(), setup, state, script, computers, attachments })
        };
        read().map_err(|error: FormatError| error.of(name))
    }

    /// The match, with nobody seated. It reads no game data.
    pub fn resume(&self) -> Result<Match, FileError> {
        let resume = || {
            let world =
                read_world(read_setup(&self.setup)?, &self.state, self.script.as_ref(), self.summary.rules_version)?;
            let mut game = Match::from(world);
            self.computers.unpack::<Vec<Value>>()?.iter().try_for_each(|memory| game.restore_computer(memory))?;
            Ok(game)
        };
        let game = resume().map_err(|error: FormatError| error.of(&self.source))?;
        Ok(Match { lineup: self.attachment(LINEUP)?, ..game })
    }
}
