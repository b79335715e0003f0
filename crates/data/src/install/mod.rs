//! The user's own game files, in whichever form they have them, as one source.

mod layout;
mod places;
#[cfg(test)]
mod tests;
mod variant;

pub use layout::InstallKind;
pub use places::{FoundInstall, Settings, find_installs};
pub(crate) use variant::{BALANCE_FOLDERS, Variant};

use gravefire_formats::archive::{MAX_RULE_FILE_BYTES, is_rule_file};
use gravefire_formats::{File, FileError, FileSource, GamePath, text};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// An install, an extracted folder or one archive. Within it a later part's file replaces an earlier one's whole.
pub struct Install {
    name: String,
    kind: InstallKind,
    /// Lowest first.
    parts: Vec<Box<dyn FileSource>>,
    /// Files that newer patches store once, under another name.
    aliases: BTreeMap<GamePath, GamePath>,
}

impl Install {
    /// Refuses CASC storage, with advice.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let (kind, parts) = layout::open(path)?;
        let mut install = Self { name: path.display().to_string(), kind, parts, aliases: BTreeMap::new() };
        if let Some(file) = install.read_exactly(&"FileAliases.json".into())? {
            install.aliases = read_aliases(&file)?;
        }
        Ok(install)
    }

    /// A map's own files, whose imports may be stored in newer formats too.
    pub(crate) fn of_map(files: Box<dyn FileSource>) -> Self {
        Self { name: files.name().to_owned(), kind: InstallKind::Archive, parts: vec![files], aliases: BTreeMap::new() }
    }

    pub fn kind(&self) -> InstallKind {
        self.kind
    }

    /// The archives and folders that it is made of, lowest first.
    pub fn part_names(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|part| part.name())
    }

    fn read_exactly(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        match first_found(self.parts.iter().rev().map(|part| part.read(path)))? {
            // An archive refuses these unread; a folder has no reason to.
            Some(file) if file.bytes.len() as u64 > MAX_RULE_FILE_BYTES && is_rule_file(path) => Err(FileError::new(
                file.location,
                format!("larger than the limit of {} MiB", MAX_RULE_FILE_BYTES >> 20),
            )),
            found => Ok(found),
        }
    }
}

impl FileSource for Install {
    fn name(&self) -> &str {
        &self.name
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        let stored: Vec<GamePath> = stored_forms(path).collect();
        let aliased = stored.iter().filter_map(|form| self.aliases.get(form)).flat_map(stored_forms);
        first_found(stored.iter().cloned().chain(aliased).map(|form| self.read_exactly(&form)))
    }

    fn list(&self) -> Vec<GamePath> {
        self.parts.iter().flat_map(|part| part.list()).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// The first file or error. Damage is never hidden by a lower copy.
fn first_found(mut reads: impl Iterator<Item = Result<Option<File>, FileError>>) -> Result<Option<File>, FileError> {
    reads.find_map(Result::transpose).transpose()
}

/// Tables and models still name the classic formats, though newer patches ship others.
fn stored_forms(path: &GamePath) -> impl Iterator<Item = GamePath> {
    let others: &[&str] = match path.extension() {
        Some("blp") => &["dds"],
        Some("tga") => &["blp", "dds"],
        Some("tif") => &["dds"],
        Some("wav" | "mp3") => &["flac"],
        _ => &[],
    };
    std::iter::once(path.clone()).chain(others.iter().map(|extension| path.with_extension(extension)))
}

fn read_aliases(file: &File) -> Result<BTreeMap<GamePath, GamePath>, FileError> {
    #[derive(serde::Deserialize)]
    struct Alias {
        src: String,
        dest: String,
    }
    let aliases: Vec<Alias> =
        serde_json::from_str(&text::decode(&file.bytes)).map_err(|error| FileError::new(&file.location, error))?;
    Ok(aliases.iter().map(|alias| (GamePath::new(&alias.src), GamePath::new(&alias.dest))).collect())
}
