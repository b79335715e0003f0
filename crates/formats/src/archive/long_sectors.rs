//! Members whose writer compressed every sector, even those that grew by it.
//!
//! The format says to store such a sector as it is, so the `wc3` crate refuses one that is longer than its contents.

use flate2::read::ZlibDecoder;
use std::io::{Read, Seek};
use wc3::mpq::{self, FileFlags};

/// The first byte of a sector that is compressed with zlib alone.
const ZLIB: u8 = 2;

/// `None` unless the member is unencrypted, and each sector either inflates to its length or is stored as it is.
pub fn unpack(archive: &mut mpq::Archive<impl Read + Seek>, block_index: u32) -> Option<Vec<u8>> {
    let block = *archive.index().blocks.get(block_index as usize)?;
    let (size, sector_size) = (block.file_size as usize, archive.index().header.sector_size()? as usize);
    if !block.flags.contains(FileFlags::COMPRESS) || block.flags.contains(FileFlags::ENCRYPTED) {
        return None;
    }
    // The stored size may be false, and zlib adds only a few bytes to a sector.
    let most_stored = 2 * u64::from(block.file_size) + 1024;
    let mut stored = Vec::new();
    archive.encoded_file(block_index).ok()?.take(most_stored).read_to_end(&mut stored).ok()?;
    let offset = |sector: usize| Some(u32::from_le_bytes(*stored.as_chunks().0.get(sector)?) as usize);
    let mut bytes = Vec::new();
    for number in 0..size.div_ceil(sector_size) {
        let (sector, length) = (stored.get(offset(number)?..offset(number + 1)?)?, sector_size.min(size - bytes.len()));
        match inflate(sector, length) {
            Some(contents) => bytes.extend(contents),
            None if sector.len() == length => bytes.extend(sector),
            None => return None,
        }
    }
    Some(bytes)
}

/// zlib's checksum tells a compressed sector from a stored one of the same length.
fn inflate(sector: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut contents = Vec::new();
    ZlibDecoder::new(sector.strip_prefix(&[ZLIB])?).take(length as u64 + 1).read_to_end(&mut contents).ok()?;
    (contents.len() == length).then_some(contents)
}
