//! Telling what a path holds, and in which order its parts apply.

use super::casc::StorageLocation;
use gravefire_formats::archive::Archive;
use gravefire_formats::source::Folder;
use gravefire_formats::{File, FileError, FileSource, GamePath};
use std::fmt;
use std::path::{Path, PathBuf};

/// Lowest first. Reign of Chaos has only some, and `Deprecated` and `War3Local` came with the last classic patches.
pub const ARCHIVE_ORDER: [&str; 6] =
    ["deprecated.mpq", "war3.mpq", "war3local.mpq", "war3x.mpq", "war3xlocal.mpq", "war3patch.mpq"];

/// A mod's archive, or a folder of that name. It lies over everything else in an install of any patch.
const MOD_ARCHIVE: &str = "war3mod.mpq";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InstallKind {
    ReignOfChaos,
    FrozenThrone,
    /// Extracted files, or any other folder.
    Folder,
    Archive,
    /// Patch 1.30 or later, as installed.
    Casc,
}

impl fmt::Display for InstallKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ReignOfChaos => "a classic install of Reign of Chaos",
            Self::FrozenThrone => "a classic install of The Frozen Throne",
            Self::Folder => "a folder of files",
            Self::Archive => "one archive",
            Self::Casc => "an install in CASC storage",
        })
    }
}

pub type Parts = Vec<Box<dyn FileSource>>;

pub struct Layout {
    pub kind: InstallKind,
    /// Lowest first.
    pub parts: Parts,
    /// Patch 3.0's `_de.w3mod`. The classic data names some art that lies only there.
    pub spare_art: Option<Box<dyn FileSource>>,
}

pub fn open(path: &Path) -> Result<Layout, FileError> {
    if !path.is_dir() {
        if path.is_file() && lower_name(path).ends_with(".exe") {
            return Err(FileError::new(path.display(), "this is a program; give the folder that holds it"));
        }
        if path.is_file() && lower_name(path) == ".build.info" {
            return Err(FileError::new(path.display(), "this is part of an install; give the folder that holds it"));
        }
        return Ok(Layout { kind: InstallKind::Archive, parts: vec![open_part(path)?], spare_art: None });
    }
    // Loose files lie under an install's archives or storage: the game reads its maps from there, and no tables.
    let kind = kind_of(path);
    let (mut parts, spare_art, mod_folders) = match StorageLocation::find(path).filter(|_| kind == InstallKind::Casc) {
        Some(location) => {
            let (mut parts, spare_art) = location.open()?;
            parts.insert(0, open_part(&location.root)?);
            (parts, Some(spare_art), [location.program_folder(), Some(location.root)])
        }
        None => {
            let root = child(path, "war3.w3mod").unwrap_or_else(|| path.to_owned());
            let places = child(&root, "_deprecated.w3mod").into_iter().chain([root.clone()]).chain(archives(&root));
            let mut parts: Parts =
                places.chain(language(&root)).map(|place| open_part(&place)).collect::<Result<_, _>>()?;
            if !is_extracted(&root) && children(&root).iter().any(|file| lower_name(file).ends_with(".slk")) {
                parts.push(Box::new(LooseTables(Folder::open(&root)?)));
            }
            let spare_art = child(&root, "_de.w3mod").map(|folder| open_part(&folder)).transpose()?;
            (parts, spare_art, [Some(path.to_owned()), None])
        }
    };
    let mod_archive = mod_folders.iter().flatten().find_map(|folder| child(folder, MOD_ARCHIVE));
    parts.extend(mod_archive.map(|place| open_part(&place)).transpose()?);
    Ok(Layout { kind, parts, spare_art })
}

fn open_part(place: &Path) -> Result<Box<dyn FileSource>, FileError> {
    Ok(if place.is_dir() { Box::new(Folder::open(place)?) } else { Box::new(Archive::open(place)?) })
}

/// Whether a folder of this name replaces common files for one language, tileset, balance or edition.
pub fn is_overlay_folder(lower_case_name: &str) -> bool {
    lower_case_name.ends_with(".w3mod") || lower_case_name.ends_with(".mpq")
}

/// A folder with the tables directly in it: the game's `Units` folder itself, or a few files saved from it.
struct LooseTables(Folder);

impl FileSource for LooseTables {
    fn name(&self) -> &str {
        "its tables, as if under Units"
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        path.key().strip_prefix(r"units\").map_or(Ok(None), |name| self.0.read(&name.into()))
    }

    fn list(&self) -> Vec<GamePath> {
        Vec::new()
    }
}

/// What a folder holds, by its names alone.
pub fn kind_of(folder: &Path) -> InstallKind {
    let has_archive = |name| child(folder, name).is_some_and(|found| found.is_file());
    let has_folder = |name| child(folder, name).is_some_and(|found| found.is_dir());
    if has_archive("war3x.mpq") {
        InstallKind::FrozenThrone
    } else if has_archive("war3.mpq") {
        InstallKind::ReignOfChaos
    } else if !has_folder("war3.w3mod") && !has_folder("war3.mpq") && StorageLocation::find(folder).is_some() {
        InstallKind::Casc
    } else {
        InstallKind::Folder
    }
}

pub fn is_extracted(folder: &Path) -> bool {
    ["war3.w3mod", "war3.mpq", "units"].iter().any(|name| child(folder, name).is_some_and(|found| found.is_dir()))
}

/// An extraction of patch 1.30 has these as folders, with the language in front: `enUS-War3Local.mpq`.
fn archives(root: &Path) -> Vec<PathBuf> {
    let present = children(root);
    let named = |wanted: &str| {
        let suffix = format!("-{wanted}");
        let is_local = |place: &&PathBuf| wanted.ends_with("local.mpq") && lower_name(place).ends_with(&suffix);
        let exact = present.iter().find(|place| lower_name(place) == wanted);
        exact.or_else(|| present.iter().filter(is_local).min_by_key(|place| !is_english(&lower_name(place)))).cloned()
    };
    ARCHIVE_ORDER.into_iter().filter_map(named).collect()
}

/// An extraction may have a folder for every language, and texts in only the installed one.
fn language(root: &Path) -> Option<PathBuf> {
    let languages = children(&child(root, "_locales")?).into_iter().filter(|folder| folder.is_dir());
    languages.min_by_key(|folder| (child(folder, "units").is_none(), !is_english(&lower_name(folder))))
}

pub fn is_english(lower_case_name: &str) -> bool {
    lower_case_name.starts_with("enus")
}

/// In order of name. A folder that cannot be read has none; opening it reports that.
pub fn children(folder: &Path) -> Vec<PathBuf> {
    let mut children: Vec<_> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    children.sort();
    children
}

pub fn child(folder: &Path, lower_case_name: &str) -> Option<PathBuf> {
    children(folder).into_iter().find(|child| lower_name(child) == lower_case_name)
}

pub fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
