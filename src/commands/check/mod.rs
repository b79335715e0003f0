mod baseline;
mod inputs;
mod output;
mod sarif;

use super::model_kind::ModelKind;
use crate::options::GlobalOptions;
use crate::report_file::ReportFile;
use anyhow::{Result, ensure};
use baseline::{Baseline, Comparison};
use gravefire_data::Tables;
use gravefire_data::fire::{FireMode, FireOverlays};
use gravefire_formats::text::printable_json;
use gravefire_scenario::check::{Finding, Gaps, Severity};
use inputs::Checker;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Look for problems in models, textures, maps or game data.
///
/// What a model or map names is looked for in the --data in use. Each finding has a severity and a code that does not
/// change. Errors give exit status 1; warnings and notes do not. What Gravefire or the data lacks is summed up at the
/// end, and fails nothing.
#[derive(clap::Args)]
pub struct Check {
    /// A model, a texture, a map, an install, an archive, or a folder of models, maps or game data.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Print one JSON object.
    #[arg(long)]
    json: bool,

    /// Leave out the notes and the summary of gaps.
    #[arg(long, short)]
    quiet: bool,

    /// Give exit status 1 for warnings too.
    #[arg(long)]
    strict: bool,

    /// What the models are for [default: a guess from each one's sequences and attachment points].
    #[arg(long = "as", value_enum, value_name = "KIND", ignore_case = true)]
    kind: Option<ModelKind>,

    /// Leave out the findings that this file lists, so that only new ones fail.
    #[arg(long, value_name = "FILE", conflicts_with = "write_baseline")]
    baseline: Option<PathBuf>,

    /// Write every error and warning to a file for --baseline. They do not fail this check.
    #[arg(long, value_name = "FILE", value_parser = ReportFile::parse)]
    write_baseline: Option<ReportFile>,

    /// Also write the findings as SARIF 2.1.0.
    #[arg(long, value_name = "FILE", value_parser = ReportFile::parse)]
    sarif: Option<ReportFile>,
}

struct CheckedFile {
    path: PathBuf,
    findings: Vec<Finding>,
}

#[derive(Default)]
struct Outcome {
    files: Vec<CheckedFile>,
    gaps: Gaps,
    /// Why each path that could not be checked could not.
    unusable: Vec<String>,
    baseline: Option<Comparison>,
}

impl Outcome {
    fn findings(&self) -> impl Iterator<Item = (&CheckedFile, &Finding)> {
        self.files.iter().flat_map(|file| file.findings.iter().map(move |finding| (file, finding)))
    }

    fn count(&self, severity: Severity) -> usize {
        self.findings().filter(|(_, finding)| finding.severity == severity).count()
    }
}

impl Check {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let baseline = self.baseline.as_deref().map(Baseline::read).transpose()?;
        let game = options.files()?;
        let fires = match options.fire() {
            FireMode::Standard => FireOverlays::standard(),
            mode => FireOverlays::new(mode, &Tables::load(&game)?)?,
        };
        let mut outcome = Checker { game, fires, role: self.kind.map(Into::into) }.check_all(&self.paths);
        outcome.baseline = baseline.map(|baseline| baseline.filter(&mut outcome.files));
        if let Some(file) = &self.sarif {
            file.write(printable_json(format!("{:#}\n", sarif::document(&outcome, !self.quiet))))?;
        }
        if !outcome.files.is_empty() {
            let mut out = BufWriter::new(crate::console::stdout());
            let print = if self.json { output::json } else { output::text };
            print(&outcome, !self.quiet, &mut out).and_then(|()| out.flush())?;
        }
        if let Some(file) = &self.write_baseline {
            let name = file.path().display();
            ensure!(outcome.unusable.is_empty(), "{name} is not written, since some files could not be checked");
            file.write(baseline::document(&outcome.files, file.path())?)?;
            crate::report("note", &format!("wrote {name}; with `--baseline {name}` only new findings fail"));
            return Ok(ExitCode::SUCCESS);
        }
        let fails = outcome.count(Severity::Error) > 0 || self.strict && outcome.count(Severity::Warning) > 0;
        Ok(ExitCode::from(if outcome.unusable.is_empty() { u8::from(fails) } else { 2 }))
    }
}
