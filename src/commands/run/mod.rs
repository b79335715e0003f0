mod junit;

use crate::file_kind::{self, FileKind};
use crate::options::GlobalOptions;
use crate::report_file::ReportFile;
use anyhow::{Context, Result, bail};
use gravefire_base::Millis;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_scenario::{Detail, Format, Scenario, Timeline};
use junit::TestCase;
use std::collections::BTreeSet;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

const MAP_SECONDS: u32 = 60;

/// Play scenarios or scripted maps without a window, print what happens, and check their expectations.
#[derive(clap::Args)]
pub struct Run {
    /// A scenario file, a folder (every .toml file under it), a map such as `grave-harvest`, or `siege` for the built-in battle.
    #[arg(required = true, value_name = "SCENARIO")]
    scenarios: Vec<PathBuf>,

    /// How many game seconds to run a map for. A scenario has its own `duration`. [default: 60]
    #[arg(long, value_name = "N")]
    seconds: Option<u32>,

    /// Fail if a script has an error.
    #[arg(long)]
    strict: bool,

    /// End with a script's costliest functions, and the handles that it leaks.
    #[arg(long)]
    profile: bool,

    /// Print one JSON object a line, each with `event` and `time`.
    #[arg(long)]
    json: bool,

    /// Show every corpse search: the candidates, why each was passed over, and the winner.
    #[arg(long)]
    explain: bool,

    /// Also write the results as JUnit XML, with one test case for each scenario.
    #[arg(long, value_name = "FILE", value_parser = ReportFile::parse)]
    junit: Option<ReportFile>,
}

impl Run {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let (files, format) = (options.files()?, if self.json { Format::Json } else { Format::Text });
        let detail = if self.explain { Detail::Explanations } else { Detail::Events };
        let paths = self.scenarios.iter().map(|path| scenario_files(path)).collect::<Result<Vec<_>>>()?.concat();
        let mut out = BufWriter::new(crate::console::stdout());
        let (mut cases, mut warned) = (Vec::new(), BTreeSet::new());
        for path in &paths {
            let start = Instant::now();
            let result = match load(path, self.seconds, &files, options.fire()) {
                Ok(mut scenario) => {
                    if self.profile {
                        scenario.profile_script();
                    }
                    scenario.warnings.iter().filter(|&warning| warned.insert(warning.clone())).for_each(crate::warn);
                    let mut outcome = Timeline::new(&scenario, format, detail).finish(&mut out)?;
                    if self.strict && outcome.script_errors > 0 {
                        outcome.failures.push(format!("{}: script errors: {}", scenario.source, outcome.script_errors));
                    }
                    if paths.len() > 1 && !self.json {
                        writeln!(out)?;
                    }
                    out.flush()?;
                    outcome.failures.iter().for_each(|failure| crate::report("failed", failure));
                    Ok(outcome.failures)
                }
                Err(error) => {
                    crate::report("error", &error.to_string());
                    Err(error.to_string())
                }
            };
            cases.push(TestCase { path: path.clone(), time: start.elapsed(), result });
        }
        let failed = cases.iter().filter(|case| case.has_failed()).count();
        let unusable = cases.iter().filter(|case| case.result.is_err()).count();
        if paths.len() > 1 && !self.json {
            writeln!(out, "{} of {} scenarios hold.", paths.len() - failed - unusable, paths.len())?;
        }
        out.flush()?;
        if let Some(file) = &self.junit {
            file.write(junit::document(&cases)?)?;
        }
        Ok(ExitCode::from(if unusable > 0 { 2 } else { u8::from(failed > 0) }))
    }
}

fn load(path: &Path, seconds: Option<u32>, files: &FileStack, fire: FireMode) -> Result<Scenario> {
    if path.is_dir() || FileKind::of(path) == FileKind::Map || !path.exists() && is_built_in_map(path) {
        let duration = Millis::from_seconds(seconds.unwrap_or(MAP_SECONDS).into());
        return Ok(crate::loading::with_progress(path, |_| Scenario::of_scripted_map(path, duration, files, fire))?);
    }
    file_kind::expect(path, &[FileKind::Scenario, FileKind::Map])?;
    if seconds.is_some() {
        bail!("{}: --seconds is for a map; give a scenario a `duration`", path.display());
    }
    Ok(crate::loading::with_progress(path, |_| Scenario::load(path, files, fire))?)
}

fn is_built_in_map(path: &Path) -> bool {
    gravefire_starter::built_in_map(&path.to_string_lossy()).is_some()
}

fn scenario_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    // Hidden files are editors' locks and backups, and other programs' settings.
    let visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(visible) {
        let file = entry.with_context(|| format!("cannot read {}", path.display()))?.into_path();
        if !file.is_dir() && file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            found.push(file);
        }
    }
    // A map that is saved as a folder may keep its scenarios inside, and then those are meant.
    if found.is_empty() && path.join("war3map.w3i").exists() {
        found.push(path.to_owned());
    } else if found.is_empty() {
        bail!("{}: the folder has no .toml scenario in it", path.display());
    }
    Ok(found)
}
