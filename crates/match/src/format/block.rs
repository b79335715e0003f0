//! One value, compressed, with its checksum.

use super::{FormatError, cbor};
use flate2::Compression;
use gravefire_base::Millis;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::{Read, Write};
use std::sync::Arc;

/// The most that a block may hold, packed or not. A world at its limit of units takes about half of it.
const MAX_BLOCK_BYTES: usize = 256 << 20;

/// What a block holds. A reader passes over a tag that it does not know.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tag(pub [u8; 4]);

impl Tag {
    pub const SUMMARY: Self = Self(*b"SUMM");
    pub const SETUP: Self = Self(*b"VENU");
    pub const STATE: Self = Self(*b"STAT");
    /// Only in a match that has a script.
    pub const SCRIPT: Self = Self(*b"SCRP");
    pub const COMPUTERS: Self = Self(*b"BOTS");
    pub const ATTACHMENTS: Self = Self(*b"ATTA");
    pub const KEYFRAME: Self = Self(*b"KEYF");
    pub const VIEWS: Self = Self(*b"VIEW");
    pub const TICKS: Self = Self(*b"TICK");
    pub const END: Self = Self(*b"END.");
}

impl std::fmt::Display for Tag {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.escape_ascii().fmt(f)
    }
}

pub fn checksum(bytes: &[u8]) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum()
}

/// What stands before a block's bytes. It has its own checksum, so that a damaged length is not taken for a file that
/// was cut short.
#[derive(Debug, Clone, Copy)]
pub struct Head {
    pub tag: Tag,
    /// The game time of the last thing in the block.
    pub time: Millis,
    pub size: u32,
    pub packed_size: u32,
    pub checksum: u32,
}

impl Head {
    pub const BYTES: usize = 28;

    pub fn to_bytes(self) -> Vec<u8> {
        let mut bytes = [&self.tag.0[..], &self.time.0.to_le_bytes()].concat();
        bytes.extend([self.size, self.packed_size, self.checksum].into_iter().flat_map(u32::to_le_bytes));
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Result<Self, FormatError> {
        let words = bytes.as_chunks::<4>().0;
        let word = |place: usize| u32::from_le_bytes(words[place]);
        if word(6) != checksum(&bytes[..Self::BYTES - 4]) {
            return Err(FormatError::damaged("the head of a block fails its checksum"));
        }
        let time = Millis(u64::from(word(1)) | u64::from(word(2)) << 32);
        let head = Self { tag: Tag(words[0]), time, size: word(3), packed_size: word(4), checksum: word(5) };
        check_size(head.tag, head.size.max(head.packed_size) as usize).map(|()| head)
    }
}

fn check_size(tag: Tag, size: usize) -> Result<(), FormatError> {
    let refusal =
        || FormatError::Refused(format!("its {tag} block is past the limit of {} MiB", MAX_BLOCK_BYTES >> 20));
    if size > MAX_BLOCK_BYTES { Err(refusal()) } else { Ok(()) }
}

/// For speed, since a player waits for a save, and a tick for a replay's blocks.
fn deflate(tag: Tag, bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    // Hashes do not pack, and setting a packer up costs more than a few inputs are worth.
    if let (Tag::TICKS, Ok(size @ ..2048)) = (tag, u16::try_from(bytes.len())) {
        const LAST_AND_STORED: u8 = 1;
        return Ok([&[LAST_AND_STORED][..], &size.to_le_bytes(), &(!size).to_le_bytes(), bytes].concat());
    }
    let mut packer = flate2::write::DeflateEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes)?;
    packer.finish()
}

#[derive(Debug, Clone)]
pub struct Block {
    pub head: Head,
    pub packed: Arc<[u8]>,
}

impl Block {
    /// Fails if the block could not be read back.
    pub fn pack(tag: Tag, time: Millis, value: &impl Serialize) -> Result<Self, FormatError> {
        let bytes = cbor::encode(value)
            .map_err(|cause| FormatError::Refused(format!("cannot store its {tag} block: {cause}")))?;
        check_size(tag, bytes.len())?;
        let packed = deflate(tag, &bytes)?;
        let (size, packed_size) = (bytes.len() as u32, packed.len() as u32);
        let head = Head { tag, time, size, packed_size, checksum: checksum(&packed) };
        Ok(Self { head, packed: packed.into() })
    }

    pub fn unpack<T: DeserializeOwned>(&self) -> Result<T, FormatError> {
        self.bytes().and_then(|bytes| cbor::decode(&bytes)).map_err(|error| match error {
            FormatError::Damaged(cause) => FormatError::Damaged(format!("in its {} block, {cause}", self.head.tag)),
            other => other,
        })
    }

    /// Its CBOR, screened.
    fn bytes(&self) -> Result<Vec<u8>, FormatError> {
        let mut bytes = Vec::new();
        let mut unpacker = flate2::read::DeflateDecoder::new(&*self.packed).take(u64::from(self.head.size) + 1);
        unpacker.read_to_end(&mut bytes).map_err(FormatError::damaged)?;
        if bytes.len() != self.head.size as usize {
            return Err(FormatError::damaged("the contents are not of the stated size"));
        }
        cbor::screen(&mut bytes.as_slice()).map_err(FormatError::damaged)?;
        Ok(bytes)
    }

    pub fn write_to(&self, out: &mut Vec<u8>) {
        out.extend(self.head.to_bytes());
        out.extend_from_slice(&self.packed);
    }
}
