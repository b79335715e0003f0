//! Writing storages, so that tests can build installs.

use super::blte::TABLE_ROW_BYTES;
use super::index::{self, BUCKETS, JOURNAL_PAGE_BYTES, JOURNAL_RECORD_BYTES, PREAMBLE_BYTES, RECORD_BYTES};
use super::tvfs::{BRANCH, SEPARATOR, VALUE, offset_width};
use super::{Key, lookup3, short_key};
use flate2::{Compression, write::ZlibEncoder};
use md5::Digest;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

/// These are far smaller than the launcher's, so that small tests have several blocks, spans and data files.
const BLOCK_BYTES: usize = 16 << 10;
const SPAN_BYTES: usize = 1 << 20;
const DATA_FILE_BYTES: usize = 1 << 20;
const OFFSET_BITS: u8 = 30;
const ENCODING_PAGE_BYTES: usize = 4 << 10;

/// A storage in the making. In a path, `:` ends the name of a nested manifest.
#[derive(Debug, Clone, Default)]
pub struct StorageBuilder {
    files: BTreeMap<String, (Vec<u8>, Form)>,
    has_text_root: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    Stored,
    NotDownloaded,
    Encrypted,
}

/// Some content, as it has been stored.
#[derive(Clone, Copy)]
struct Blob {
    content_key: Digest,
    key: Digest,
    size: usize,
    stored_size: usize,
}

#[derive(Default)]
struct Writer {
    data_files: Vec<Vec<u8>>,
    records: BTreeMap<Key, [u8; RECORD_BYTES]>,
    by_content: BTreeMap<[u8; 16], Blob>,
    nested: Vec<Blob>,
}

impl StorageBuilder {
    pub fn with(self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.with_form(path, bytes.into(), Form::Stored)
    }

    /// A file that the manifest names and the data lacks, as for a language that the user did not choose.
    pub fn with_not_downloaded(self, path: &str) -> Self {
        self.with_form(path, path.into(), Form::NotDownloaded)
    }

    /// A file whose block is marked as encrypted.
    pub fn with_encrypted(self, path: &str) -> Self {
        self.with_form(path, path.into(), Form::Encrypted)
    }

    /// As patch 1.30 has it, with no TVFS.
    pub fn with_text_root(self) -> Self {
        Self { has_text_root: true, ..self }
    }

    fn with_form(mut self, path: &str, bytes: Vec<u8>, form: Form) -> Self {
        self.files.insert(path.replace('\\', "/"), (bytes, form));
        self
    }

    /// Writes `.build.info` and `Data` into `folder`.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        let mut writer = Writer::default();
        let (mut files, mut lines) = (Vec::new(), String::new());
        for (path, (bytes, form)) in &self.files {
            let spans: Vec<Blob> = if self.has_text_root || bytes.len() <= SPAN_BYTES {
                vec![writer.store(bytes, *form)?]
            } else {
                bytes.chunks(SPAN_BYTES).map(|span| writer.store(span, *form)).collect::<Result<_, _>>()?
            };
            lines += &format!("{path}|{:x}|\r\n", spans[0].content_key);
            files.push((path.to_lowercase(), spans));
        }
        files.sort_by(|one, other| one.0.cmp(&other.0));
        let root = writer.store(lines.as_bytes(), Form::Stored)?;
        let mut config = format!("# Build Configuration\n\nroot = {:x}\nbuild-uid = w3\n", root.content_key);
        if !self.has_text_root {
            config += &writer.store_manifest(files)?.config_lines("vfs-root");
            config.extend(writer.nested.iter().zip(1..).map(|(blob, at)| blob.config_lines(&format!("vfs-{at}"))));
        }
        // Other readers want a list of what to download, and are content with an empty one.
        config += &writer.store(&[&b"DL\x01\x10"[..], &[0; 12]].concat(), Form::Stored)?.config_lines("download");
        config += &writer.store(&writer.encoding_file(), Form::Stored)?.config_lines("encoding");

        let write_config = |text: &str| {
            let name = format!("{:x}", md5::compute(text));
            let parent = folder.join("Data/config").join(&name[..2]).join(&name[2..4]);
            std::fs::create_dir_all(&parent)?;
            std::fs::write(parent.join(&name), text).map(|()| name)
        };
        let (build, cdn) = (write_config(&config)?, write_config(&format!("archives = {:032x}\n", 1))?);
        let headings = "Branch!STRING:0|Active!DEC:1|Build Key!HEX:16|CDN Key!HEX:16|Product!STRING:0";
        std::fs::write(folder.join(".build.info"), format!("{headings}\neu|1|{build}|{cdn}|w3\n"))?;
        writer.write_data(&folder.join("Data/data"))
    }
}

impl Blob {
    fn config_lines(&self, name: &str) -> String {
        format!("{name} = {:x} {:x}\n{name}-size = {} {}\n", self.content_key, self.key, self.size, self.stored_size)
    }
}

impl Writer {
    fn store(&mut self, content: &[u8], form: Form) -> io::Result<Blob> {
        let content_key = md5::compute(content);
        if let Some(&known) = self.by_content.get(&content_key.0) {
            return Ok(known);
        }
        let (key, stored) = blte(content, form)?;
        let blob = Blob { content_key, key, size: content.len(), stored_size: stored.len() };
        self.by_content.insert(content_key.0, blob);

        // The launcher leaves some files out of the index, and gives others a record that holds only the preamble.
        let stored = if form == Form::NotDownloaded { &[] } else { &stored[..] };
        if stored.is_empty() && key[0].is_multiple_of(2) {
            return Ok(blob);
        }
        if self.data_files.last().is_none_or(|file| file.len() > DATA_FILE_BYTES) {
            self.data_files.push(Vec::new());
        }
        let number = self.data_files.len() - 1;
        let (file, size) = (&mut self.data_files[number], ((PREAMBLE_BYTES + stored.len()) as u32).to_le_bytes());
        let place = ((number as u64) << OFFSET_BITS | file.len() as u64).to_be_bytes();
        file.extend(key.iter().rev().chain(&size).chain(&[0; 10]).chain(stored));
        let record = [&key[..9], &place[3..], &size].concat();
        self.records.insert(short_key(&key), std::array::from_fn(|at| record[at]));
        Ok(blob)
    }

    /// `files` are in order of path.
    fn store_manifest(&mut self, files: Vec<(String, Vec<Blob>)>) -> io::Result<Blob> {
        let (mut own, mut nested) = (BTreeMap::new(), BTreeMap::<String, Vec<_>>::new());
        for (path, spans) in files {
            match path.split_once(':') {
                Some((name, inner)) => nested.entry(name.to_owned()).or_default().push((inner.to_owned(), spans)),
                None => drop(own.insert(path, spans)),
            }
        }
        for (name, files) in nested {
            let manifest = self.store_manifest(files)?;
            self.nested.push(manifest);
            own.insert(name, vec![manifest]);
        }
        self.store(&tvfs(&own), Form::Stored)
    }

    fn encoding_file(&self) -> Vec<u8> {
        let record = |blob: &Blob| [&[1][..], &big_endian(blob.size, 5), &blob.content_key[..], &blob.key[..]].concat();
        let records: Vec<Vec<u8>> = self.by_content.values().map(record).collect();
        let (mut guide, mut pages) = (Vec::new(), Vec::new());
        for records in records.chunks(ENCODING_PAGE_BYTES / records[0].len()) {
            let mut page = records.concat();
            page.resize(ENCODING_PAGE_BYTES, 0);
            guide.extend(records[0][6..22].iter().chain(&md5::compute(&page).0));
            pages.extend(page);
        }
        let (kilobytes, count) = (big_endian(ENCODING_PAGE_BYTES >> 10, 2), pages.len() / ENCODING_PAGE_BYTES);
        [&b"EN\x01\x10\x10"[..], &kilobytes, &kilobytes, &big_endian(count, 4), &[0; 9], &guide, &pages].concat()
    }

    fn write_data(&self, folder: &Path) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        for (number, file) in self.data_files.iter().enumerate() {
            std::fs::write(folder.join(format!("data.{number:03}")), file)?;
        }
        let mut buckets: [Vec<[u8; RECORD_BYTES]>; BUCKETS] = Default::default();
        for (key, record) in &self.records {
            let folded = key.iter().fold(0, |folded, byte| folded ^ byte);
            buckets[usize::from(folded & 15 ^ folded >> 4)].push(*record);
        }
        for (bucket, records) in (0..).zip(&buckets) {
            std::fs::write(folder.join(format!("{bucket:02x}00000002.idx")), index_file(bucket, records))?;
        }
        Ok(())
    }
}

/// A lone record is left in the journal, as it is until the launcher next sorts its index.
fn index_file(bucket: u8, records: &[[u8; RECORD_BYTES]]) -> Vec<u8> {
    let (journal, sorted) = records.split_at(usize::from(records.len() == 1));
    let block =
        |bytes: &[u8], checksum: u32| [&(bytes.len() as u32).to_le_bytes(), &checksum.to_le_bytes(), bytes].concat();
    let header = [[7, 0, bucket, 0, 4, 5, 9, OFFSET_BITS], (1u64 << 38).to_le_bytes()].concat();
    let mut file = block(&header, lookup3::hash(&header, (0, 0)).0);
    file.resize(32, 0);
    file.extend(block(sorted.as_flattened(), index::records_checksum(sorted)));
    let journal_start = file.len().next_multiple_of(4096);
    file.resize(journal_start, 0);
    for record in journal {
        let entry = [&record[..], &[0; JOURNAL_RECORD_BYTES - RECORD_BYTES - 4]].concat();
        file.extend(index::journal_checksum(&entry).to_le_bytes().into_iter().chain(entry));
    }
    file.resize(journal_start + 60 * JOURNAL_PAGE_BYTES, 0);
    file
}

/// The key and the stored form. Short content is one plain block with no table.
fn blte(content: &[u8], form: Form) -> io::Result<(Digest, Vec<u8>)> {
    if content.len() < 64 && form != Form::Encrypted {
        let stored = [b"BLTE\0\0\0\0N", content].concat();
        return Ok((md5::compute(&stored), stored));
    }
    let (mut table, mut blocks) = (Vec::new(), Vec::new());
    for (number, part) in content.chunks(BLOCK_BYTES).enumerate() {
        let block = if form == Form::Encrypted {
            [b"E\x08", &0x0123_4567_89ab_cdef_u64.to_le_bytes()[..], b"\x04saltS", part].concat()
        } else if number % 3 == 1 {
            [b"N", part].concat()
        } else {
            let mut encoder = ZlibEncoder::new(vec![b'Z'], Compression::fast());
            encoder.write_all(part)?;
            encoder.finish()?
        };
        table.extend([big_endian(block.len(), 4), big_endian(part.len(), 4), md5::compute(&block).to_vec()].concat());
        blocks.extend(block);
    }
    let count = big_endian(table.len() / TABLE_ROW_BYTES, 3);
    let header = [b"BLTE", &big_endian(12 + table.len(), 4)[..], &[0x0f], &count, &table].concat();
    Ok((md5::compute(&header), [header, blocks].concat()))
}

fn tvfs(files: &BTreeMap<String, Vec<Blob>>) -> Vec<u8> {
    const HEADER_BYTES: usize = 38;
    const KEY_ROW_BYTES: usize = 13;
    let width = offset_width(files.values().flatten().count() * KEY_ROW_BYTES);
    let (mut leaves, mut spans, mut keys) = (Vec::new(), Vec::new(), Vec::new());
    for (path, blobs) in files {
        leaves.push((path.as_bytes(), spans.len()));
        spans.push(blobs.len() as u8);
        for (number, blob) in blobs.iter().enumerate() {
            let place = big_endian(number * SPAN_BYTES, 4);
            spans.extend([place, big_endian(blob.size, 4), big_endian(keys.len(), width)].concat());
            keys.extend(blob.key[..9].iter().copied().chain(big_endian(blob.stored_size, 4)));
        }
    }
    let paths = branch(&leaves, 0);
    let (mut header, mut offset) =
        (vec![b'T', b'V', b'F', b'S', 1, HEADER_BYTES as u8, 9, 9, 0, 0, 0, 0], HEADER_BYTES);
    for table in [&paths, &spans, &keys] {
        header.extend([big_endian(offset, 4), big_endian(table.len(), 4)].concat());
        offset += table.len();
    }
    [header, big_endian(255, 2), paths, spans, keys].concat()
}

/// A branch of the prefix tree, for sorted paths that share their first `shared` bytes. Each has its place among the spans.
fn branch(leaves: &[(&[u8], usize)], shared: usize) -> Vec<u8> {
    let mut nodes = Vec::new();
    for group in leaves.chunk_by(|one, next| one.0.get(shared) == next.0.get(shared)) {
        let (first, last) = (&group[0].0[shared..], &group[group.len() - 1].0[shared..]);
        let common = first.iter().zip(last).take_while(|(one, other)| one == other).count();
        for piece in first[..common].split_inclusive(|&byte| byte == b'/') {
            let name = piece.strip_suffix(b"/").unwrap_or(piece);
            nodes.extend((!name.is_empty()).then_some(name.len() as u8).iter().chain(name));
            nodes.extend((name.len() < piece.len()).then_some(SEPARATOR));
        }
        match group {
            [(_, place)] => nodes.extend([VALUE].into_iter().chain(big_endian(*place, 4))),
            _ => nodes.extend(branch(group, shared + common)),
        }
    }
    [vec![VALUE], big_endian(BRANCH | (nodes.len() + 4), 4), nodes].concat()
}

fn big_endian(number: usize, width: usize) -> Vec<u8> {
    (number as u64).to_be_bytes()[8 - width..].to_vec()
}
