//! The maps that a player has downloaded or made. Current patches keep them apart from the install.

use super::layout::{InstallKind, children, kind_of};
use gravefire_formats::source::Folder;
use gravefire_formats::{File, FileError, FileSource, GamePath};
use std::path::{Path, PathBuf};

/// The game's own `Maps` folder for this user, under the same name in the data.
pub struct UserMaps(Folder);

impl UserMaps {
    /// For an install in CASC storage. One in a Wine prefix has its player's folders in that prefix too.
    pub fn find(install: &Path) -> Option<Self> {
        let install = std::path::absolute(install).ok().filter(|path| kind_of(path) == InstallKind::Casc)?;
        let user = directories::UserDirs::new();
        let on_macos = user.as_ref().map(|user| user.home_dir().join("Library/Application Support/Blizzard"));
        let documents = user.as_ref().and_then(|user| user.document_dir()).map(Path::to_owned);
        Self::find_under(&install, documents.into_iter().chain(on_macos))
    }

    pub(super) fn find_under(install: &Path, own_folders: impl IntoIterator<Item = PathBuf>) -> Option<Self> {
        let drive = install.ancestors().find(|folder| folder.ends_with("drive_c"));
        let in_prefix = drive.into_iter().flat_map(|drive| children(&drive.join("users")));
        let mut parents = in_prefix.map(|user| user.join("Documents")).chain(own_folders);
        parents.find_map(|parent| Folder::open(&parent.join("Warcraft III").join("Maps")).ok()).map(Self)
    }
}

impl FileSource for UserMaps {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        path.key().strip_prefix(r"maps\").map_or(Ok(None), |inner| self.0.read(&inner.into()))
    }

    fn list(&self) -> Vec<GamePath> {
        self.0.list().iter().map(|path| GamePath::new(&format!(r"Maps\{path}"))).collect()
    }
}
