//! A match at one tick, with all that it needs to go on: rules, terrain, state, and the computers' memory.

use crate::Match;
use crate::format::{
    About, Block, BlockReader, FormatError, Source, StoredKind, Summary, Tag, guarded, read_setup, read_world,
};
use ciborium::Value;
use gravefire_base::PlayerId;
use gravefire_formats::FileError;
use gravefire_protocol::Viewer;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// A loaded match is tried for this many ticks, in which every unit has a turn, before anyone depends on it.
const TRIAL_TICKS: u32 = 10;

#[derive(Debug, Clone)]
pub struct Save {
    pub summary: Summary,
    /// What to call it in messages.
    source: String,
    setup: Block,
    state: Block,
    computers: Block,
    attachments: BTreeMap<String, Value>,
}

impl Match {
    /// To keep a large match from waiting, save a clone of it on another thread.
    pub fn save(&self, about: &About) -> Result<Save, FileError> {
        let source = String::from("the save");
        let [setup, state] = self.world_blocks().map_err(|error| error.of(&source))?;
        let computers =
            Block::pack(Tag::COMPUTERS, self.world.time(), &self.computers).map_err(|error| error.of(&source))?;
        Ok(Save { summary: Summary::of(self, about), source, setup, state, computers, attachments: BTreeMap::new() })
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
            &Block::pack(Tag::END, time, &())?,
        ];
        let mut bytes = StoredKind::Save.opening();
        blocks.into_iter().for_each(|block| block.write_to(&mut bytes));
        Ok(bytes)
    }

    /// Checks the format and every checksum. [`Self::resume`] checks what the blocks hold.
    pub fn from_reader(source: impl Source, name: &str) -> Result<Self, FileError> {
        let read = || {
            let mut file = BlockReader::new(source, StoredKind::Save)?;
            file.check_every_block()?;
            Ok(Self {
                summary: Summary::in_file(&mut file)?,
                source: name.to_owned(),
                setup: file.find(Tag::SETUP)?.up_to_date()?,
                state: file.find(Tag::STATE)?.up_to_date()?,
                computers: file.find(Tag::COMPUTERS)?.up_to_date()?,
                attachments: file.find(Tag::ATTACHMENTS)?.unpack()?,
            })
        };
        read().map_err(|error: FormatError| error.of(name))
    }

    /// The match, with nobody seated. It reads no game data.
    pub fn resume(&self) -> Result<Match, FileError> {
        let resume = || {
            let mut game = Match::around(read_world(read_setup(&self.setup)?, &self.state)?);
            game.computers = self.computers.unpack()?;
            if game.computers.iter().any(|bot| bot.player().index() >= PlayerId::COUNT) {
                return Err(FormatError::damaged("the computer plays a player who does not exist"));
            }
            let mut trial = game.clone();
            guarded(move || {
                trial.world.view(Viewer::AllSeeing, 0);
                (0..TRIAL_TICKS).for_each(|_| trial.step());
            })?;
            Ok(game)
        };
        resume().map_err(|error: FormatError| error.of(&self.source))
    }
}
