//! MPQ archives: installs, maps and the tileset archives nested in an install.
//!
//! Map protectors falsify whatever the game does not check, so members are found by name and decoded on demand.

mod directory;
mod header;
mod long_sectors;
mod names;
#[cfg(test)]
mod tests;
mod write;

pub use names::is_rule_file;
pub use write::ArchiveBuilder;

use crate::source::MAX_FILE_BYTES;
use crate::{File, FileError, FileSource, GamePath};
use directory::{Directory, HashSlot};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read, Seek};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use wc3::mpq;

/// The most that one table, profile or map file may unpack to. The largest real ones hold about 10 MiB.
pub const MAX_RULE_FILE_BYTES: u64 = 32 << 20;

/// The most that an archive's tables, profiles and map files may unpack to together.
const MAX_RULE_BYTES: u64 = 96 << 20;

/// How many entries that claim one name are tried.
const MAX_ENTRIES_PER_NAME: usize = 4;

trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

/// An open archive. Only its index is held in memory.
pub struct Archive {
    name: String,
    directory: Directory,
    is_truncated: bool,
    /// Read from the listfile when a path is first not found by its own spelling.
    irregular_names: OnceLock<BTreeMap<GamePath, Option<Vec<u8>>>>,
    reader: Mutex<Reader>,
}

struct Reader {
    archive: mpq::Archive<Box<dyn ReadSeek>>,
    /// Rule files read so far, and their total size. A small archive can unpack to gigabytes of them.
    rule_files: BTreeSet<GamePath>,
    rule_bytes: u64,
}

/// A member whose name is known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    pub path: GamePath,
    /// Unpacked, as the archive states it.
    pub size: u64,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let fail = |error| FileError::new(path.display(), error);
        if !std::fs::metadata(path).map_err(fail)?.is_file() {
            return Err(FileError::new(path.display(), "not a plain file"));
        }
        Self::new(path.display().to_string(), Box::new(std::fs::File::open(path).map_err(fail)?))
    }

    /// An archive that was itself read from somewhere, such as a tileset's inside an install.
    pub fn from_file(file: File) -> Result<Self, FileError> {
        Self::new(file.location, Box::new(Cursor::new(file.bytes)))
    }

    fn new(name: String, bytes: Box<dyn ReadSeek>) -> Result<Self, FileError> {
        let (archive, is_truncated) = header::open(bytes).map_err(|cause| FileError::new(&name, cause))?;
        let directory = Directory::new(archive.index());
        let reader = Mutex::new(Reader { archive, rule_files: BTreeSet::new(), rule_bytes: 0 });
        Ok(Self { name, directory, is_truncated, irregular_names: OnceLock::new(), reader })
    }

    /// Whether the file ends inside its index, so that members may have been lost.
    pub fn is_cut_short(&self) -> bool {
        self.is_truncated
    }

    pub fn contains(&self, path: &GamePath) -> bool {
        self.find(path).is_some()
    }

    /// How many members the index claims, nameless and fake ones included.
    pub fn entry_count(&self) -> usize {
        self.directory.len()
    }

    /// The members that the listfile, the import list or convention names, in order of path.
    pub fn members(&self) -> Vec<Member> {
        let member = |path: GamePath| Some(Member { size: self.find(&path)?.1.first()?.size, path });
        names::candidates(self).into_iter().filter_map(member).collect()
    }

    /// The name as the archive spells it, and the entries that claim it, best first.
    fn find(&self, path: &GamePath) -> Option<(Vec<u8>, Vec<HashSlot>)> {
        names::spellings(path).into_iter().find_map(|name| self.find_exactly(name)).or_else(|| {
            let irregular = self.irregular_names.get_or_init(|| names::irregular(&self.read_list("(listfile)")));
            self.find_exactly(irregular.get(path)?.clone()?)
        })
    }

    fn find_exactly(&self, name: Vec<u8>) -> Option<(Vec<u8>, Vec<HashSlot>)> {
        let entries = self.directory.find(&name);
        (!entries.is_empty()).then_some((name, entries))
    }

    /// A list of member names. One that is absent or damaged is empty.
    fn read_list(&self, name: &str) -> Vec<u8> {
        self.unpack_first(&name.into(), name.as_bytes(), &self.directory.find(name.as_bytes())).unwrap_or_default()
    }

    /// The first of the entries that can be unpacked. An error is the first entry's.
    fn unpack_first(&self, path: &GamePath, name: &[u8], entries: &[HashSlot]) -> Result<Vec<u8>, String> {
        let mut reader = self.reader();
        let mut first_cause = None;
        for entry in entries.iter().take(MAX_ENTRIES_PER_NAME) {
            match reader.unpack(path, name, entry) {
                Ok(bytes) => return Ok(bytes),
                Err(cause) => first_cause = first_cause.or(Some(cause)),
            }
        }
        Err(first_cause.unwrap_or_default())
    }

    fn reader(&self) -> MutexGuard<'_, Reader> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reader {
    fn unpack(&mut self, path: &GamePath, name: &[u8], entry: &HashSlot) -> Result<Vec<u8>, String> {
        let is_rule_file = names::is_rule_file(path);
        let limit = if is_rule_file { MAX_RULE_FILE_BYTES } else { MAX_FILE_BYTES };
        if entry.size > limit {
            return Err(format!("it unpacks to {} MiB, past the limit of {} MiB", entry.size >> 20, limit >> 20));
        }
        if is_rule_file && !self.rule_files.contains(path) {
            if self.rule_bytes + entry.size > MAX_RULE_BYTES {
                return Err(format!("the archive's tables together pass the limit of {} MiB", MAX_RULE_BYTES >> 20));
            }
            self.rule_bytes += entry.size;
            self.rule_files.insert(path.clone());
        }
        // Opening by name gives the decryption key, but reaches only the first of several entries with that name.
        let by_name = self.archive.index().find(name, entry.locale, entry.platform) == Some(entry.block);
        let opened = if by_name {
            self.archive.open_file_with_locale(name, entry.locale, entry.platform)
        } else {
            self.archive.open_file_by_index(entry.block)
        };
        let mut bytes = Vec::new();
        let unpacked = match opened.and_then(|mut member| Ok(member.read_to_end(&mut bytes)?)) {
            Ok(_) => Ok(bytes),
            Err(error @ mpq::Error::InvalidArchive("invalid sector length")) => {
                long_sectors::unpack(&mut self.archive, entry.block).ok_or(error)
            }
            Err(error) => Err(error),
        };
        unpacked.map_err(|error| match error {
            mpq::Error::InvalidArchive("read outside source") => "truncated: it lies past the archive's end".to_owned(),
            mpq::Error::InvalidArchive(cause) => format!("damaged ({cause})"),
            error => format!("damaged ({error})"),
        })
    }
}

impl FileSource for Archive {
    fn name(&self) -> &str {
        &self.name
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        let Some((name, entries)) = self.find(path) else { return Ok(None) };
        let location = format!("{}: {path}", self.name);
        let bytes = self.unpack_first(path, &name, &entries).map_err(|cause| FileError::new(&location, cause))?;
        Ok(Some(File { location, bytes }))
    }

    fn list(&self) -> Vec<GamePath> {
        self.members().into_iter().map(|member| member.path).collect()
    }
}
