//! Telling what a path holds, and in which order its parts apply.

use gravefire_formats::archive::Archive;
use gravefire_formats::source::Folder;
use gravefire_formats::{File, FileError, FileSource, GamePath};
use std::fmt;
use std::path::{Path, PathBuf};

/// Lowest first. Reign of Chaos has only some, and `Deprecated` and `War3Local` came with the last classic patches.
const ARCHIVE_ORDER: [&str; 6] =
    ["deprecated.mpq", "war3.mpq", "war3local.mpq", "war3x.mpq", "war3xlocal.mpq", "war3patch.mpq"];

const CASC_ADVICE: &str = "this is an install of patch 1.30 or later, whose CASC storage cannot be read directly. \
    Open it in a CASC tool such as CascView, extract `war3.w3mod` (its `_hd.w3mod` is not needed) into a new folder, \
    and give that folder to --data";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InstallKind {
    ReignOfChaos,
    FrozenThrone,
    /// Extracted files, or any other folder.
    Folder,
    Archive,
    /// Recognised, but not readable.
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

type Parts = Vec<Box<dyn FileSource>>;

pub fn open(path: &Path) -> Result<(InstallKind, Parts), FileError> {
    if !path.is_dir() {
        if path.is_file() && lower_name(path).ends_with(".exe") {
            return Err(FileError::new(path.display(), "this is a program; give the folder that holds it"));
        }
        return Ok((InstallKind::Archive, vec![Box::new(Archive::open(path)?)]));
    }
    let kind = kind_of(path);
    if kind == InstallKind::Casc {
        return Err(FileError::new(path.display(), CASC_ADVICE));
    }
    let root = child(path, "war3.w3mod").unwrap_or_else(|| path.to_owned());
    // Loose files lie under a classic install's archives: the game reads its maps from there, and no tables.
    let places = child(&root, "_deprecated.w3mod").into_iter().chain([root.clone()]).chain(archives(&root));
    let open_part = |place: PathBuf| -> Result<Box<dyn FileSource>, FileError> {
        Ok(if place.is_dir() { Box::new(Folder::open(&place)?) } else { Box::new(Archive::open(&place)?) })
    };
    let mut parts: Parts = places.chain(language(&root)).map(open_part).collect::<Result<_, _>>()?;
    if !is_extracted(&root) && children(&root).iter().any(|file| lower_name(file).ends_with(".slk")) {
        parts.push(Box::new(LooseTables(Folder::open(&root)?)));
    }
    Ok((kind, parts))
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
    if has_archive("war3x.mpq") {
        InstallKind::FrozenThrone
    } else if has_archive("war3.mpq") {
        InstallKind::ReignOfChaos
    } else if !is_extracted(folder) && is_casc(folder) {
        InstallKind::Casc
    } else {
        InstallKind::Folder
    }
}

pub fn is_extracted(folder: &Path) -> bool {
    ["war3.w3mod", "war3.mpq", "units"].iter().any(|name| child(folder, name).is_some_and(|found| found.is_dir()))
}

/// People also point at the folder with the program in it, or at the storage itself.
fn is_casc(folder: &Path) -> bool {
    let is_inner = |folder: &Path| ["_retail_", "_ptr_", "x86_64", "data"].contains(&lower_name(folder).as_str());
    let has_indexes = |data: PathBuf| children(&data).iter().any(|file| lower_name(file).ends_with(".idx"));
    std::iter::successors(Some(folder), |&folder| folder.parent().filter(|_| is_inner(folder))).any(|folder| {
        child(folder, ".build.info").is_some()
            || child(folder, "data").and_then(|data| child(&data, "data")).is_some_and(has_indexes)
    })
}

/// An extraction of patch 1.30 has these as folders, with the language in front: `enUS-War3Local.mpq`.
fn archives(root: &Path) -> Vec<PathBuf> {
    let present = children(root);
    let named = |wanted: &str| {
        let suffix = format!("-{wanted}");
        let is_local = |place: &&PathBuf| wanted.ends_with("local.mpq") && lower_name(place).ends_with(&suffix);
        let exact = present.iter().find(|place| lower_name(place) == wanted);
        exact.or_else(|| present.iter().filter(is_local).min_by_key(|place| !is_english(place))).cloned()
    };
    ARCHIVE_ORDER.into_iter().filter_map(named).collect()
}

/// An extraction may have a folder for every language, and texts in only the installed one.
fn language(root: &Path) -> Option<PathBuf> {
    let languages = children(&child(root, "_locales")?).into_iter().filter(|folder| folder.is_dir());
    languages.min_by_key(|folder| (child(folder, "units").is_none(), !is_english(folder)))
}

fn is_english(place: &Path) -> bool {
    lower_name(place).starts_with("enus")
}

/// In order of name. A folder that cannot be read has none; opening it reports that.
pub fn children(folder: &Path) -> Vec<PathBuf> {
    let mut children: Vec<_> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    children.sort();
    children
}

fn child(folder: &Path, lower_case_name: &str) -> Option<PathBuf> {
    children(folder).into_iter().find(|child| lower_name(child) == lower_case_name)
}

pub fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
