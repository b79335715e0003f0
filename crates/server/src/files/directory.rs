//! A folder of saves or of replays, in which whatever a player types is a name and never a path.

use super::{ClaimedFile, StoredKind, remove_leftovers};
use gravefire_formats::FileError;
use gravefire_formats::text::is_unprintable;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// `%` marks the escapes of the others, which some file system forbids or reads as part of a path.
const ESCAPED: &str = r#"%/\:*?"<>|"#;
/// Windows opens a device for these names, with any digit or extension after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Debug, Clone)]
pub struct SaveDirectory {
    folder: PathBuf,
    kind: StoredKind,
}

/// One file of a [`SaveDirectory`].
#[derive(Debug, Clone)]
pub struct ListedFile {
    pub name: String,
    pub path: PathBuf,
    pub written: SystemTime,
}

impl SaveDirectory {
    /// In characters. The longest file name that it can give still fits every file system.
    pub const LONGEST_NAME: usize = 60;

    /// `saves` or `replays`, in the platform's folder for this user's data.
    pub fn of_user(kind: StoredKind) -> Result<Self, FileError> {
        Ok(Self::in_folder(&super::user_folder(&format!("{}s", kind.word()))?, kind))
    }

    pub fn in_folder(folder: &Path, kind: StoredKind) -> Self {
        Self { folder: folder.to_owned(), kind }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The file for a name, which is always directly in the folder. Spaces round the name do not count.
    pub fn path(&self, name: &str) -> Result<PathBuf, FileError> {
        let name = name.trim();
        let refuse = |cause: &str| Err(FileError::new(format!("the name of a {}", self.kind.word()), cause));
        if name.is_empty() {
            return refuse("it is empty");
        } else if name.chars().count() > Self::LONGEST_NAME {
            return refuse(&format!("it is longer than {} characters", Self::LONGEST_NAME));
        } else if name.contains(is_unprintable) {
            return refuse("it holds a control character or a direction mark");
        }
        let stem = name.split('.').next().unwrap_or_default().trim_end().trim_end_matches(char::is_numeric);
        let is_special = name.starts_with('.') || DEVICES.iter().any(|device| device.eq_ignore_ascii_case(stem));
        let escape = |(place, letter): (usize, char)| {
            let is_escaped = ESCAPED.contains(letter) || (place == 0 && is_special);
            if is_escaped { format!("%{:02X}", u32::from(letter)) } else { letter.into() }
        };
        let file: String = name.char_indices().map(escape).collect();
        Ok(self.folder.join(format!("{file}.{}", self.kind.extension())))
    }

    /// A name that no file here has yet, made of any text and a number: `Echo Isles 3`.
    pub fn new_name(&self, title: &str) -> String {
        self.unused_names(title).next().expect("no folder holds every number")
    }

    /// The file for such a name, which no other program can then choose too.
    pub fn claim_new(&self, title: &str) -> Result<ClaimedFile, FileError> {
        remove_leftovers(&self.folder);
        let claim = |name: String| -> Result<_, FileError> {
            // Another program may have claimed it, written it and let it go since it was found unused.
            Ok(ClaimedFile::try_claim(&self.path(&name)?)?.filter(|claimed| !claimed.path().exists()))
        };
        self.unused_names(title).find_map(|name| claim(name).transpose()).expect("no folder holds every number")
    }

    fn unused_names(&self, title: &str) -> impl Iterator<Item = String> {
        let title: String =
            title.chars().filter(|letter| !is_unprintable(*letter)).take(Self::LONGEST_NAME - 8).collect();
        let names = (1u32..).map(move |number| format!("{} {number}", title.trim()));
        names.filter(|name| !self.path(name).is_ok_and(|path| path.exists()))
    }

    /// Newest first. No file is opened: see [`read_listing`](super::read_listing).
    pub fn list(&self) -> Result<Vec<ListedFile>, FileError> {
        let entries = match std::fs::read_dir(&self.folder) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|error| FileError::new(self.folder.display(), error))?,
        };
        let is_ours =
            |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(self.kind.extension()));
        let listed = |path: PathBuf| ListedFile {
            name: unescape(&path.file_stem().unwrap_or_default().to_string_lossy()),
            written: path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH),
            path,
        };
        let mut files: Vec<ListedFile> =
            entries.flatten().map(|entry| entry.path()).filter(is_ours).map(listed).collect();
        files.sort_by(|one, other| other.written.cmp(&one.written).then_with(|| one.name.cmp(&other.name)));
        Ok(files)
    }
}

fn unescape(file: &str) -> String {
    let mut parts = file.split('%');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |name, part| match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
        Some(code) if code.is_ascii_graphic() => format!("{name}{}{}", char::from(code), &part[2..]),
        _ => format!("{name}%{part}"),
    })
}
