//! TVFS, the manifest of patch 1.31 and later: a prefix tree of paths, whose leaves lead through two tables to keys.

use super::cursor::Cursor;
use super::damaged;
use super::manifest::{Budget, Manifest, Span};

/// In a path table it ends a folder's name.
pub const SEPARATOR: u8 = 0;
/// In a path table it comes before a node's value.
pub const VALUE: u8 = 0xff;
/// In a node's value it marks a branch. The other bits are then the length of the value and the branch together.
pub const BRANCH: usize = 1 << 31;
/// A higher count marks a deleted file, or something that is no file.
const MAX_SPANS: usize = 224;
/// Four times the game's own limit.
const MAX_PATH_BYTES: usize = 1040;

struct Tables<'a> {
    paths: &'a [u8],
    spans: &'a [u8],
    keys: &'a [u8],
}

pub fn read(bytes: &[u8], budget: &Budget) -> Result<Manifest, String> {
    budget.spend(bytes.len())?;
    let tables = match bytes {
        [b'T', b'V', b'F', b'S', 1, _, 9..=16, ..] => Tables::find(bytes).ok_or_else(|| damaged("it ends early"))?,
        [b'T', b'V', b'F', b'S', version @ 2..=255, ..] => {
            return Err(format!("it is TVFS version {version}, and only 1 can be read"));
        }
        _ => return Err(damaged("it is not a TVFS manifest")),
    };
    let (mut files, mut path) = (Vec::new(), Vec::new());
    // What is left of each branch that is being read, and the length of the path that leads to it.
    let mut branches = vec![(Cursor(tables.paths), 0)];
    while let Some((branch, prefix)) = branches.last_mut() {
        if branch.0.is_empty() {
            branches.pop();
            continue;
        }
        path.truncate(*prefix);
        let bad_tree = || damaged("its tree of paths is malformed");
        let value = read_node(branch, &mut path).ok_or_else(bad_tree)?;
        if value & BRANCH != 0 {
            let inner = (value - BRANCH).checked_sub(4).and_then(|length| branch.bytes(length));
            let inner = inner.filter(|_| branches.len() < MAX_PATH_BYTES).ok_or_else(bad_tree)?;
            branches.push((Cursor(inner), path.len()));
        } else if let Some(spans) = tables.spans_at(value).ok_or_else(|| damaged("a file lies outside its tables"))? {
            files.push(budget.named_file(&path, spans)?);
        }
    }
    Ok(Manifest::new(files, |_| true))
}

/// Adds a node's pieces of name to `path`, and returns its value.
fn read_node(branch: &mut Cursor, path: &mut Vec<u8>) -> Option<usize> {
    while path.len() <= MAX_PATH_BYTES {
        if branch.skip(VALUE) {
            return branch.big_endian(4);
        }
        if branch.skip(SEPARATOR) {
            path.push(b'/');
            continue;
        }
        let length = branch.big_endian(1)?;
        path.extend(branch.bytes(length)?);
        // Between two pieces the separator may be left out.
        if !matches!(branch.0.first(), Some(&(SEPARATOR | VALUE))) {
            path.push(b'/');
        }
    }
    None
}

/// How many bytes an offset into a table of this size takes.
pub fn offset_width(table_bytes: usize) -> usize {
    table_bytes.max(1).ilog2() as usize / 8 + 1
}

impl<'a> Tables<'a> {
    fn find(bytes: &'a [u8]) -> Option<Self> {
        let mut header = Cursor(bytes.get(12..)?);
        let mut table = || bytes.get(header.big_endian(4)?..)?.get(..header.big_endian(4)?);
        Some(Self { paths: table()?, spans: table()?, keys: table()? })
    }

    /// The outer `None` is damage, and the inner one a deleted file.
    fn spans_at(&self, offset: usize) -> Option<Option<Box<[Span]>>> {
        let mut cursor = Cursor(self.spans.get(offset..)?);
        let count = cursor.big_endian(1)?;
        if count > MAX_SPANS {
            return Some(None);
        }
        let span = |_| {
            let (_place_in_file, size) = (cursor.big_endian(4)?, cursor.big_endian(4)? as u32);
            let key = Cursor(self.keys.get(cursor.big_endian(offset_width(self.keys.len()))?..)?).array()?;
            Some(Span { key, size })
        };
        (0..count).map(span).collect::<Option<_>>().map(Some)
    }
}
