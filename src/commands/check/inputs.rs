//! From the paths that the user gives to the check that suits each file.

use super::{CheckedFile, Outcome};
use crate::file_kind::{self, FileKind};
use crate::loading::with_progress;
use anyhow::{Context, Result};
use gravefire_data::FileStack;
use gravefire_data::fire::FireOverlays;
use gravefire_data::install::Install;
use gravefire_data::map::is_map;
use gravefire_formats::FileSource;
use gravefire_formats::text::printable;
use gravefire_scenario::check::{Finding, Gaps, ModelChecker, Role, check_install, check_map};
use gravefire_server::find_map;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A folder with fewer files than this is done before a progress bar could be read.
const MANY_FILES: usize = 20;

pub struct Checker {
    pub game: FileStack,
    pub fires: FireOverlays,
    /// What every model is to be checked as. With none, each is guessed.
    pub role: Option<Role>,
}

impl Checker {
    /// A path that cannot be checked is reported, and the others still are checked.
    pub fn check_all(&self, paths: &[PathBuf]) -> Outcome {
        let (mut outcome, mut models) = (Outcome::default(), self.model_checker(self.game.clone()));
        for path in paths {
            let checked = if path.is_dir() && !is_map(path) {
                self.check_folder(path, &mut outcome.gaps)
            } else {
                let findings = self.check_file(path, &mut models, &mut outcome.gaps);
                findings.map(|findings| vec![CheckedFile { path: path.clone(), findings }])
            };
            match checked {
                Ok(files) => outcome.files.extend(files),
                Err(error) => {
                    let message = format!("{error:#}");
                    crate::report("error", &message);
                    outcome.unusable.push(message);
                }
            }
        }
        outcome
    }

    fn model_checker(&self, files: FileStack) -> ModelChecker {
        ModelChecker::new(Arc::new(files), self.fires.clone())
    }

    fn check_file(&self, path: &Path, models: &mut ModelChecker, gaps: &mut Gaps) -> Result<Vec<Finding>> {
        let (kind, named) = (FileKind::of(path), FileKind::by_name(path));
        if matches!(named, FileKind::Model | FileKind::Texture) && kind != named {
            let message = format!("it is named as {}, but it is {}", named.name(), kind.name());
            return Ok(vec![Finding::error("damaged-file", message)]);
        }
        if matches!(kind, FileKind::Model | FileKind::Texture) && named != FileKind::Map {
            path.metadata().with_context(|| path.display().to_string())?;
            return Ok(if kind == FileKind::Model { models.model(path, self.role) } else { models.texture(path) });
        }
        let checkable = [FileKind::Map, FileKind::Model, FileKind::Texture, FileKind::Archive];
        file_kind::expect(path, if named == FileKind::Map { &checkable[..1] } else { &checkable })?;
        if path.exists() && !is_map(path) {
            return Ok(check_install(Install::open(path)?, gaps)?);
        }
        with_progress(path, |progress| {
            let map = find_map(path, &self.game)?;
            let loaded = map.load_with_progress(&self.game, progress)?;
            progress("checks");
            Ok(check_map(&map, loaded, gaps)?)
        })
    }

    /// Checks every model and texture in a folder, and either the folder as game data or the maps in it.
    fn check_folder(&self, folder: &Path, gaps: &mut Gaps) -> Result<Vec<CheckedFile>> {
        let install = Install::open(folder)?;
        let is_game_data = install.read(&r"Units\UnitData.slk".into())?.is_some();
        let (paths, mut checked) = (files_in(folder, !is_game_data)?, Vec::new());
        if paths.is_empty() || is_game_data {
            checked.push(CheckedFile { path: folder.to_owned(), findings: check_install(install, gaps)? });
        }
        // The folder is the top layer of the data, so that its models find their textures by full path.
        let mut models = self.model_checker(self.game.clone().with(Arc::new(Install::open(folder)?)));
        let bar = if paths.len() < MANY_FILES { ProgressBar::hidden() } else { ProgressBar::new(paths.len() as u64) };
        let style = ProgressStyle::with_template("checking {bar:40} {pos}/{len} {wide_msg}")?;
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        for path in bar.wrap_iter(paths.into_iter()) {
            bar.set_message(printable(&path.file_name().unwrap_or_default().to_string_lossy()));
            let findings = self.check_file(&path, &mut models, gaps);
            let findings = findings.unwrap_or_else(|error| vec![Finding::error("damaged-file", format!("{error:#}"))]);
            checked.push(CheckedFile { path, findings });
        }
        Ok(checked)
    }
}

/// Its models and textures and, if wanted, its maps. A map that is saved as a folder is one map, and is not entered.
fn files_in(folder: &Path, with_maps: bool) -> Result<Vec<PathBuf>> {
    // macOS leaves a `._Name.mdx` beside each file that it copies, and `.git` holds nothing to check.
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let mut entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible);
    let mut paths = Vec::new();
    while let Some(entry) = entries.next() {
        let entry = entry?;
        let is_wanted = match FileKind::by_name(entry.path()) {
            _ if entry.file_type().is_dir() => with_maps && is_map(entry.path()),
            FileKind::Model | FileKind::Texture => entry.path().is_file(),
            // A campaign holds maps, and is not one.
            FileKind::Map => with_maps && !entry.path().extension().is_some_and(|end| end.eq_ignore_ascii_case("w3n")),
            _ => false,
        };
        if is_wanted {
            if entry.file_type().is_dir() {
                entries.skip_current_dir();
            }
            paths.push(entry.into_path());
        }
    }
    Ok(paths)
}
