//! CASC storage, in which the game has been installed since patch 1.30.
//!
//! `.build.info` names a build config, which names the root manifest. A manifest gives each file's key, the index gives
//! the key's place in a `data.NNN` file, and what lies there is BLTE: blocks that are each compressed and checksummed.
//!
//! Manifests nest, as in `war3.w3mod:_hd.w3mod:units/...`. Here a nested manifest is a folder like any other, so a
//! storage has the same paths as its extraction. Each is read when a path first leads into it.

mod blte;
mod build;
mod cursor;
mod index;
mod lookup3;
mod manifest;
#[cfg(test)]
mod tests;
mod text_root;
mod tvfs;
mod write;

pub use write::StorageBuilder;

use crate::source::{Folder, MAX_FILE_BYTES};
use crate::{File, FileError, GamePath};
use build::{Build, Root};
use index::Index;
use manifest::{Budget, Manifest, Span};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

/// The first nine bytes of the MD5 that names a stored file, which is as much as the index keeps.
type Key = [u8; 9];

/// The most that one manifest or encoding file may unpack to. One for 200,000 files takes about 15 MiB.
const MAX_MANIFEST_BYTES: u64 = 128 << 20;
/// The game nests manifests four deep. One that names itself would nest for ever.
const MAX_NESTING: usize = 8;
/// Bounds a listing, which can be longer than all manifests together if one of them is nested in many places.
const MAX_LISTED: usize = 2_000_000;

const REPAIR: &str = "let the game's launcher finish updating, or run its Scan and Repair";

/// An open storage. It holds the index and the manifests that have been needed, and keeps no file open.
pub struct Storage {
    name: String,
    index: Index,
    root: Manifest,
    nested: BTreeMap<Key, OnceLock<Result<Manifest, String>>>,
    budget: Budget,
}

/// A path that a storage names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listed {
    /// From the folder that was listed, in lower case.
    pub path: GamePath,
    /// A storage names the files of every language and edition, and holds only those that the user chose.
    pub is_downloaded: bool,
}

impl Storage {
    /// `folder` holds `.build.info`. If it has several builds, `product` is preferred: `w3`, or `w3t` for the test realm.
    pub fn open(folder: &Path, product: &str) -> Result<Self, FileError> {
        let (files, name) = (Folder::open(folder)?, folder.display().to_string());
        let build = Build::read(&files, folder, product)?;
        let data = files.locate(&r"Data\data".into()).ok_or_else(|| absent(&folder.join("Data").join("data")))?;
        let (index, budget) = (Index::read(&data)?, Budget::new());
        let in_part = |part: &str, cause: String| FileError::new(format!("{name}: its {part}"), cause);
        let root = match build.root {
            Root::Tvfs(key) => (index.unpack(&key, MAX_MANIFEST_BYTES))
                .and_then(|bytes| tvfs::read(&bytes, &budget))
                .map_err(|cause| in_part("root manifest", cause))?,
            Root::Text { content_key, encoding } => {
                let encoding = index.unpack(&encoding, MAX_MANIFEST_BYTES);
                let encoding = (encoding.and_then(|bytes| text_root::Encoding::read(&bytes)))
                    .map_err(|cause| in_part("encoding file", cause))?;
                (index.unpack(&encoding.span(content_key).key, MAX_MANIFEST_BYTES))
                    .and_then(|bytes| text_root::read(&bytes, &encoding, &index, &budget))
                    .map_err(|cause| in_part("root manifest", cause))?
            }
        };
        let nested = build.nested.into_iter().map(|key| (key, OnceLock::new())).collect();
        Ok(Self { name, index, root, nested, budget })
    }

    /// A file that is named but was not downloaded is an error.
    pub fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        let location = format!("{}: {path}", self.name);
        let unpack = |spans: &[Span]| {
            let size: u64 = spans.iter().map(|span| u64::from(span.size)).sum();
            if size > MAX_FILE_BYTES {
                return Err(format!("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20));
            }
            let mut bytes = Vec::new();
            for span in spans.iter().filter(|span| span.size > 0) {
                let part = self.index.unpack(&span.key, span.size.into())?;
                if part.len() != span.size as usize {
                    return Err(damaged(format!("it has {} bytes, and its manifest says {}", part.len(), span.size)));
                }
                if bytes.is_empty() { bytes = part } else { bytes.extend(part) }
            }
            Ok(bytes)
        };
        let bytes = self.find(path.key()).and_then(|spans| spans.map(unpack).transpose());
        Ok(bytes.map_err(|cause| FileError::new(&location, cause))?.map(|bytes| File { location, bytes }))
    }

    /// Whether the launcher has left out this file, or the nested manifest that would name it.
    pub fn is_left_out(&self, path: &GamePath) -> bool {
        let (mut manifest, mut rest) = (&self.root, path.key());
        while let Some((key, inner)) = self.nested_on_path(manifest, rest) {
            match self.manifest(key) {
                Ok(nested) => (manifest, rest) = (nested, inner),
                Err(_) => return !self.index.contains(key),
            }
        }
        manifest.get(rest).is_some_and(|spans| !self.is_downloaded(spans))
    }

    /// The names of the files and folders directly in `folder`, in lower case and in order.
    pub fn children(&self, folder: &GamePath) -> Result<Vec<String>, FileError> {
        let prefix = folder_prefix(folder);
        let (manifest, prefix) =
            self.descend(&prefix).map_err(|cause| FileError::new(format!("{}: {folder}", self.name), cause))?;
        let mut names: Vec<&str> = manifest.under(prefix).filter_map(|(path, _)| path.split('\\').next()).collect();
        names.sort_unstable();
        names.dedup();
        Ok(names.into_iter().map(str::to_owned).collect())
    }

    /// The files under `folder`, but for those inside a folder whose name `skip` accepts. A nested manifest that cannot
    /// be read is listed in place of its files, and reading a path in it tells why.
    pub fn list(&self, folder: &GamePath, skip: impl Fn(&str) -> bool) -> Vec<Listed> {
        let (prefix, mut listed, mut visited) = (folder_prefix(folder), Vec::new(), 0);
        let start = self.descend(&prefix).map(|(manifest, prefix)| (manifest, prefix, String::new(), 0));
        let mut pending = Vec::from_iter(start);
        while let Some((manifest, prefix, above, depth)) = pending.pop() {
            for (path, spans) in manifest.under(prefix) {
                visited += 1;
                if visited > MAX_LISTED {
                    return listed;
                }
                let nested = self.nested_key(spans);
                if path.rsplit('\\').skip(usize::from(nested.is_none())).any(&skip) {
                    continue;
                }
                match nested.map(|key| self.manifest(key)) {
                    Some(Ok(inner)) if depth < MAX_NESTING => {
                        pending.push((inner, "", format!(r"{above}{path}\"), depth + 1));
                    }
                    _ => listed.push(Listed {
                        path: GamePath::new(&format!("{above}{path}")),
                        is_downloaded: self.is_downloaded(spans),
                    }),
                }
            }
        }
        listed
    }

    fn is_downloaded(&self, spans: &[Span]) -> bool {
        spans.iter().all(|span| span.size == 0 || self.index.contains(&span.key))
    }

    fn find(&self, path: &str) -> Result<Option<&[Span]>, String> {
        let (manifest, rest) = self.descend(path)?;
        // A text root has no nested manifests, but may have a line for one beside the lines for its files.
        let is_folder = || manifest.under(&format!(r"{rest}\")).next().is_some();
        Ok(manifest.get(rest).filter(|spans| self.nested_key(spans).is_none() && !is_folder()))
    }

    /// The innermost manifest that `path` leads into, and the rest of the path.
    fn descend<'a>(&self, path: &'a str) -> Result<(&Manifest, &'a str), String> {
        let (mut manifest, mut rest) = (&self.root, path);
        while let Some((key, inner)) = self.nested_on_path(manifest, rest) {
            let folder = &path[..path.len() - inner.len() - 1];
            manifest = self.manifest(key).map_err(|cause| format!("the manifest of {folder} is unusable: {cause}"))?;
            rest = inner;
        }
        Ok((manifest, rest))
    }

    /// The first folder of `path` that is a nested manifest, and the path inside it.
    fn nested_on_path<'a, 'b>(&self, manifest: &'a Manifest, path: &'b str) -> Option<(&'a Key, &'b str)> {
        let nested_at = |(at, _)| Some((self.nested_key(manifest.get(&path[..at])?)?, &path[at + 1..]));
        path.match_indices('\\').find_map(nested_at)
    }

    /// Nothing in a manifest marks a nested one. It is a file whose key the build config lists.
    fn nested_key<'a>(&self, spans: &'a [Span]) -> Option<&'a Key> {
        match spans {
            [span] if self.nested.contains_key(&span.key) => Some(&span.key),
            _ => None,
        }
    }

    fn manifest(&self, key: &Key) -> Result<&Manifest, &String> {
        let read = || {
            let bytes = self.index.unpack(key, MAX_MANIFEST_BYTES.min(self.budget.left()))?;
            tvfs::read(&bytes, &self.budget)
        };
        self.nested[key].get_or_init(read).as_ref()
    }
}

fn folder_prefix(folder: &GamePath) -> String {
    if folder.key().is_empty() { String::new() } else { format!(r"{}\", folder.key()) }
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("damaged: {cause}; {REPAIR}")
}

/// For a file or folder on disk that every whole storage has.
fn absent(path: &Path) -> FileError {
    FileError::new(
        path.display(),
        format!("it is missing, so the CASC storage is incomplete or half updated; {REPAIR}"),
    )
}

fn parse_md5(hex: &str) -> Option<u128> {
    u128::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 32)
}

fn short_key(md5: &[u8; 16]) -> Key {
    std::array::from_fn(|at| md5[at])
}
