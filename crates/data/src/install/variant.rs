//! The files that a source keeps aside for some maps: a tileset's own art, and the custom-game balance.

use super::first_found;
use crate::tables::Record;
use gravefire_formats::archive::Archive;
use gravefire_formats::{File, FileError, FileSource, GamePath};
use std::sync::Arc;

/// Where classic and newer patches keep the tables for custom games.
pub const BALANCE_FOLDERS: [&str; 2] = ["Custom_V1", r"_balance\custom_v1.w3mod"];

/// The model that bit 2 of `fileVerFlags` asks for. A custom unit inherits the flag, so the file may not exist.
pub(crate) fn expansion_model(unit: &Record) -> Option<GamePath> {
    let model = unit.model("file").filter(|_| unit.count("fileVerFlags").is_ok_and(|flags| flags & 2 != 0))?;
    Some(GamePath::new(&format!("{}_V1.mdx", model.as_str().strip_suffix(".mdx")?)))
}

/// A source as one map sees it.
pub struct Variant {
    source: Arc<dyn FileSource>,
    tileset_archive: Option<Archive>,
    tileset_folders: [String; 2],
    custom_tables: bool,
}

impl Variant {
    /// `tileset` is the map's letter, such as `L`.
    pub fn new(source: Arc<dyn FileSource>, tileset: u8, custom_tables: bool) -> Result<Self, FileError> {
        let letter = if tileset.is_ascii_alphanumeric() { char::from(tileset) } else { 'L' };
        let archive_name = format!("{letter}.mpq");
        let tileset_archive = source.read(&GamePath::new(&archive_name))?.map(Archive::from_file).transpose()?;
        // Someone who extracts an install may have unpacked the nested archive too, under its own name.
        let tileset_folders = [format!(r"_tilesets\{letter}.w3mod"), archive_name];
        Ok(Self { source, tileset_archive, tileset_folders, custom_tables })
    }
}

impl FileSource for Variant {
    fn name(&self) -> &str {
        self.source.name()
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        let balance_folders = BALANCE_FOLDERS.into_iter().filter(|_| self.custom_tables);
        let folders = self.tileset_folders.iter().map(String::as_str).chain(balance_folders);
        let paths = folders.map(|folder| GamePath::new(&format!(r"{folder}\{path}"))).chain([path.clone()]);
        let nested = self.tileset_archive.iter().map(|archive| archive.read(path));
        first_found(nested.chain(paths.map(|path| self.source.read(&path))))
    }

    fn list(&self) -> Vec<GamePath> {
        self.source.list()
    }
}
