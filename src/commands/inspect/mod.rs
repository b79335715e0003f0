mod map;
mod table;

pub use table::value_json;

use crate::options::GlobalOptions;
use anyhow::{Result, bail};
use gravefire_data::map::{Map, is_map};
use gravefire_formats::source::read_disk_file;
use gravefire_formats::text::printable;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

/// Show what a model, map, archive, texture or table holds.
#[derive(clap::Args)]
pub struct Inspect {
    /// The file, or a map's folder.
    file: PathBuf,

    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

/// The same facts for people and for scripts.
struct Report {
    lines: Vec<String>,
    json: serde_json::Value,
}

impl Inspect {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let report = self.report(options)?;
        let mut out = std::io::stdout().lock();
        if self.json {
            writeln!(out, "{}", report.json)?;
        } else {
            report.lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn report(&self, options: &GlobalOptions) -> Result<Report> {
        let path = &self.file;
        if path.is_dir() && !is_map(path) {
            bail!("{}: this folder holds no map; `gravefire check` examines a folder of game data", path.display());
        }
        if path.is_dir() || !path.exists() {
            return map::map(&Map::find(path, &options.files()?)?);
        }
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "slk" => table::slk(&read_disk_file(path)?),
            "txt" => table::profile(&read_disk_file(path)?),
            _ => map::archive(path),
        }
    }
}
