//! Files held in memory.

use super::{File, FileError, FileSource, GamePath};
use std::collections::BTreeMap;

/// A source made from bytes that the caller already has.
#[derive(Debug, Clone)]
pub struct MemoryFiles {
    name: String,
    files: BTreeMap<GamePath, Vec<u8>>,
}

impl MemoryFiles {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), files: BTreeMap::new() }
    }

    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(GamePath::new(path), bytes.into());
        self
    }
}

impl FileSource for MemoryFiles {
    fn name(&self) -> &str {
        &self.name
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        Ok(self.files.get(path).map(|bytes| File { location: format!("{}: {path}", self.name), bytes: bytes.clone() }))
    }

    fn list(&self) -> Vec<GamePath> {
        self.files.keys().cloned().collect()
    }
}
