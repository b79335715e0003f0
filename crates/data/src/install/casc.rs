//! The parts of an install in CASC storage: its common files, its language, and the art of its newest edition.

use super::SOUND_EXTENSIONS;
use super::layout::{ARCHIVE_ORDER, Parts, child, children, is_english, is_overlay_folder, lower_name};
use gravefire_formats::archive::is_rule_file;
use gravefire_formats::casc::Storage;
use gravefire_formats::{File, FileError, FileSource, GamePath};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where a storage is on disk.
pub struct StorageLocation {
    /// It holds `.build.info` and `Data`.
    pub root: PathBuf,
    pub is_test_realm: bool,
}

impl StorageLocation {
    /// People also point at the folder with the program in it, or at the storage itself.
    pub fn find(folder: &Path) -> Option<Self> {
        let is_inner = |folder: &Path| ["_retail_", "_ptr_", "x86_64", "data"].contains(&lower_name(folder).as_str());
        let has_indexes = |data: PathBuf| children(&data).iter().any(|file| lower_name(file).ends_with(".idx"));
        let is_root = |folder: &Path| {
            child(folder, ".build.info").is_some()
                || child(folder, "data").and_then(|data| child(&data, "data")).is_some_and(has_indexes)
        };
        // A relative path such as `.` does not show the names of the folders that it is in.
        let absolute = folder.canonicalize().ok()?;
        let inner = Vec::from_iter(absolute.ancestors().take_while(|folder| is_inner(folder) && !is_root(folder)));
        let root = inner.last().map_or(Some(folder), |outermost| outermost.parent()).filter(|root| is_root(root))?;
        Some(Self { root: root.to_owned(), is_test_realm: inner.iter().any(|folder| lower_name(folder) == "_ptr_") })
    }

    /// The folder of the program, since patch 1.32.
    pub fn program_folder(&self) -> Option<PathBuf> {
        child(&self.root, if self.is_test_realm { "_ptr_" } else { "_retail_" })
    }

    /// Its parts from the lowest, and its `_de.w3mod`.
    pub fn open(&self) -> Result<(Parts, Box<dyn FileSource>), FileError> {
        let storage = Arc::new(Storage::open(&self.root, if self.is_test_realm { "w3t" } else { "w3" })?);
        let part = |folder: &str, is_required: fn(&GamePath) -> bool| -> Box<dyn FileSource> {
            let (name, folder) = (format!("{}: {folder}", self.root.display()), GamePath::new(folder));
            Box::new(StorageFolder { name, storage: storage.clone(), folder, is_required })
        };
        let whole = |folder: &str| part(folder, |_| true);
        let languages = |folders: Vec<String>| {
            let (speech, texts) = choose_languages(&storage, folders);
            let speech = speech.filter(|speech| Some(speech) != texts.as_ref()).map(|folder| part(&folder, |_| false));
            speech.into_iter().chain(texts.map(|folder| part(&folder, is_rule_file)))
        };

        let (top, mut parts) = (storage.children(&"".into())?, Parts::new());
        if top.iter().any(|name| name == "war3.w3mod") {
            let folders = storage.children(&r"war3.w3mod\_locales".into())?;
            parts.extend([whole(r"war3.w3mod\_deprecated.w3mod"), whole("war3.w3mod")]);
            parts.extend(languages(folders.iter().map(|name| format!(r"war3.w3mod\_locales\{name}")).collect()));
        } else {
            // Patch 1.30 keeps the names of the classic archives, with the language in front: `enUS-War3Local.mpq`.
            for archive in ARCHIVE_ORDER {
                parts.extend(top.iter().filter(|name| *name == archive).map(|name| whole(name)));
                let suffix = format!("-{archive}");
                parts.extend(languages(top.iter().filter(|name| name.ends_with(&suffix)).cloned().collect()));
            }
        }
        if parts.is_empty() {
            let cause = "this CASC storage has neither war3.w3mod nor War3.mpq, so it is not one of Warcraft III";
            return Err(FileError::new(self.root.display(), cause));
        }
        Ok((parts, part(r"war3.w3mod\_de.w3mod", |_| false)))
    }
}

/// The folders for speech and for texts. The launcher downloads the two separately, and only in the chosen languages.
fn choose_languages(storage: &Storage, mut folders: Vec<String>) -> (Option<String>, Option<String>) {
    folders.sort_by_key(|folder| !is_english(folder.rsplit('\\').next().unwrap_or_default()));
    let has = |folder: &str, is_wanted: fn(&GamePath) -> bool| {
        storage.list(&folder.into(), is_overlay_folder).iter().any(|file| file.is_downloaded && is_wanted(&file.path))
    };
    // With no texts downloaded at all, reading them from the first language says so.
    let texts = folders.iter().find(|folder| has(&format!(r"{folder}\units"), is_rule_file)).or(folders.first());
    let is_sound = |path: &GamePath| path.extension().is_some_and(|found| SOUND_EXTENSIONS.contains(&found));
    (texts.into_iter().chain(&folders).find(|folder| has(folder, is_sound)).cloned(), texts.cloned())
}

struct StorageFolder {
    name: String,
    storage: Arc<Storage>,
    folder: GamePath,
    /// Whether it is a fault that this file was not downloaded. Otherwise it counts as absent.
    is_required: fn(&GamePath) -> bool,
}

impl FileSource for StorageFolder {
    fn name(&self) -> &str {
        &self.name
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        let whole = GamePath::new(&format!(r"{}\{path}", self.folder));
        if !(self.is_required)(path) && self.storage.is_left_out(&whole) { Ok(None) } else { self.storage.read(&whole) }
    }

    fn list(&self) -> Vec<GamePath> {
        let listed = self.storage.list(&self.folder, is_overlay_folder);
        listed.into_iter().filter(|file| file.is_downloaded).map(|file| file.path).collect()
    }
}
