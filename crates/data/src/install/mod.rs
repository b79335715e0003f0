//! The user's own game files, in whichever form they have them, as one source.

mod casc;
mod layout;
mod places;
#[cfg(test)]
mod tests;
mod user_maps;
mod variant;

pub use layout::InstallKind;
pub use places::{FoundInstall, Settings, find_installs};
pub use user_maps::UserMaps;
pub(crate) use variant::{BALANCE_FOLDERS, Variant, expansion_model};

use gravefire_formats::archive::{MAX_RULE_FILE_BYTES, is_rule_file};
use gravefire_formats::{File, FileError, FileSource, GamePath, text};
use layout::Layout;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A sound is found under any of these, whichever one a table gives.
const SOUND_EXTENSIONS: [&str; 4] = ["wav", "mp3", "ogg", "flac"];

/// An install, an extracted folder or one archive. Within it a later part's file replaces an earlier one's whole.
pub struct Install {
    name: String,
    layout: Layout,
    /// Files that newer patches store once, under another name.
    aliases: BTreeMap<GamePath, GamePath>,
}

impl Install {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let mut install =
            Self { name: path.display().to_string(), layout: layout::open(path)?, aliases: BTreeMap::new() };
        if let Some(file) = install.read(&"FileAliases.json".into())? {
            install.aliases = read_aliases(&file)?;
        }
        Ok(install)
    }

    /// A map's own files, whose imports may be stored in newer formats too.
    pub(crate) fn of_map(files: Box<dyn FileSource>) -> Self {
        let name = files.name().to_owned();
        let layout = Layout { kind: InstallKind::Archive, parts: vec![files], spare_art: None };
        Self { name, layout, aliases: BTreeMap::new() }
    }

    pub fn kind(&self) -> InstallKind {
        self.layout.kind
    }

    /// The archives and folders that it is made of, lowest first.
    pub fn part_names(&self) -> impl Iterator<Item = &str> {
        self.layout.parts.iter().map(|part| part.name())
    }
}

impl FileSource for Install {
    fn name(&self) -> &str {
        &self.name
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        let stored: Vec<GamePath> = stored_forms(path).collect();
        let aliased: Vec<_> = stored.iter().filter_map(|form| self.aliases.get(form)).flat_map(stored_forms).collect();
        let parts = || self.layout.parts.iter().rev();
        let spare = self.layout.spare_art.iter().filter(|_| is_common_art(path));
        let tries = (parts().map(|part| (part, &stored)).chain(parts().map(|part| (part, &aliased))))
            .chain(spare.flat_map(|part| [(part, &stored), (part, &aliased)]));
        match first_found(tries.flat_map(|(part, forms)| forms.iter().map(|form| part.read(form))))? {
            // An archive refuses these unread; a folder has no reason to.
            Some(file) if file.bytes.len() as u64 > MAX_RULE_FILE_BYTES && is_rule_file(path) => Err(FileError::new(
                file.location,
                format!("larger than the limit of {} MiB", MAX_RULE_FILE_BYTES >> 20),
            )),
            found => Ok(found),
        }
    }

    fn list(&self) -> Vec<GamePath> {
        self.layout.parts.iter().flat_map(|part| part.list()).collect::<BTreeSet<_>>().into_iter().collect()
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
        Some(own) if SOUND_EXTENSIONS.contains(&own) => &SOUND_EXTENSIONS,
        _ => &[],
    };
    let others = others.iter().filter(|&&other| path.extension() != Some(other));
    std::iter::once(path.clone()).chain(others.map(|extension| path.with_extension(extension)))
}

/// A tileset's folder is tried before the common files, so another edition's copy of it would hide the classic art.
fn is_common_art(path: &GamePath) -> bool {
    matches!(path.extension(), Some("mdx" | "blp" | "tga" | "tif" | "dds"))
        && !path.key().split('\\').any(layout::is_overlay_folder)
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
