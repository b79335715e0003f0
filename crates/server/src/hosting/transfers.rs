//! Files that a server sends: its map to those who lack it, and what the script writes for each person.

use super::{Server, ServerState};
use crate::files::offer_of;
use gravefire_data::FileStack;
use gravefire_formats::archive::ArchiveBuilder;
use gravefire_formats::source::{Folder, read_disk_file};
use gravefire_formats::{FileError, FileSource, GamePath};
use gravefire_net::{Channel, MapOffer, RateLimit, ScriptFile, ToClient};
use std::path::Path;
use std::time::Duration;

/// For all downloads together, so that they take little of a tick.
const MAP_BYTES_PER_SECOND: u32 = 4_000_000;
const MAP_BYTES_AT_ONCE: u32 = 200_000;
const SCRIPT_FILE_PERIOD: Duration = Duration::from_secs(1);
/// Art, sound, tables and frame definitions, wherever they lie in a map.
const ASSET_EXTENSIONS: [&str; 15] =
    ["mdx", "mdl", "blp", "dds", "tga", "tif", "wav", "mp3", "ogg", "flac", "ttf", "otf", "slk", "fdf", "toc"];
/// What follows `war3map.`, or a longer name such as `war3mapUnits.`. The editor's trigger sources are not among them.
const MEMBER_EXTENSIONS: [&str; 21] = [
    "w3i", "w3e", "w3u", "w3t", "w3a", "w3b", "w3d", "w3h", "w3q", "w3c", "w3r", "w3s", "doo", "wpm", "shd", "mmp",
    "wts", "imp", "txt", "j", "lua",
];
/// The folders of the game's own profiles.
const PROFILE_FOLDERS: [&str; 4] = ["units", "ui", "doodads", "terrainart"];

pub(super) struct OfferedFile {
    bytes: Vec<u8>,
    rate: RateLimit,
}

/// Whether a file in a map's folder is one that playing can need. An author's sources, notes and keys lie there too.
fn is_part_of_map(path: &GamePath) -> bool {
    let parts: Vec<&str> = path.key().split('\\').collect();
    let (Some((name, folders)), Some(extension)) = (parts.split_last(), path.extension()) else { return false };
    let is_wanted = ASSET_EXTENSIONS.contains(&extension)
        || name.starts_with("war3map") && MEMBER_EXTENSIONS.contains(&extension)
        || extension == "txt" && folders.iter().any(|folder| PROFILE_FOLDERS.contains(folder))
        || parts == ["scripts", "blizzard.j"];
    is_wanted && parts.iter().all(|part| !part.starts_with(['.', '(']))
}

/// A map on disk or in the game's data, as one file. A folder in the data, as the built-in maps are, gives none.
fn map_as_file(map: &Path, files: &FileStack) -> Result<Option<Vec<u8>>, FileError> {
    let too_large = || FileError::new(map.display(), format!("it is over {} MiB", MapOffer::MAX_SIZE >> 20));
    let bytes = if map.is_dir() {
        let (folder, mut archive, mut size) = (Folder::open(map)?, ArchiveBuilder::default(), 0);
        for path in folder.list().into_iter().filter(is_part_of_map) {
            let Some(file) = folder.read(&path)? else { continue };
            size += file.bytes.len() as u64;
            archive =
                (size <= MapOffer::MAX_SIZE).then(|| archive.with(path.as_str(), file.bytes)).ok_or_else(too_large)?;
        }
        Some(archive.build()?)
    } else if map.exists() {
        Some(read_disk_file(map)?.bytes)
    } else {
        files.read(&GamePath::new(&map.to_string_lossy()))?.map(|file| file.bytes)
    };
    if bytes.as_ref().is_some_and(|bytes| bytes.len() as u64 > MapOffer::MAX_SIZE) {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

impl Server {
    /// If the map cannot be sent, those who have it can still play.
    pub(super) fn offer_map(&mut self, map: &Path, files: &FileStack) {
        let bytes = map_as_file(map, files).inspect_err(|error| tracing::warn!(event = "unoffered", %error));
        let Ok(Some(bytes)) = bytes else { return };
        self.match_info.offer = Some(offer_of(&bytes));
        self.offered = Some(OfferedFile { bytes, rate: RateLimit::new(MAP_BYTES_PER_SECOND, MAP_BYTES_AT_ONCE) });
    }

    /// A piece to each in turn. They do not wait for a tick.
    pub(super) fn send_map(&mut self, elapsed: Duration) {
        let Some(OfferedFile { bytes, rate }) = &mut self.offered else { return };
        rate.refill(elapsed);
        let (mut served, mut served_before) = (Vec::new(), None);
        while served_before.replace(served.len()) != Some(served.len()) {
            for (&peer, client) in &mut self.clients {
                let (Some(upload), Some(link)) = (&mut client.upload, self.listener.link(peer)) else { continue };
                if let Some(piece) = upload.next_piece(bytes.len(), |length| rate.spend(length)) {
                    link.send_message(Channel::Messages, &ToClient::MapPiece(bytes[piece].to_vec()));
                    client.age = Duration::ZERO;
                    served.push(peer);
                }
            }
        }
        self.listener.flush_those(|peer| served.contains(&peer));
    }

    /// What was written for someone who is away waits until they are back.
    pub(super) fn send_script_files(&mut self, elapsed: Duration) {
        self.until_script_files = self.until_script_files.saturating_sub(elapsed);
        let (ServerState::Started(game), true) = (&self.state, self.until_script_files.is_zero()) else { return };
        self.until_script_files = SCRIPT_FILE_PERIOD;
        let seated = self.members().filter_map(|(peer, name)| Some((peer, self.lobby.slot_of(name)?.player)));
        for (peer, player) in seated.collect::<Vec<_>>() {
            let (Some(watcher), Some(link)) = (self.watchers.get_mut(&player), self.listener.link(peer)) else {
                continue;
            };
            for file in watcher.take_written(game, player, ScriptFile::MAX_BYTES) {
                link.send_message(Channel::Messages, &ToClient::ScriptFile(file));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_formats::archive::Archive;

    #[test]
    fn a_folder_is_sent_without_its_authors_sources_and_notes() {
        let sent = ["war3map.w3i", "War3mapMisc.TXT", "Scripts/war3map.j", "Units/ItemFunc.txt", "art/Hero.mdx"];
        let kept =
            ["notes.txt", "src/main.lua", "docs/plan.txt", "id_rsa", "war3map.wct", "war3map.j.bak", ".git/a.blp"];
        let (folder, packed) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
        for path in sent.iter().chain(&kept).map(|name| folder.path().join(name)) {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "text").unwrap();
        }
        std::fs::write(&packed, map_as_file(folder.path(), &FileStack::default()).unwrap().unwrap()).unwrap();
        let archive = Archive::open(packed.path()).unwrap();
        let has = |name: &str| archive.contains(&GamePath::new(name));
        assert_eq!((sent.map(has), kept.map(has)), ([true; 5], [false; 7]));
    }
}
