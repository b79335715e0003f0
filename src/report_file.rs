//! A file that a flag such as `--junit` names for a report.

use crate::file_kind::FileKind;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct ReportFile(PathBuf);

impl ReportFile {
    /// Whoever takes the flag for a switch gives it their first input as its value, which must not be written over.
    pub fn parse(text: &str) -> Result<Self, String> {
        let path = Path::new(text);
        match FileKind::of(path) {
            _ if path.is_dir() => Err("it is a folder; name the file to write".into()),
            FileKind::Unknown => Ok(Self(path.to_owned())),
            kind => Err(format!("that names {}; name the file to write", kind.name())),
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        let folder = self.0.parent().map_or(Ok(()), std::fs::create_dir_all);
        folder
            .and_then(|()| std::fs::write(&self.0, contents))
            .with_context(|| format!("cannot write {}", self.0.display()))
    }
}
