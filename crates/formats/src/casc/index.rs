//! The `.idx` files, which say where in the `data.NNN` files each key is stored.

use super::cursor::Cursor;
use super::{Key, REPAIR, absent, blte, damaged, lookup3};
use crate::FileError;
use crate::source::{MAX_FILE_BYTES, read_disk_file};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

pub const BUCKETS: usize = 16;
/// A key, five bytes of place and four of size.
pub const RECORD_BYTES: usize = 18;
/// What comes before each stored file. It repeats the key and the size, but some launchers leave it blank.
pub const PREAMBLE_BYTES: usize = 30;
/// After an index's sorted records come pages of recent ones, which have not been sorted in yet.
pub const JOURNAL_PAGE_BYTES: usize = 512;
/// A checksum, a record and two more bytes.
pub const JOURNAL_RECORD_BYTES: usize = 24;
/// Room for 450,000 records in each bucket.
const MAX_INDEX_BYTES: u64 = 8 << 20;

pub struct Index {
    folder: PathBuf,
    /// In order of key.
    records: Vec<Record>,
}

struct Record {
    /// As a number, which sorts faster than bytes.
    key: u128,
    data_file: u32,
    offset: u64,
    size: u32,
}

impl Index {
    /// Reads the newest index of each bucket. An older one describes data that may have been overwritten since.
    pub fn read(folder: &Path) -> Result<Self, FileError> {
        let mut newest: [Option<(u64, PathBuf)>; BUCKETS] = Default::default();
        for entry in std::fs::read_dir(folder).map_err(|error| FileError::new(folder.display(), error))?.flatten() {
            // Two hexadecimal digits of bucket, and eight of version.
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let digits = name.strip_suffix(".idx").filter(|digits| digits.len() == 10);
            if let Some(number) = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok())
                && let Some(best) = newest.get_mut((number >> 32) as usize)
            {
                *best = best.take().max(Some((number, entry.path())));
            }
        }
        let mut records = Vec::new();
        for (bucket, found) in newest.into_iter().enumerate() {
            let (_, path) = found.ok_or_else(|| absent(&folder.join(format!("{bucket:02x}*.idx"))))?;
            if path.metadata().is_ok_and(|metadata| metadata.len() > MAX_INDEX_BYTES) {
                let cause = format!("larger than the limit of {} MiB for an index", MAX_INDEX_BYTES >> 20);
                return Err(FileError::new(path.display(), cause));
            }
            let file = read_disk_file(&path)?;
            read_records(&file.bytes, bucket, &mut records).map_err(|cause| FileError::new(file.location, cause))?;
        }
        // A record with room for nothing but its preamble stands for a file that was not downloaded.
        records.retain(|record| record.size as usize > PREAMBLE_BYTES);
        records.sort_by_key(|record| record.key);
        records.dedup_by_key(|record| record.key);
        Ok(Self { folder: folder.to_owned(), records })
    }

    pub fn contains(&self, key: &Key) -> bool {
        self.find(key).is_some()
    }

    /// The content stored under `key`, if it is no longer than `limit`.
    pub fn unpack(&self, key: &Key, limit: u64) -> Result<Vec<u8>, String> {
        let not_there =
            || format!("it was not downloaded, so the CASC storage is incomplete or half updated; {REPAIR}");
        let record = self.find(key).ok_or_else(not_there)?;
        // Content that does not compress is stored with a little overhead.
        if u64::from(record.size) > 2 * MAX_FILE_BYTES {
            return Err(format!("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20));
        }
        let path = self.folder.join(format!("data.{:03}", record.data_file));
        if !path.is_file() {
            return Err(absent(&path).to_string());
        }
        let read = || {
            let (mut file, mut stored) = (std::fs::File::open(&path)?, Vec::new());
            file.seek(SeekFrom::Start(record.offset))?;
            file.take(record.size.into()).read_to_end(&mut stored)?;
            Ok::<_, std::io::Error>(stored)
        };
        let stored = read().map_err(|error| format!("{}: {error}", path.display()))?;
        if stored.len() < record.size as usize {
            return Err(format!("truncated: it lies past the end of {}; {REPAIR}", path.display()));
        }
        blte::unpack(&stored[PREAMBLE_BYTES..], key, limit).map_err(|fault| match fault {
            blte::Fault::Damaged(cause) => damaged(format!("{cause}, at byte {} of {}", record.offset, path.display())),
            blte::Fault::Unsupported(cause) => cause,
        })
    }

    fn find(&self, key: &Key) -> Option<&Record> {
        self.records.binary_search_by_key(&big_endian(key), |record| record.key).ok().map(|at| &self.records[at])
    }
}

fn read_records(bytes: &[u8], bucket: usize, records: &mut Vec<Record>) -> Result<(), String> {
    let truncated = || format!("truncated: this index ends early; {REPAIR}");
    let mut cursor = Cursor(bytes);
    let (header, checksum) = checksummed_block(&mut cursor).ok_or_else(truncated)?;
    let is_intact = lookup3::hash(header, (0, 0)).0 == checksum;
    // The version, the bucket, a spare byte, the widths of a size, a place and a key, and how a place is split.
    let offset_bits = match *header {
        [7, 0, own, 0, 4, 5, 9, bits @ 8..=39, ..] if is_intact && usize::from(own) == bucket => bits,
        [version, 0, ..] if is_intact && version != 7 => {
            return Err(format!("this index has version {version}, and only 7 can be read"));
        }
        _ => return Err(damaged("this index has a bad header")),
    };
    cursor.bytes((8 + header.len()).next_multiple_of(16) - (8 + header.len())).ok_or_else(truncated)?;
    let (sorted, checksum) = checksummed_block(&mut cursor).ok_or_else(truncated)?;
    let (sorted, spare) = sorted.as_chunks::<RECORD_BYTES>();
    // The launcher carries both halves of the hash from one record to the next, and other downloaders only the first.
    let one_half = || sorted.iter().fold(0, |seed, record| lookup3::hash(record, (seed, 0)).0);
    if !spare.is_empty() || (records_checksum(sorted) != checksum && one_half() != checksum) {
        return Err(damaged("this index does not match its checksum"));
    }

    let journal_start = (bytes.len() - cursor.0.len()).next_multiple_of(JOURNAL_PAGE_BYTES);
    let pages = bytes.get(journal_start..).unwrap_or_default().chunks(JOURNAL_PAGE_BYTES);
    let journal = pages.flat_map(|page| {
        page.as_chunks::<JOURNAL_RECORD_BYTES>().0.iter().map_while(|entry| {
            let (checksum, rest) = entry.split_first_chunk()?;
            rest.first_chunk().filter(|_| u32::from_le_bytes(*checksum) == journal_checksum(rest))
        })
    });
    records.extend(sorted.iter().chain(journal).map(|record| {
        let place = big_endian(&record[9..14]) as u64;
        Record {
            key: big_endian(&record[..9]),
            data_file: (place >> offset_bits) as u32,
            offset: place & ((1 << offset_bits) - 1),
            size: u32::from_le_bytes(std::array::from_fn(|at| record[14 + at])),
        }
    }));
    Ok(())
}

fn big_endian(bytes: &[u8]) -> u128 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u128::from(byte))
}

fn checksummed_block<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a [u8], u32)> {
    let (length, checksum) = (cursor.little_endian()?, cursor.little_endian()?);
    Some((cursor.bytes(length as usize)?, checksum))
}

pub fn records_checksum(records: &[[u8; RECORD_BYTES]]) -> u32 {
    records.iter().fold((0, 0), |seeds, record| lookup3::hash(record, seeds)).0
}

/// It covers the record and the byte after it.
pub fn journal_checksum(entry: &[u8]) -> u32 {
    lookup3::hash(&entry[..=RECORD_BYTES], (0, 0)).0 | 1 << 31
}
