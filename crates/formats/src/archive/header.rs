//! Finding an archive's header among the false ones that protectors add, or explaining why there is none.

use super::ReadSeek;
use crate::source::MAX_FILE_BYTES;
use std::io::{Read, Seek, SeekFrom};
use wc3::mpq;

/// Headers lie on multiples of this.
const ALIGNMENT: usize = 512;
const SEARCHED_BYTES: u64 = 16 << 20;
/// Each false header costs a reading of its tables, so only this many are tried.
const MAX_HEADERS: usize = 16;
/// The format's own limit for the version that the game reads is half of this.
const MAX_ENTRIES: u32 = 1 << 20;

struct HeaderCandidate {
    offset: u64,
    /// One of its tables runs past the end of the file.
    overruns: bool,
    /// Its stated size agrees with its tables, so an overrun is a broken download and not a protector's lie.
    consistent: bool,
}

/// The archive, and whether the file ends inside its index.
pub fn open(mut bytes: Box<dyn ReadSeek>) -> Result<(mpq::Archive<Box<dyn ReadSeek>>, bool), String> {
    let length = bytes.seek(SeekFrom::End(0)).map_err(|error| error.to_string())?;
    let mut cause = None;
    let mut empty = None;
    let mut search_from = 0;
    for _ in 0..MAX_HEADERS {
        let Some(candidate) = next_header(&mut bytes, search_from, length).map_err(|error| error.to_string())? else {
            break;
        };
        search_from = candidate.offset + ALIGNMENT as u64;
        let members = mpq::Archive::at(&mut bytes, candidate.offset, options())
            .map(|archive| archive.index().hashes.iter().any(mpq::HashEntry::is_file));
        match members {
            Ok(true) => return reopen(bytes, &candidate),
            _ if candidate.overruns => {
                cause = Some(format!("truncated: the file ends after {length} bytes, before the archive's index does"))
            }
            Ok(false) => empty = Some(candidate),
            Err(mpq::Error::LimitExceeded(what)) => {
                cause = Some(format!("the archive's {what} is past the limit ({MAX_ENTRIES} members)"))
            }
            Err(error) => cause = Some(error.to_string()),
        }
    }
    match (cause, empty) {
        (Some(cause), _) => Err(cause),
        (None, Some(candidate)) => reopen(bytes, &candidate),
        (None, None) => Err(no_header(&mut bytes, length)),
    }
}

fn reopen(
    bytes: Box<dyn ReadSeek>,
    candidate: &HeaderCandidate,
) -> Result<(mpq::Archive<Box<dyn ReadSeek>>, bool), String> {
    let archive = mpq::Archive::at(bytes, candidate.offset, options()).map_err(|error| error.to_string())?;
    Ok((archive, candidate.overruns && candidate.consistent))
}

fn options() -> mpq::ReadOptions {
    mpq::ReadOptions {
        mode: mpq::ReadMode::Permissive,
        max_table_entries: MAX_ENTRIES,
        // A sector's buffer is never larger than its member.
        max_sector_size: u32::MAX,
        max_file_size: MAX_FILE_BYTES as u32,
        max_single_unit_bytes: MAX_FILE_BYTES as u32,
        // The game ignores them, so protectors may falsify them.
        verify_sector_checksums: false,
        ..mpq::ReadOptions::default()
    }
}

fn next_header(bytes: &mut impl ReadSeek, from: u64, length: u64) -> std::io::Result<Option<HeaderCandidate>> {
    for offset in (from..length.min(SEARCHED_BYTES)).step_by(ALIGNMENT) {
        let mut header = Vec::with_capacity(32);
        bytes.seek(SeekFrom::Start(offset))?;
        bytes.by_ref().take(32).read_to_end(&mut header)?;
        if header.starts_with(b"MPQ\x1a") {
            let words: Vec<u32> = header.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect();
            let (overruns, consistent) = match words[..] {
                [_, _, size, _, hashes, blocks, hash_count, block_count] => {
                    let end = |start: u32, count: u32| offset + u64::from(start) + 16 * u64::from(count);
                    let tables_end = end(hashes, hash_count).max(end(blocks, block_count));
                    (tables_end > length, tables_end == offset + u64::from(size))
                }
                _ => (true, true),
            };
            return Ok(Some(HeaderCandidate { offset, overruns, consistent }));
        }
    }
    Ok(None)
}

fn no_header(bytes: &mut impl ReadSeek, length: u64) -> String {
    let mut start = Vec::new();
    if let Err(error) = bytes.rewind().and_then(|()| bytes.by_ref().take(32).read_to_end(&mut start)) {
        return error.to_string();
    }
    let hint = match start.as_slice() {
        [] => ": the file is empty",
        [b'H', b'M', b'3', b'W', ..] if length < ALIGNMENT as u64 + 4 => {
            return format!("truncated: the file ends after {length} bytes, before its archive starts");
        }
        [b'P', b'K', ..] | [b'R', b'a', b'r', b'!', ..] | [b'7', b'z', ..] => {
            ": it is a zip, RAR or 7z file, so unpack it first"
        }
        [b'<', ..] => ": it looks like a web page, so the download may have failed",
        start if start.starts_with(b"version https://git-lfs") => ": it is a Git LFS pointer, so run `git lfs pull`",
        _ => "",
    };
    format!("not an MPQ archive{hint}")
}
