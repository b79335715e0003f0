//! The paths that one manifest names, whichever form it was stored in.

use super::Key;
use std::sync::atomic::{AtomicU64, Ordering};

/// The memory that all of a storage's manifests may take. 200,000 files take about 45 MiB of it.
const MAX_BYTES: u64 = 320 << 20;
/// What a path costs beyond its letters and its spans.
const BYTES_PER_PATH: usize = 64;

/// A stretch of a file. All but huge files have one.
#[derive(Debug, Clone, Copy, Default)]
pub struct Span {
    pub key: Key,
    pub size: u32,
}

/// A path in the form of [`GamePath::key`](crate::GamePath::key), and its file.
pub type NamedFile = (Box<str>, Box<[Span]>);

/// In order of path.
pub struct Manifest(Vec<NamedFile>);

impl Manifest {
    /// A path may be named once for each language. The first that `is_downloaded` counts.
    pub fn new(mut files: Vec<NamedFile>, is_downloaded: impl Fn(&[Span]) -> bool) -> Self {
        files.sort_by(|one, other| one.0.cmp(&other.0));
        files.dedup_by(|later, kept| {
            let is_repeat = later.0 == kept.0;
            if is_repeat && !is_downloaded(&kept.1) {
                std::mem::swap(later, kept);
            }
            is_repeat
        });
        Self(files)
    }

    pub fn get(&self, path: &str) -> Option<&[Span]> {
        self.0.binary_search_by(|(known, _)| (**known).cmp(path)).ok().map(|at| &*self.0[at].1)
    }

    /// The paths that start with `prefix`, without it.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a [Span])> {
        let first = self.0.partition_point(|(path, _)| &**path < prefix);
        self.0[first..].iter().map_while(move |(path, spans)| Some((path.strip_prefix(prefix)?, &**spans)))
    }
}

/// Bounds the work of reading manifests. Their paths share prefixes, so a small one can spell out gigabytes.
pub struct Budget(AtomicU64);

impl Budget {
    pub fn new() -> Self {
        Self(AtomicU64::new(0))
    }

    pub fn left(&self) -> u64 {
        MAX_BYTES.saturating_sub(self.0.load(Ordering::Relaxed))
    }

    pub fn spend(&self, bytes: usize) -> Result<(), String> {
        if self.0.fetch_add(bytes as u64, Ordering::Relaxed) + bytes as u64 > MAX_BYTES {
            return Err(format!("the storage's manifests pass the limit of {} MiB", MAX_BYTES >> 20));
        }
        Ok(())
    }

    /// `path` may part its folders by `/`, `\` or `:`.
    pub fn named_file(&self, path: &[u8], spans: Box<[Span]>) -> Result<NamedFile, String> {
        self.spend(BYTES_PER_PATH + path.len() + size_of_val(&*spans))?;
        let mut joined = Vec::with_capacity(path.len());
        for part in path.split(|byte| matches!(byte, b'/' | b'\\' | b':')).filter(|part| !part.is_empty()) {
            if !joined.is_empty() {
                joined.push(b'\\');
            }
            joined.extend_from_slice(part);
        }
        Ok((String::from_utf8_lossy(&joined).to_lowercase().into(), spans))
    }
}
