//! A file of known findings, which no longer fail a check.

use super::CheckedFile;
use anyhow::{Context, Result};
use gravefire_formats::source::read_disk_file;
use gravefire_formats::text::{decode_utf8, printable_json};
use gravefire_scenario::check::{Finding, Severity};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

/// What makes two findings the same one. The message and the line are left out, since they change for other reasons.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Key {
    code: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    object: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
}

impl Key {
    fn of(finding: &Finding) -> Self {
        let Finding { code, kind, object, field, value, .. } = finding.clone();
        Self { code: code.into(), kind: kind.map(Into::into), object, field, value }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Line {
    /// From the baseline's folder. With none, the line holds for every file.
    path: Option<String>,
    #[serde(flatten)]
    key: Key,
    /// For whoever reviews the file.
    #[serde(default)]
    message: String,
}

#[derive(Default)]
pub struct Baseline(BTreeSet<(Option<PathBuf>, Key)>);

/// How the findings of one run compare with a baseline.
#[derive(Default, Serialize)]
pub struct Comparison {
    /// Findings that the baseline has, and that are left out.
    pub known: usize,
    /// Lines for the checked files that match no finding.
    pub fixed: usize,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Document {
            findings: Vec<Line>,
        }
        let text = decode_utf8(&read_disk_file(path)?.bytes);
        let document: Document = serde_json::from_str(&text)
            .with_context(|| format!("{}: this is not a baseline, which --write-baseline makes", path.display()))?;
        let folder = folder_of(path);
        let resolve = |line: Line| (line.path.map(|path| normalised(&folder.join(path))), line.key);
        Ok(Self(document.findings.into_iter().map(resolve).collect()))
    }

    /// Takes the known findings out of `files`.
    pub fn filter(&self, files: &mut [CheckedFile]) -> Comparison {
        let (mut known, mut matched, mut paths) = (0, BTreeSet::new(), BTreeSet::from([None]));
        for file in files {
            let path = Some(normalised(&file.path));
            file.findings.retain(|finding| {
                let line = [path.clone(), None].into_iter().find_map(|path| self.0.get(&(path, Key::of(finding))));
                known += usize::from(line.is_some());
                matched.extend(line);
                line.is_none()
            });
            paths.insert(path);
        }
        Comparison { known, fixed: self.0.iter().filter(|(path, _)| paths.contains(path)).count() - matched.len() }
    }
}

/// The errors and warnings as a baseline to be kept at `path`: sorted, and one to a line, so that it diffs well.
pub fn document(files: &[CheckedFile], path: &Path) -> Result<String> {
    let (folder, mut lines) = (folder_of(path), BTreeSet::new());
    for file in files {
        let path = relative(&normalised(&file.path), &folder);
        for finding in file.findings.iter().filter(|finding| finding.severity != Severity::Note) {
            lines.insert(Line { path: Some(path.clone()), key: Key::of(finding), message: finding.message.clone() });
        }
    }
    let lines = lines.iter().map(|line| Ok(format!("\n  {}", printable_json(serde_json::to_string(line)?))));
    Ok(format!("{{\"findings\": [{}\n]}}\n", lines.collect::<Result<Vec<_>>>()?.join(",")))
}

fn folder_of(file: &Path) -> PathBuf {
    normalised(&file.join(".."))
}

/// Absolute and without `..`, whether or not it exists: a map may be one in the game's data.
fn normalised(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
        }
    }
    whole
}

/// With `/` on every system, so that a team can share the file.
fn relative(path: &Path, folder: &Path) -> String {
    let path = pathdiff::diff_paths(path, folder).unwrap_or_else(|| path.to_owned());
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
