//! `war3map.imp`: the editor's list of the files that the map's maker added.

use super::Result;
use super::bytes::Reader;
use crate::GamePath;

const MAX_IMPORTS: u32 = 200_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Import(pub GamePath);

impl Import {
    /// An import that keeps its default place is listed with or without that folder, depending on the editor.
    pub fn possible_paths(&self) -> [GamePath; 2] {
        [self.0.clone(), GamePath::new(&format!(r"war3mapImported\{}", self.0))]
    }
}

pub fn parse_imports(bytes: &[u8]) -> Result<Vec<Import>> {
    let reader = &mut Reader(bytes);
    let version = reader.word("version")?;
    reader.list("imports", MAX_IMPORTS, |reader| {
        reader.bytes(usize::from(version >= 1), "flags")?;
        Ok(Import(GamePath::new(&reader.text("path")?)))
    })
}
