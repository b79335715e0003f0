//! `.build.info`, and the build config that it names: which build is installed, and where its manifests start.

use super::{Key, absent, damaged, parse_md5, short_key};
use crate::source::Folder;
use crate::{FileError, FileSource, GamePath, text};
use std::collections::BTreeMap;
use std::path::Path;

/// Real ones have under 100 KiB.
const MAX_TEXT_BYTES: usize = 4 << 20;

pub struct Build {
    pub root: Root,
    /// The keys of the nested manifests.
    pub nested: Vec<Key>,
}

pub enum Root {
    Tvfs(Key),
    /// Patch 1.30's. It names files, and is itself named, by the MD5 of their content.
    Text {
        content_key: u128,
        encoding: Key,
    },
}

impl Build {
    /// `files` are those of `folder`.
    pub fn read(files: &Folder, folder: &Path, product: &str) -> Result<Self, FileError> {
        let read = |path: &str| match files.read(&GamePath::new(path))? {
            None => Err(absent(&folder.join(path))),
            Some(file) if file.bytes.len() > MAX_TEXT_BYTES => {
                Err(FileError::new(file.location, damaged(format!("it has over {} MiB", MAX_TEXT_BYTES >> 20))))
            }
            Some(file) => Ok(file),
        };
        let info = read(".build.info")?;
        let key = build_key(&text::decode(&info.bytes), product)
            .ok_or_else(|| FileError::new(&info.location, damaged("it has no row with a Build Key")))?;
        let name = format!("{key:032x}");
        let config = read(&format!("Data/config/{}/{}/{name}", &name[..2], &name[2..4]))?;
        if md5::compute(&config.bytes).0 != key.to_be_bytes() {
            return Err(FileError::new(config.location, damaged("this build config does not match its checksum")));
        }
        Self::from_config(&text::decode(&config.bytes))
            .ok_or_else(|| FileError::new(config.location, damaged("this build config names no root manifest")))
    }

    /// Lines are `name = CONTENT_KEY STORED_KEY`.
    fn from_config(config: &str) -> Option<Self> {
        let lines = config.lines().filter_map(|line| line.split_once('='));
        let values: BTreeMap<&str, &str> = lines.map(|(name, value)| (name.trim(), value)).collect();
        let key = |name: &str, place: usize| parse_md5(values.get(name)?.split_whitespace().nth(place)?);
        let stored_key = |name: &str| key(name, 1).map(|key| short_key(&key.to_be_bytes()));
        let is_nested = |name: &&&str| name.strip_prefix("vfs-").is_some_and(|number| number.parse::<u32>().is_ok());
        let root = match stored_key("vfs-root") {
            Some(key) => Root::Tvfs(key),
            None => Root::Text { content_key: key("root", 0)?, encoding: stored_key("encoding")? },
        };
        Some(Self { root, nested: values.keys().filter(is_nested).filter_map(|name| stored_key(name)).collect() })
    }
}

/// The table has a row for each product and region, under headings such as `Build Key!HEX:16`.
fn build_key(info: &str, product: &str) -> Option<u128> {
    let mut lines = info.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let headings = lines.next()?;
    let column = |name| headings.split('|').position(|heading| heading.split('!').next().map(str::trim) == Some(name));
    let columns = ["Active", "Product", "Build Key"].map(column);
    let builds = lines.filter_map(|line| {
        let [active, own_product, key] = columns.map(|column| Some(line.split('|').nth(column?)?.trim()));
        Some(((active != Some("1"), own_product != Some(product)), parse_md5(key?)?))
    });
    builds.min_by_key(|&(rank, _)| rank).map(|(_, key)| key)
}
