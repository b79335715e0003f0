//! A file of blocks: eight letters that say what it is, a format version, their checksum, and then the blocks.

use super::block::{Head, checksum};
use super::migrations::migrate;
use super::{Block, FORMAT_VERSION, FormatError, Tag};
use std::io::{BufReader, Read, Seek, SeekFrom};

const OPENING_BYTES: usize = 16;
/// A replay has about 4,000 for each hour.
const MAX_BLOCKS: usize = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StoredKind {
    Save,
    Replay,
}

impl StoredKind {
    pub const ALL: [Self; 2] = [Self::Save, Self::Replay];

    pub fn word(self) -> &'static str {
        ["save", "replay"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["gfsave", "gfreplay"][self as usize]
    }

    pub fn magic(self) -> &'static [u8; 8] {
        [b"GRAVSAVE", b"GRAVPLAY"][self as usize]
    }

    pub fn opening(self) -> Vec<u8> {
        let mut bytes = [&self.magic()[..], &FORMAT_VERSION.to_le_bytes()].concat();
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }

    /// Gives the format version.
    fn check_opening(self, bytes: &[u8]) -> Result<u32, FormatError> {
        let word = self.word();
        match Self::ALL.into_iter().find(|kind| bytes.starts_with(kind.magic())) {
            None if bytes.is_empty() => return Err(FormatError::Refused("the file is empty".into())),
            None => return Err(FormatError::Refused(format!("it is not a Gravefire {word}"))),
            Some(kind) if kind != self => {
                return Err(FormatError::Refused(format!("it is a {}, not a {word}", kind.word())));
            }
            Some(_) => {}
        }
        let &[_, _, version, sum] = bytes.as_chunks::<4>().0 else {
            return Err(FormatError::damaged("it is cut short"));
        };
        match u32::from_le_bytes(version) {
            _ if u32::from_le_bytes(sum) != checksum(&bytes[..12]) => {
                Err(FormatError::damaged("its format version fails its checksum"))
            }
            0 => Err(FormatError::damaged("there is no format version 0")),
            version if version > FORMAT_VERSION => Err(FormatError::Refused(format!(
                "a newer Gravefire wrote this {word}: its format version is {version}, and this build reads up to \
                 {FORMAT_VERSION}"
            ))),
            version => Ok(version),
        }
    }
}

/// Where the bytes come from: a file, or memory.
pub trait Source: Read + Seek + Send + 'static {}

impl<T: Read + Seek + Send + 'static> Source for T {}

#[derive(Debug, Clone, Copy)]
pub struct BlockPlace {
    pub head: Head,
    offset: u64,
}

/// An open file, with the place of each whole block in it. A block is read when it is asked for.
pub struct BlockReader {
    file: BufReader<Box<dyn Source>>,
    pub version: u32,
    pub entries: Vec<BlockPlace>,
    /// Whether it has the block that ends a file.
    pub is_finished: bool,
}

impl BlockReader {
    pub fn new(mut source: impl Source, kind: StoredKind) -> Result<Self, FormatError> {
        let length = source.seek(SeekFrom::End(0))?;
        source.rewind()?;
        let mut file = BufReader::new(Box::new(source) as Box<dyn Source>);
        let mut opening = Vec::new();
        (&mut file).take(OPENING_BYTES as u64).read_to_end(&mut opening)?;
        let version = kind.check_opening(&opening)?;
        let (mut entries, mut offset, mut is_finished) = (Vec::new(), OPENING_BYTES as u64, false);
        while !is_finished && offset + Head::BYTES as u64 <= length {
            let mut bytes = [0; Head::BYTES];
            file.read_exact(&mut bytes)?;
            let entry = BlockPlace { head: Head::from_bytes(&bytes)?, offset: offset + Head::BYTES as u64 };
            offset = entry.offset + u64::from(entry.head.packed_size);
            if offset > length {
                break;
            } else if entries.len() == MAX_BLOCKS {
                return Err(FormatError::Refused(format!("it is past the limit of {MAX_BLOCKS} blocks")));
            }
            file.seek_relative(entry.head.packed_size.into())?;
            is_finished = entry.head.tag == Tag::END;
            entries.push(entry);
        }
        if is_finished && offset < length {
            return Err(FormatError::damaged("there are bytes after its end"));
        } else if !is_finished && kind == StoredKind::Save {
            return Err(FormatError::damaged("it is cut short"));
        }
        Ok(Self { file, version, entries, is_finished })
    }

    pub fn read(&mut self, BlockPlace { head, offset }: BlockPlace) -> Result<Block, FormatError> {
        let mut packed = vec![0; head.packed_size as usize];
        self.file.seek(SeekFrom::Start(offset))?;
        self.file.read_exact(&mut packed)?;
        if checksum(&packed) != head.checksum {
            return Err(FormatError::Damaged(format!("its {} block at byte {offset} fails its checksum", head.tag)));
        }
        Ok(Block { head, packed: packed.into() })
    }

    /// The first block with this tag.
    pub fn find(&mut self, tag: Tag) -> Result<Block, FormatError> {
        let entry = self.all(tag).next();
        let lack = if self.is_finished { "it has no" } else { "it is cut short before its" };
        self.read(entry.ok_or_else(|| FormatError::Damaged(format!("{lack} {tag} block")))?)
    }

    /// The first block with each of these tags, in today's format.
    pub fn document<const N: usize>(&mut self, tags: [Tag; N]) -> Result<[Block; N], FormatError> {
        let blocks = tags.into_iter().map(|tag| self.find(tag)).collect::<Result<Vec<_>, _>>()?;
        migrate(self.version, blocks.try_into().expect("there is one block for each tag"))
    }

    pub fn optional(&mut self, tag: Tag) -> Result<Option<Block>, FormatError> {
        let place = self.all(tag).next();
        place.map(|place| self.read(place)).transpose()
    }

    pub fn all(&self, tag: Tag) -> impl Iterator<Item = BlockPlace> {
        self.entries.iter().copied().filter(move |entry| entry.head.tag == tag)
    }

    pub fn check_every_block(&mut self) -> Result<(), FormatError> {
        (0..self.entries.len()).try_for_each(|place| self.read(self.entries[place]).map(drop))
    }
}
