//! Places that game files come from: a folder, an archive, the starter set, or a stack of those.

mod folder;
mod memory;
mod path;

pub use folder::Folder;
pub use memory::MemoryFiles;
pub use path::GamePath;

/// The most that one game file may hold. The largest stock files are films of under 100 MiB.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// A file that was found.
#[derive(Debug, Clone)]
pub struct File {
    /// Where a person would look for it: a path on disk, or an archive and a member.
    pub location: String,
    pub bytes: Vec<u8>,
}

/// A file that exists but cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{location}: {cause}")]
pub struct FileError {
    pub location: String,
    pub cause: String,
}

impl FileError {
    pub fn new(location: impl ToString, cause: impl ToString) -> Self {
        Self { location: location.to_string(), cause: cause.to_string() }
    }
}

/// Game files by path. Absence is `Ok(None)`, so that a caller can tell it from damage.
pub trait FileSource: Send + Sync {
    /// What to call this source in messages.
    fn name(&self) -> &str;

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError>;

    /// The paths that this source can name. An archive may hold more than it lists.
    fn list(&self) -> Vec<GamePath>;
}

/// Reads a file that the user named, refusing anything but a plain file within [`MAX_FILE_BYTES`].
pub fn read_disk_file(path: &std::path::Path) -> Result<File, FileError> {
    let fail = |cause: &dyn std::fmt::Display| FileError::new(path.display(), cause);
    let metadata = std::fs::metadata(path).map_err(|error| fail(&error))?;
    if !metadata.is_file() {
        return Err(fail(&"not a plain file"));
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(fail(&format_args!("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    let bytes = std::fs::read(path).map_err(|error| fail(&error))?;
    Ok(File { location: path.display().to_string(), bytes })
}
