//! Telling what a file that the user names is, and refusing one of the wrong kind.

use anyhow::{Result, bail};
use gravefire_formats::archive::Archive;
use gravefire_formats::model::Model;
use gravefire_formats::texture::Format;
use gravefire_server::StoredKind;
use gravefire_server::files::*;
use std::io::Read;
use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Model,
    Texture,
    Map,
    /// An MPQ archive that is not a map.
    Archive,
    Scenario,
    Table,
    Profile,
    Save,
    Replay,
    /// Something that no command takes, with what to call it.
    Foreign(&'static str),
    Unknown,
}

/// The first bytes of files that people mistake for ours.
const FOREIGN_SIGNATURES: [(&[u8], &str); 9] = [
    (b"\x89PNG", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"PK\x03\x04", "a zip file"),
    (b"Rar!", "a RAR file"),
    (b"7z\xbc\xaf", "a 7z file"),
    (b"<!doctype html", "a web page"),
    (b"<html", "a web page"),
    (b"version https://git-lfs", "a Git LFS pointer"),
    (b"Warcraft III recorded game", "a replay or save of the retail game"),
];

impl FileKind {
    /// By its contents if they tell, and otherwise by its name, so that a damaged model is reported as one.
    pub fn of(path: &Path) -> Self {
        // Opening a pipe would wait for ever.
        path.is_file().then(|| Self::by_contents(path)).flatten().unwrap_or_else(|| Self::by_name(path))
    }

    fn by_contents(path: &Path) -> Option<Self> {
        let mut start = Vec::new();
        // A failure to read is met again, and reported, by whoever reads it next.
        std::fs::File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start)).ok()?;
        let starts_with =
            |signature: &[u8]| start.get(..signature.len()).is_some_and(|it| it.eq_ignore_ascii_case(signature));
        if Model::is_model(&start) {
            Some(Self::Model)
        } else if Format::of(&start) != Format::Tga {
            Some(Self::Texture)
        } else if let Some(kind) = StoredKind::of(path) {
            Some(if kind == StoredKind::Save { Self::Save } else { Self::Replay })
        } else if let Ok(archive) = Archive::open(path) {
            let is_map = Self::by_name(path) == Self::Map || archive.contains(&"war3map.w3i".into());
            Some(if is_map { Self::Map } else { Self::Archive })
        } else {
            // The archive reader explains a failed download of a map, and what to do about it.
            let foreign = FOREIGN_SIGNATURES.iter().find(|(signature, _)| starts_with(signature));
            foreign.filter(|_| Self::by_name(path) != Self::Map).map(|&(_, name)| Self::Foreign(name))
        }
    }

    pub fn by_name(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "mdx" | "mdl" => Self::Model,
            "blp" | "tga" | "dds" => Self::Texture,
            "w3m" | "w3x" | "w3n" => Self::Map,
            "toml" => Self::Scenario,
            "slk" => Self::Table,
            "txt" => Self::Profile,
            "j" | "lua" | "ai" => Self::Foreign("a script"),
            "wav" | "mp3" | "ogg" | "flac" => Self::Foreign("a sound"),
            "w3i" | "w3e" | "w3u" | "w3t" | "w3a" | "w3b" | "w3d" | "w3h" | "w3q" | "doo" | "wpm" | "wts" => {
                Self::Foreign("one member of a map")
            }
            _ => Self::Unknown,
        }
    }

    /// With its article.
    pub fn name(self) -> &'static str {
        match self {
            Self::Model => "a model",
            Self::Texture => "a texture",
            Self::Map => "a map",
            Self::Archive => "an MPQ archive",
            Self::Scenario => "a scenario",
            Self::Table => "a table",
            Self::Profile => "a text file",
            Self::Save => "a save",
            Self::Replay => "a replay",
            Self::Foreign(name) => name,
            Self::Unknown => "a file of no known kind",
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Model => "; `gravefire view` shows it",
            Self::Map | Self::Save => "; `gravefire play` opens it",
            Self::Scenario => "; `gravefire run` plays it",
            Self::Replay => "; `gravefire replay` shows it",
            Self::Texture | Self::Archive | Self::Table | Self::Profile => "; `gravefire inspect` shows what it holds",
            Self::Foreign(_) | Self::Unknown => "",
        }
    }
}

/// Refuses a file that is plainly of none of the `wanted` kinds. Anything else is left to its reader to judge.
pub fn expect(path: &Path, wanted: &[FileKind]) -> Result<()> {
    let kind = FileKind::of(path);
    let passes_for = |&wanted: &FileKind| match (kind, wanted) {
        // The map reader says what such an archive lacks, and a scenario may have any name.
        (FileKind::Archive, FileKind::Map) | (FileKind::Map, FileKind::Archive) => true,
        (FileKind::Profile, FileKind::Scenario) => true,
        _ => kind == wanted,
    };
    if path.is_file() && kind != FileKind::Unknown && !wanted.iter().any(passes_for) {
        let mut names = wanted.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ");
        if let Some(last) = names.rfind(',') {
            names.replace_range(last..=last, " or");
        }
        bail!("{}: this is {}, not {names}{}", path.display(), kind.name(), kind.advice());
    }
    Ok(())
}
