//! The user's own maps, and those that servers have sent.

use gravefire_formats::FileError;
use gravefire_formats::source::read_disk_file;
use gravefire_net::MapOffer;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const DOWNLOADS: &str = "downloads";
const DEEPEST: usize = 6;
/// In characters.
const LONGEST_STEM: usize = 48;

pub fn offer_of(bytes: &[u8]) -> MapOffer {
    MapOffer { size: bytes.len() as u64, checksum: xxhash_rust::xxh3::xxh3_128(bytes) }
}

#[derive(Debug, Clone)]
pub struct MapFolder(PathBuf);

impl MapFolder {
    /// `maps`, beside this user's saves.
    pub fn of_user() -> Result<Self, FileError> {
        super::user_folder("maps").map(Self)
    }

    pub fn at(folder: &Path) -> Self {
        Self(folder.to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The map files and map folders at any depth, in order of path.
    pub fn list(&self) -> Vec<PathBuf> {
        let map = |path: PathBuf| match path.extension()?.to_ascii_lowercase().to_str()? {
            "w3m" | "w3x" if path.is_file() => Some(path),
            "w3i" if path.file_stem()?.eq_ignore_ascii_case("war3map") => path.parent().map(Path::to_owned),
            _ => None,
        };
        let entries = walkdir::WalkDir::new(&self.0).max_depth(DEEPEST).follow_links(true).sort_by_file_name();
        entries.into_iter().flatten().filter_map(|entry| map(entry.into_path())).collect()
    }

    /// The file with these very bytes, under any name.
    pub fn find(&self, offer: MapOffer) -> Option<PathBuf> {
        let same_size = self.list().into_iter().filter(|path| path.metadata().is_ok_and(|it| it.len() == offer.size));
        same_size.into_iter().find(|path| read_disk_file(path).is_ok_and(|file| offer_of(&file.bytes) == offer))
    }

    /// Writes a new file, and never over an old one. Of the server's `name`, only letters and digits are kept.
    pub fn add_download(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let folder = self.0.join(DOWNLOADS);
        let fail = |error| FileError::new(folder.display(), format!("cannot keep the map there: {error}"));
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let words: Vec<&str> = stem.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = if words.is_empty() { "map".into() } else { words.join("-") };
        let stem: String = stem.chars().take(LONGEST_STEM).collect();
        let (mut draft, mut number) = (super::draft_in(&folder, bytes).map_err(fail)?, 0u32);
        loop {
            number += 1;
            let path = folder.join(format!("{stem}-{number}.w3x"));
            match draft.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
                Err(other) => return Err(fail(other.error)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_stays_in_its_folder_replaces_nothing_and_is_found_by_its_bytes() {
        let home = tempfile::tempdir().unwrap();
        let maps = MapFolder::at(&home.path().join("maps"));
        let first = maps.add_download("../../My Map.w3x", b"one").unwrap();
        let second = maps.add_download(r"..\My\Map.exe", b"two").unwrap();
        let downloads = maps.path().join("downloads");
        assert_eq!([&first, &second], [&downloads.join("My-Map-1.w3x"), &downloads.join("My-Map-2.w3x")]);
        assert_eq!([b"one", b"two", b"six"].map(|bytes| maps.find(offer_of(bytes))), [Some(first), Some(second), None]);
        assert_eq!(maps.add_download("", b"").unwrap(), downloads.join("map-1.w3x"));
    }
}
