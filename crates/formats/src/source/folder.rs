//! A folder on disk, read the way the game reads one: without regard to letter case.

use super::{File, FileError, FileSource, GamePath, read_disk_file};
use crate::text;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(Debug, Clone)]
pub struct Folder {
    root: PathBuf,
    name: String,
}

impl Folder {
    pub fn open(root: &Path) -> Result<Self, FileError> {
        std::fs::read_dir(root).map_err(|error| FileError::new(root.display(), error))?;
        Ok(Self { root: root.to_owned(), name: root.display().to_string() })
    }

    /// The file or folder on disk that `path` means.
    pub fn locate(&self, path: &GamePath) -> Option<PathBuf> {
        // A Linux folder may hold both `Units` and `units`, so every spelling is followed.
        let mut found = vec![self.root.clone()];
        for part in path.to_relative()?.iter() {
            let wanted = part.to_string_lossy().to_lowercase();
            found = found
                .iter()
                .filter_map(|folder| std::fs::read_dir(folder).ok())
                .flatten()
                .flatten()
                .filter(|entry| name_as_text(&entry.file_name()).to_lowercase() == wanted)
                .map(|entry| entry.path())
                .collect();
        }
        found.into_iter().min()
    }
}

impl FileSource for Folder {
    fn name(&self) -> &str {
        &self.name
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        self.locate(path).filter(|found| !found.is_dir()).map(|found| read_disk_file(&found)).transpose()
    }

    fn list(&self) -> Vec<GamePath> {
        walkdir::WalkDir::new(&self.root)
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| {
                Some(GamePath::new(&name_as_text(entry.path().strip_prefix(&self.root).ok()?.as_os_str())))
            })
            .collect()
    }
}

/// Unpacking an old archive on Linux leaves its names in their code page.
fn name_as_text(name: &OsStr) -> String {
    name.to_str().map_or_else(|| text::decode(name.as_encoded_bytes()), str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_any_spelling_and_nothing_outside() {
        let outer = tempfile::tempdir().unwrap();
        let root = outer.path().join("data");
        for folder in ["Units", "units"] {
            std::fs::create_dir_all(root.join(folder)).unwrap();
        }
        std::fs::write(root.join("units/Table.SLK"), "inside").unwrap();
        std::fs::write(outer.path().join("secret"), "outside").unwrap();
        let folder = Folder::open(&root).unwrap();
        assert_eq!(folder.read(&r"UNITS\table.slk".into()).unwrap().unwrap().bytes, b"inside");
        assert!(folder.read(&r"..\secret".into()).unwrap().is_none());
        assert_eq!(folder.list(), [GamePath::new("units/table.slk")]);
    }
}
