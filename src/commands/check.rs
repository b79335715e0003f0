use crate::loading::with_progress;
use crate::options::GlobalOptions;
use anyhow::Result;
use gravefire_data::install::Install;
use gravefire_data::map::{Map, is_map};
use gravefire_formats::text::printable;
use gravefire_scenario::check::{Finding, Severity, check_install, check_map};
use serde_json::json;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Look for problems in models, maps or game data.
///
/// A map is checked against the --data in use. Errors give exit status 1; warnings and notes do not.
#[derive(clap::Args)]
pub struct Check {
    /// A model, a map (a file or a folder), an install, a data folder or an archive.
    #[arg(required = true)]
    paths: Vec<PathBuf>,

    /// Print one JSON object for each path.
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let mut out = std::io::stdout().lock();
        let mut status = 0;
        for path in &self.paths {
            let mut findings = match examine(path, options) {
                Ok(findings) => findings,
                Err(error) => {
                    crate::report("error", &format!("{error:#}"));
                    status = 2;
                    continue;
                }
            };
            findings.sort_by_key(|finding| finding.severity);
            let count = |severity| findings.iter().filter(|finding| finding.severity == severity).count();
            let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
            status = status.max(u8::from(errors > 0));
            let name = path.display().to_string();
            if self.json {
                writeln!(
                    out,
                    "{}",
                    json!({ "path": name, "errors": errors, "warnings": warnings, "findings": findings })
                )?;
            } else {
                let counted = |count: usize, word: &str| format!("{count} {word}{}", if count == 1 { "" } else { "s" });
                writeln!(out, "{}: {}, {}", printable(&name), counted(errors, "error"), counted(warnings, "warning"))?;
                findings.iter().try_for_each(|finding| writeln!(out, "  {finding}"))?;
            }
        }
        Ok(ExitCode::from(status))
    }
}

fn examine(path: &Path, options: &GlobalOptions) -> Result<Vec<Finding>> {
    if path.exists() && !is_map(path) {
        return Ok(check_install(Install::open(path)?)?);
    }
    let game = options.files()?;
    with_progress(path, |progress| {
        let map = Map::find(path, &game)?;
        let loaded = map.load_with_progress(&game, progress)?;
        progress("checks");
        Ok(check_map(&map, loaded, &|_| false))
    })
}
