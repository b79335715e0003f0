//! Frame definitions: a map's TOC and FDF files, and our own templates. `docs/frames.md` is the manual.
//!
//! A script cannot reach a file, so all that it might load is read before it starts, and is saved with the match.

mod expand;
mod lexer;
mod parser;
mod properties;
#[cfg(test)]
mod tests;

pub use expand::{Expansion, PlannedFrame, Target};
pub use parser::Definition;

use gravefire_formats::{FileError, FileSource, GamePath, text};
use parser::{DefinitionFile, SyntaxError, parse};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, OnceLock};

const MAX_FILES: usize = 256;
const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_TOTAL_BYTES: usize = 8 << 20;
/// Of paths that are looked for, whether they are there or not.
const MAX_PATHS: usize = 4096;
const MAX_PATH_BYTES: usize = 260;
/// Our templates stand in for what the game has here.
const STOCK_FOLDER: &str = r"ui\framedef\";

static TEMPLATES: LazyLock<DefinitionFile> =
    LazyLock::new(|| parse(include_str!("templates.fdf")).expect("a test reads it"));

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct FrameFiles {
    /// By [`GamePath::key`].
    texts: BTreeMap<String, String>,
    #[serde(skip)]
    parsed: OnceLock<BTreeMap<String, Result<DefinitionFile, SyntaxError>>>,
}

/// Why a TOC file, or a file that it leads to, was not loaded.
#[derive(Debug, PartialEq)]
pub struct LoadError {
    /// With none, it is the TOC file that is missing.
    pub place: Option<(String, u32)>,
    pub message: String,
}

fn is_toc(path: &GamePath) -> bool {
    path.extension() == Some("toc")
}

/// Each with its line.
fn listed_in(toc: &str) -> impl Iterator<Item = (&str, u32)> {
    text::lines(toc).map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with("//"))
}

/// The string literals that end in `.toc`. An archive need not list its files, so this is how most are found.
fn tocs_named_in(script: &[u8]) -> impl Iterator<Item = GamePath> {
    let is_quote = |byte: &u8| b"\"'[]".contains(byte);
    let ends =
        script.windows(5).enumerate().filter(move |(_, it)| it[..4].eq_ignore_ascii_case(b".toc") && is_quote(&it[4]));
    ends.filter_map(move |(dot, _)| {
        let literal = script[dot.saturating_sub(2 * MAX_PATH_BYTES)..dot + 4].rsplit(is_quote).next()?;
        Some(GamePath::new(&text::decode(literal).replace(r"\\", r"\")))
    })
}

impl FrameFiles {
    /// The TOC files that the script names or that are `listed`, and all that they lead to.
    pub fn gather(script: &[u8], listed: Vec<GamePath>, source: &dyn FileSource) -> Result<Self, FileError> {
        let mut waiting: Vec<GamePath> = listed.into_iter().filter(is_toc).chain(tocs_named_in(script)).collect();
        let (mut files, mut seen, mut total) = (Self::default(), BTreeSet::new(), 0);
        while let Some(path) = waiting.pop() {
            if !seen.insert(path.clone()) {
                continue;
            }
            if seen.len() > MAX_PATHS {
                return Err(FileError::new(source.name(), format!("it names more than {MAX_PATHS} TOC and FDF files")));
            }
            let Some(file) = source.read(&path)? else { continue };
            total += file.bytes.len();
            if file.bytes.len() > MAX_FILE_BYTES || total > MAX_TOTAL_BYTES || files.texts.len() >= MAX_FILES {
                let (each, all) = (MAX_FILE_BYTES >> 20, MAX_TOTAL_BYTES >> 20);
                let limits =
                    format!("a map may have {MAX_FILES} TOC and FDF files of {each} MiB, and {all} MiB in all");
                return Err(FileError::new(file.location, limits));
            }
            let text = text::decode(&file.bytes);
            if is_toc(&path) {
                waiting.extend(listed_in(&text).map(|(line, _)| GamePath::new(line)));
            } else if let Ok(file) = parse(&text) {
                waiting.extend(file.includes.iter().map(|(path, _)| GamePath::new(path)));
            }
            files.texts.insert(path.key().into(), text);
        }
        Ok(files)
    }

    fn parsed(&self, key: &str) -> Option<&Result<DefinitionFile, SyntaxError>> {
        let parse_all = || self.texts.iter().map(|(key, text)| (key.clone(), parse(text))).collect();
        self.parsed.get_or_init(parse_all).get(key)
    }

    /// Adds the keys of the files that a TOC file leads to. A file with a fault is left out, and the others still count.
    pub fn load(&self, toc: &str, loaded: &mut Vec<String>, work: &mut usize) -> Vec<LoadError> {
        let Some(list) = self.texts.get(GamePath::new(toc).key()) else {
            return vec![LoadError { place: None, message: format!("the TOC file `{toc}` is missing") }];
        };
        *work += list.len();
        let mut waiting: Vec<_> = listed_in(list).map(|(path, line)| (path, toc, line)).collect();
        waiting.reverse();
        let mut errors = Vec::new();
        while let Some((path, named_in, line)) = waiting.pop() {
            *work += 10 + loaded.len();
            let key = GamePath::new(path).key().to_owned();
            let mut fail =
                |file: &str, line, message| errors.push(LoadError { place: Some((file.into(), line)), message });
            match self.parsed(&key) {
                Some(Ok(_)) if loaded.contains(&key) => {}
                Some(Ok(file)) => {
                    waiting.extend(file.includes.iter().rev().map(|(included, line)| (included.as_str(), path, *line)));
                    loaded.push(key);
                }
                Some(Err(error)) => fail(path, error.line, error.message.clone()),
                None if key.starts_with(STOCK_FOLDER) => {}
                None => {
                    fail(named_in, line, format!("`{}` is missing", &path[..path.floor_char_boundary(MAX_PATH_BYTES)]))
                }
            }
            errors.truncate(MAX_FILES);
        }
        errors
    }

    /// What a script that has loaded these files can use.
    pub fn definitions<'a>(&'a self, loaded: &[String]) -> Definitions<'a> {
        let own = loaded.iter().take(MAX_FILES).filter_map(|key| self.parsed(key)?.as_ref().ok());
        Definitions(own.chain([&*TEMPLATES]).collect())
    }
}

/// The first file that has a name gives its meaning. Letter case is ignored.
pub struct Definitions<'a>(Vec<&'a DefinitionFile>);

impl<'a> Definitions<'a> {
    pub fn find(&self, name: &str) -> Option<&'a Definition> {
        let key = name.to_lowercase();
        self.0.iter().find_map(|&file| file.definitions.get(&key))
    }

    /// An entry of a `StringList`.
    pub fn string(&self, name: &str) -> Option<&'a str> {
        let key = name.to_lowercase();
        self.0.iter().find_map(|&file| file.strings.get(&key)).map(String::as_str)
    }

    /// Whether any frame has this name, inside another or not.
    pub fn has_name(&self, name: &str) -> bool {
        let key = name.to_lowercase();
        self.0.iter().any(|file| file.names.contains(&key))
    }

    /// What one look-up costs.
    pub fn cost(&self) -> usize {
        self.0.len()
    }
}
