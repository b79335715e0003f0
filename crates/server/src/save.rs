//! A match at one tick, with all that it needs to go on: rules, terrain, state, and the computers' memory.

use crate::Match;
use crate::store::{About, Block, BlockFile, Fault, StoredKind, Summary, Tag, guarded, read_setup, read_world};
use ciborium::Value;
use gravefire_base::PlayerId;
use gravefire_formats::FileError;
use gravefire_protocol::Viewer;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

/// A loaded match is tried for this many ticks, in which every unit has a turn, before anyone depends on it.
const TRIAL_TICKS: u32 = 10;

#[derive(Debug, Clone)]
pub struct Save {
    pub summary: Summary,
    /// What to call it in messages.
    source: PathBuf,
    venue: Block,
    state: Block,
    computers: Block,
    attachments: BTreeMap<String, Value>,
}

impl Match {
    /// To keep a large match from waiting, save a clone of it on another thread.
    pub fn save(&self, about: &About) -> Result<Save, FileError> {
        let source = PathBuf::from("the save");
        let [venue, state] = self.world_blocks().map_err(|fault| fault.of(&source))?;
        let computers =
            Block::pack(Tag::COMPUTERS, self.world.time(), &self.computers).map_err(|fault| fault.of(&source))?;
        Ok(Save { summary: Summary::of(self, about), source, venue, state, computers, attachments: BTreeMap::new() })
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
                Fault::Damaged(format!("in its {name}, {cause}")).of(&self.source)
            })
        };
        self.attachments.get(name).map(read).transpose()
    }

    pub fn attachment_names(&self) -> impl Iterator<Item = &str> {
        self.attachments.keys().map(String::as_str)
    }

    /// Whenever the program or the machine stops, `path` holds either what it held before or the whole of this save.
    /// Only its owner may read the file, since a server's save holds the keys to its seats.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        self.to_bytes().and_then(|bytes| Ok(replace_file(path, &bytes)?)).map_err(|fault| fault.of(path))
    }

    fn to_bytes(&self) -> Result<Vec<u8>, Fault> {
        let time = self.summary.time;
        let blocks = [
            &Block::pack(Tag::SUMMARY, time, &self.summary)?,
            &self.venue,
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
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let read = || {
            let mut file = BlockFile::open(path, StoredKind::Save)?;
            file.check_every_block()?;
            Ok(Self {
                summary: Summary::in_file(&mut file)?,
                source: path.to_owned(),
                venue: file.find(Tag::VENUE)?.up_to_date()?,
                state: file.find(Tag::STATE)?.up_to_date()?,
                computers: file.find(Tag::COMPUTERS)?.up_to_date()?,
                attachments: file.find(Tag::ATTACHMENTS)?.unpack()?,
            })
        };
        read().map_err(|fault: Fault| fault.of(path))
    }

    /// The match, with nobody seated. It reads no game data.
    pub fn resume(&self) -> Result<Match, FileError> {
        let resume = || {
            let mut game = Match::around(read_world(read_setup(&self.venue)?, &self.state)?);
            game.computers = self.computers.unpack()?;
            if game.computers.iter().any(|bot| bot.player().index() >= PlayerId::COUNT) {
                return Err(Fault::damaged("the computer plays a player who does not exist"));
            }
            let mut trial = game.clone();
            guarded(move || {
                trial.world.view(Viewer::AllSeeing, 0);
                (0..TRIAL_TICKS).for_each(|_| trial.step());
            })?;
            Ok(game)
        };
        resume().map_err(|fault: Fault| fault.of(&self.source))
    }
}

fn replace_file(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(".saving-").tempfile_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // This makes the new name outlast a power cut. Not every system can open a folder, and the save is whole anyway.
    _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
