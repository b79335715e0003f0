//! The folders inside a map whose files take the place of others: for its tileset, a language, or HD graphics.

use super::some_of;
use crate::{FileStack, ObjectKind, Tables};
use gravefire_formats::{File, FileError, FileSource, GamePath};
use std::collections::BTreeSet;
use std::sync::Arc;

/// English is preferred, as in an install.
const ENGLISH: &str = r"_Locales\enUS.w3mod";
const OTHER_LANGUAGES: [&str; 13] =
    ["enGB", "deDE", "esES", "esMX", "frFR", "itIT", "jaJP", "koKR", "plPL", "ptBR", "ruRU", "zhCN", "zhTW"];
/// For Reforged graphics, and for those that patch 3.0 added.
const HD_FOLDERS: [&str; 2] = ["_hd.w3mod", "_de.w3mod"];
const ART_EXTENSIONS: [&str; 6] = ["mdx", "mdl", "blp", "dds", "tga", "tif"];
const HD_ART: &str = "the map's HD art";

/// Several folders of one source, read as one.
pub struct Overlays {
    source: Arc<dyn FileSource>,
    /// The first that has a file wins. An empty one is the root.
    folders: Vec<String>,
}

impl Overlays {
    pub fn new(source: Arc<dyn FileSource>, tileset: Option<u8>) -> Self {
        let tileset = tileset.filter(u8::is_ascii_alphanumeric);
        let tileset = tileset.map(|letter| format!(r"_Tilesets\{}.w3mod\", char::from(letter)));
        Self { source, folders: tileset.into_iter().chain([format!(r"{ENGLISH}\"), String::new()]).collect() }
    }
}

impl FileSource for Overlays {
    fn name(&self) -> &str {
        self.source.name()
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        let read = |folder| self.source.read(&GamePath::new(&format!("{folder}{path}"))).transpose();
        self.folders.iter().find_map(read).transpose()
    }

    /// A file in one of the folders is listed under both its names.
    fn list(&self) -> Vec<GamePath> {
        let stored = self.source.list();
        let folders = self.folders.iter().map(|folder| GamePath::new(folder));
        let laid_over: Vec<_> =
            folders.flat_map(|folder| stored.iter().filter_map(move |path| path.inside(&folder))).collect();
        stored.into_iter().chain(laid_over).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// Where a map that has neither a plain nor an English copy of a file may keep it.
pub fn in_other_languages(path: &str) -> [String; 13] {
    OTHER_LANGUAGES.map(|language| format!(r"_Locales\{language}.w3mod\{path}"))
}

/// The models and textures in a map's HD folders. Their tables are left out, since we play by the classic ones.
struct HdArt(Overlays);

impl FileSource for HdArt {
    fn name(&self) -> &str {
        HD_ART
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        if path.extension().is_some_and(|end| ART_EXTENSIONS.contains(&end)) { self.0.read(path) } else { Ok(None) }
    }

    fn list(&self) -> Vec<GamePath> {
        Vec::new()
    }
}

/// `None` if the map lists no HD file.
pub fn hd_art(map: &Arc<dyn FileSource>, tileset: u8) -> Option<Arc<dyn FileSource>> {
    let is_hd = |path: &GamePath| HD_FOLDERS.iter().any(|folder| path.key().starts_with(folder));
    map.list().iter().any(is_hd).then(|| {
        let inner = Overlays::new(map.clone(), Some(tileset)).folders;
        let folders = HD_FOLDERS.iter().flat_map(|hd| inner.iter().map(move |folder| format!(r"{hd}\{folder}")));
        Arc::new(HdArt(Overlays { source: map.clone(), folders: folders.collect() })) as _
    })
}

/// One notice for all the models that objects name, and that only the map's HD folders have.
pub fn hd_only_models(files: &FileStack, tables: &Tables) -> Option<String> {
    let (hd_art, classic) = files.layers().split_first().filter(|(lowest, _)| lowest.name() == HD_ART)?;
    let map = classic.last()?.name();
    let has = |layer: &Arc<dyn FileSource>, model: &GamePath| {
        [model, &model.with_extension("mdl")].into_iter().any(|path| !matches!(layer.read(path), Ok(None)))
    };
    let records = ObjectKind::ALL.into_iter().flat_map(|kind| tables.all(kind)).map(|(_, record)| record);
    let own =
        records.filter(|record| record.field("file").is_some_and(|file| file.origin.layer.as_deref() == Some(map)));
    let mut models: BTreeSet<GamePath> = own.filter_map(|record| record.model("file")).collect();
    models.retain(|model| !classic.iter().any(|layer| has(layer, model)) && has(hd_art, model));
    (!models.is_empty()).then(|| {
        format!("these models exist only for HD, so the game's classic graphics do not show them: {}", some_of(models))
    })
}
