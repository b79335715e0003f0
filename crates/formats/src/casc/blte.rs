//! BLTE, the form in which a file is stored: a table of blocks, then each block, plain or compressed.

use super::Key;
use super::cursor::Cursor;
use flate2::bufread::ZlibDecoder;
use std::io::Read;

/// A stored size, an unpacked size and an MD5.
pub const TABLE_ROW_BYTES: usize = 24;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged(String),
    /// Intact, but it cannot be read, and repairing the install will not change that.
    Unsupported(String),
}

fn damaged(cause: &str) -> Fault {
    Fault::Damaged(cause.to_owned())
}

/// The content, if it matches `key` and is no longer than `limit`.
pub fn unpack(stored: &[u8], key: &Key, limit: u64) -> Result<Vec<u8>, Fault> {
    let cut_short = || damaged("its blocks end early");
    let too_long = || Fault::Damaged(format!("it unpacks to over {limit} bytes"));
    let mut cursor = Cursor(stored.strip_prefix(b"BLTE").ok_or_else(|| damaged("no BLTE header is there"))?);
    let header_bytes = cursor.big_endian(4).ok_or_else(cut_short)?;
    // A key is the MD5 of the table, which holds the MD5 of each block. With no table it is that of the whole.
    let has_key = |bytes: &[u8]| md5::compute(bytes).starts_with(key);
    if !(stored.get(..header_bytes).is_some_and(has_key) || has_key(stored)) {
        return Err(damaged("what is stored does not match its checksum"));
    }
    let mut content = Vec::new();
    if header_bytes == 0 {
        unpack_block(cursor.0, limit + 1, &mut content)?;
        return if content.len() as u64 > limit { Err(too_long()) } else { Ok(content) };
    }
    let count = (cursor.skip(0x0f).then(|| cursor.big_endian(3)).flatten())
        .filter(|count| 12 + count * TABLE_ROW_BYTES == header_bytes)
        .ok_or_else(|| damaged("its table of blocks has an unknown form"))?;
    let mut table = Cursor(cursor.bytes(count * TABLE_ROW_BYTES).ok_or_else(cut_short)?);
    while let (Some(stored_size), Some(size), Some(checksum)) =
        (table.big_endian(4), table.big_endian(4), table.array())
    {
        let (block, end) = (cursor.bytes(stored_size).ok_or_else(cut_short)?, content.len() as u64 + size as u64);
        if md5::compute(block).0 != checksum {
            return Err(damaged("a block does not match its checksum"));
        }
        if end > limit {
            return Err(too_long());
        }
        unpack_block(block, size as u64 + 1, &mut content)?;
        if content.len() as u64 != end {
            return Err(damaged("a block does not have the size that its table gives"));
        }
    }
    Ok(content)
}

/// Adds at most `most` bytes to `content`.
fn unpack_block(block: &[u8], most: u64, content: &mut Vec<u8>) -> Result<(), Fault> {
    let read = match block {
        [b'N', plain @ ..] => plain.take(most).read_to_end(content),
        [b'Z', packed @ ..] => ZlibDecoder::new(packed).take(most).read_to_end(content),
        [b'E', rest @ ..] => {
            let name = rest.strip_prefix(&[8]).and_then(|rest| Cursor(rest).array()).map(u64::from_le_bytes);
            let with = name.map(|name| format!(" with key {name:016X}")).unwrap_or_default();
            return Err(Fault::Unsupported(format!("it is encrypted{with}, and Gravefire decrypts nothing")));
        }
        [mode, ..] => {
            let mode = mode.escape_ascii();
            return Err(Fault::Unsupported(format!("it has a block of kind `{mode}`, and only N and Z can be read")));
        }
        [] => return Err(damaged("a block is empty")),
    };
    read.map(drop).map_err(|error| Fault::Damaged(format!("a block does not unpack ({error})")))
}
