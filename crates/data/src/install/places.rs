//! Where installs usually are, and which one the player chose.

use super::layout::{InstallKind, children, is_extracted, kind_of, lower_name};
use gravefire_formats::FileError;
use std::path::{Path, PathBuf};

/// Folders under the home folder whose children are Wine prefixes: Lutris, Winetricks, PlayOnLinux, Bottles, Proton
/// and CrossOver.
const PREFIX_COLLECTIONS: [&str; 8] = [
    "Games",
    ".local/share/wineprefixes",
    ".PlayOnLinux/wineprefix",
    ".local/share/bottles/bottles",
    ".var/app/com.usebottles.bottles/data/bottles/bottles",
    ".local/share/Steam/steamapps/compatdata",
    ".cxoffice",
    "Library/Application Support/CrossOver/Bottles",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FoundInstall {
    pub path: PathBuf,
    pub kind: InstallKind,
}

/// The installs in the usual places, the most usable first.
pub fn find_installs() -> Vec<FoundInstall> {
    let home = directories::BaseDirs::new().map(|folders| folders.home_dir().to_owned());
    let wine_prefix = std::env::var_os("WINEPREFIX").map(PathBuf::from);
    let drives: &[&str] = if cfg!(windows) { &[r"C:\", r"D:\", r"E:\"] } else { &["/Applications"] };
    find_under(home.as_deref(), wine_prefix, drives.iter().map(PathBuf::from).collect())
}

pub(super) fn find_under(
    home: Option<&Path>,
    wine_prefix: Option<PathBuf>,
    mut drives: Vec<PathBuf>,
) -> Vec<FoundInstall> {
    let mut prefixes: Vec<PathBuf> = wine_prefix.into_iter().collect();
    if let Some(home) = home {
        prefixes.push(home.join(".wine"));
        prefixes.extend(PREFIX_COLLECTIONS.iter().flat_map(|collection| children(&home.join(collection))));
        drives.extend([home.to_owned(), home.join("Applications")]);
    }
    drives.extend(prefixes.iter().flat_map(|prefix| [prefix.join("drive_c"), prefix.join("pfx/drive_c")]));
    let parents = drives
        .iter()
        .flat_map(|drive| ["", "Program Files (x86)", "Program Files", "Games"].map(|name| drive.join(name)));
    let mut found: Vec<FoundInstall> = Vec::new();
    for path in parents.flat_map(|parent| children(&parent)) {
        let name = lower_name(&path);
        if ["warcraft", "war3", "wc3"].iter().any(|word| name.starts_with(word))
            && !found.iter().any(|known| known.path == path)
        {
            let kind = kind_of(&path);
            if kind != InstallKind::Folder || is_extracted(&path) {
                found.push(FoundInstall { path, kind });
            }
        }
    }
    let order = [InstallKind::FrozenThrone, InstallKind::Casc, InstallKind::Folder, InstallKind::ReignOfChaos];
    found.sort_by_key(|install| order.iter().position(|&kind| kind == install.kind));
    found
}

/// What the window remembers between runs. Commands without a window never look at it.
#[derive(Debug, Clone)]
pub struct Settings {
    folder: PathBuf,
}

impl Settings {
    /// In the platform's settings folder, if this user has one.
    pub fn of_user() -> Option<Self> {
        directories::ProjectDirs::from("", "", "gravefire").map(|folders| Self::in_folder(folders.config_dir()))
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn install_file(&self) -> PathBuf {
        self.folder.join("install.txt")
    }

    /// The install that the player chose. It may have been moved since.
    pub fn remembered_install(&self) -> Result<Option<PathBuf>, FileError> {
        if !self.install_file().exists() {
            return Ok(None);
        }
        let file = gravefire_formats::source::read_disk_file(&self.install_file())?;
        let text = gravefire_formats::text::decode_utf8(&file.bytes);
        Ok(Some(text.trim().trim_matches('"')).filter(|path| !path.is_empty()).map(PathBuf::from))
    }

    /// `None` goes back to the starter set.
    pub fn remember_install(&self, install: Option<&Path>) -> Result<(), FileError> {
        let fail = |error: std::io::Error| FileError::new(self.install_file().display(), error);
        let absolute = install.map(std::path::absolute).transpose().map_err(fail)?.unwrap_or_default();
        let text =
            absolute.to_str().ok_or_else(|| FileError::new(absolute.display(), "its name is not valid Unicode"))?;
        std::fs::create_dir_all(&self.folder).map_err(fail)?;
        std::fs::write(self.install_file(), format!("{text}\n")).map_err(fail)
    }
}
