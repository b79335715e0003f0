//! The manifest of patch 1.30: lines of `path|content key`, and the encoding file that says where each content is stored.

use super::cursor::Cursor;
use super::index::Index;
use super::manifest::{Budget, Manifest, Span};
use super::{damaged, parse_md5, short_key};

/// In order of content key.
pub struct Encoding(Vec<(u128, Span)>);

impl Encoding {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let header = bytes.strip_prefix(b"EN\x01\x10\x10").ok_or_else(|| damaged("it is not an encoding file"))?;
        Self::read_pages(Cursor(header)).ok_or_else(|| damaged("it ends early"))
    }

    fn read_pages(mut cursor: Cursor) -> Option<Self> {
        let (page_bytes, _) = (cursor.big_endian(2)? << 10, cursor.bytes(2)?);
        let (pages, _) = (cursor.big_endian(4)?, cursor.bytes(5)?);
        // Neither the recipes for packing nor the first key of each page are needed.
        let recipe_bytes = cursor.big_endian(4)?;
        cursor.bytes(pages.checked_mul(32)?.checked_add(recipe_bytes)?)?;
        let mut files = Vec::new();
        for _ in 0..pages {
            let mut page = Cursor(cursor.bytes(page_bytes)?);
            while let Some(copies @ 1..) = page.big_endian(1) {
                // A size has five bytes. One that needs the first of them is past every limit anyway.
                let (high, low) = (page.big_endian(1)?, page.big_endian(4)? as u32);
                let (content_key, key) = (page.array()?, short_key(page.bytes(16 * copies)?.first_chunk()?));
                files.push((
                    u128::from_be_bytes(content_key),
                    Span { key, size: if high > 0 { u32::MAX } else { low } },
                ));
            }
        }
        files.sort_by_key(|&(content_key, _)| content_key);
        Some(Self(files))
    }

    /// Content that is not listed gets a key that no index has, so it reads as not downloaded.
    pub fn span(&self, content_key: u128) -> Span {
        let found = self.0.binary_search_by_key(&content_key, |&(known, _)| known);
        found.map_or(Span { size: 1, ..Span::default() }, |at| self.0[at].1)
    }
}

pub fn read(bytes: &[u8], encoding: &Encoding, index: &Index, budget: &Budget) -> Result<Manifest, String> {
    let mut files = Vec::new();
    for (line, number) in String::from_utf8_lossy(bytes).lines().zip(1u32..).filter(|(line, _)| !line.is_empty()) {
        let mut cells = line.split('|');
        let (Some(path), Some(content_key)) = (cells.next(), cells.next().and_then(parse_md5)) else {
            return Err(format!("line {number} is not `path|key`, so this is not a storage of Warcraft III"));
        };
        files.push(budget.named_file(path.as_bytes(), [encoding.span(content_key)].into())?);
    }
    Ok(Manifest::new(files, |spans| spans.iter().all(|span| index.contains(&span.key))))
}
