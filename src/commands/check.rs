use crate::file_kind::FileKind;
use crate::loading::with_progress;
use crate::options::GlobalOptions;
use anyhow::{Context, Result};
use gravefire_data::fire::{FireMode, FireOverlays};
use gravefire_data::install::Install;
use gravefire_data::map::is_map;
use gravefire_data::{FileStack, Tables};
use gravefire_formats::FileSource;
use gravefire_formats::text::printable;
use gravefire_scenario::check::{Finding, ModelChecker, Severity, check_install, check_map};
use gravefire_server::find_map;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

/// A folder with fewer files than this is done before a progress bar could be read.
const MANY_FILES: usize = 20;
const MAP_EXTENSIONS: [&str; 2] = ["w3m", "w3x"];

/// Look for problems in models, textures, maps or game data.
///
/// What a model or map names is looked for in the --data in use. Each finding has a severity and a code that does not
/// change. Errors give exit status 1; warnings and notes do not.
#[derive(clap::Args)]
pub struct Check {
    /// A model, a texture, a map, an install, an archive, or a folder of models, maps or game data.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Print one JSON object.
    #[arg(long)]
    json: bool,

    /// Leave out the notes.
    #[arg(long, short)]
    quiet: bool,

    /// Give exit status 1 for warnings too.
    #[arg(long)]
    strict: bool,
}

/// The findings for one file.
type Checked = (PathBuf, Vec<Finding>);

impl Check {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let files = options.files()?;
        let fires = match options.fire() {
            FireMode::Standard => FireOverlays::standard(),
            mode => FireOverlays::new(mode, &Tables::load(&files)?)?,
        };
        let (mut checked, mut unusable) = (Vec::new(), false);
        let mut models = ModelChecker::new(Arc::new(files.clone()), fires.clone());
        for path in &self.paths {
            let outcome = if path.is_dir() && !is_map(path) {
                check_folder(path, &files, &fires)
            } else {
                check_file(path, &files, &mut models).map(|findings| vec![(path.clone(), findings)])
            };
            match outcome {
                Ok(more) => checked.extend(more),
                Err(error) => {
                    crate::report("error", &format!("{error:#}"));
                    unusable = true;
                }
            }
        }
        if !checked.is_empty() {
            self.print(&checked)?;
        }
        let gravest_allowed = if self.strict { Severity::Note } else { Severity::Warning };
        let fails = checked.iter().flat_map(|(_, findings)| findings).any(|finding| finding.severity < gravest_allowed);
        Ok(ExitCode::from(if unusable { 2 } else { u8::from(fails) }))
    }

    fn print(&self, checked: &[Checked]) -> Result<()> {
        let all = || {
            checked.iter().flat_map(|(path, findings)| findings.iter().map(move |finding| (path.display(), finding)))
        };
        let count = |severity| all().filter(|(_, finding)| finding.severity == severity).count();
        let (files, errors, warnings) = (checked.len(), count(Severity::Error), count(Severity::Warning));
        let shown = all().filter(|(_, finding)| !self.quiet || finding.severity != Severity::Note);
        let mut out = crate::console::stdout();
        if self.json {
            let findings = shown.map(|(path, Finding { severity, code, message })| {
                json!({ "path": path.to_string(), "severity": severity, "code": code, "message": message })
            });
            let findings: Vec<_> = findings.collect();
            writeln!(
                out,
                "{}",
                json!({ "files": files, "errors": errors, "warnings": warnings, "findings": findings })
            )?;
        } else {
            for (path, finding) in shown {
                writeln!(out, "{}: {finding}", printable(&path.to_string()))?;
            }
            let some = |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
            writeln!(out, "{} checked: {}, {}", some(files, "file"), some(errors, "error"), some(warnings, "warning"))?;
        }
        Ok(())
    }
}

fn check_file(path: &Path, game: &FileStack, models: &mut ModelChecker) -> Result<Vec<Finding>> {
    let kind = FileKind::of(path);
    if kind != FileKind::Other {
        path.metadata().with_context(|| path.display().to_string())?;
        return Ok(if kind == FileKind::Model { models.model(path) } else { models.texture(path) });
    }
    if path.exists() && !is_map(path) {
        return Ok(check_install(Install::open(path)?)?);
    }
    with_progress(path, |progress| {
        let map = find_map(path, game)?;
        let loaded = map.load_with_progress(game, progress)?;
        progress("checks");
        Ok(check_map(&map, loaded))
    })
}

/// Checks every model and texture in a folder, and either the folder as game data or the maps in it.
fn check_folder(folder: &Path, game: &FileStack, fires: &FireOverlays) -> Result<Vec<Checked>> {
    let install = Install::open(folder)?;
    let is_game_data = install.read(&r"Units\UnitData.slk".into())?.is_some();
    let is_map_file = |path: &Path| {
        path.extension().is_some_and(|end| MAP_EXTENSIONS.iter().any(|map| end.eq_ignore_ascii_case(map)))
    };
    let is_wanted = |path: &Path| FileKind::by_name(path) != FileKind::Other || !is_game_data && is_map_file(path);
    let (paths, mut checked) = (files_in(folder, is_wanted)?, Vec::new());
    if paths.is_empty() || is_game_data {
        checked.push((folder.to_owned(), check_install(install)?));
    }
    // The folder is the top layer of the data, so that its models find their textures by full path.
    let mut models = ModelChecker::new(Arc::new(game.clone().with(Arc::new(Install::open(folder)?))), fires.clone());
    let bar = if paths.len() < MANY_FILES { ProgressBar::hidden() } else { ProgressBar::new(paths.len() as u64) };
    let style = ProgressStyle::with_template("checking {bar:40} {pos}/{len} {wide_msg}")?;
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    for path in bar.wrap_iter(paths.into_iter()) {
        bar.set_message(printable(&path.file_name().unwrap_or_default().to_string_lossy()));
        let findings = check_file(&path, game, &mut models);
        checked
            .push((path, findings.unwrap_or_else(|error| vec![Finding::error("damaged-file", format!("{error:#}"))])));
    }
    Ok(checked)
}

fn files_in(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    // macOS leaves a `._Name.mdx` beside each file that it copies, and `.git` holds nothing to check.
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let mut paths = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible) {
        paths.extend(Some(entry?.into_path()).filter(|path| path.is_file() && is_wanted(path)));
    }
    Ok(paths)
}
