mod map;
mod model;
mod stored;
mod table;
mod texture;

pub use table::value_json;

use crate::file_kind::FileKind;
use crate::options::GlobalOptions;
use anyhow::{Result, bail};
use gravefire_data::map::is_map;
use gravefire_formats::source::read_disk_file;
use gravefire_formats::text::{printable, printable_json};
use gravefire_formats::{File, FileSource, GamePath};
use gravefire_server::files::*;
use gravefire_server::{StoredKind, find_map};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

/// Show what a model, map, archive, texture, table, save or replay holds.
#[derive(clap::Args)]
pub struct Inspect {
    /// A file, a map's folder, or a path in the game data.
    file: PathBuf,

    /// Print one JSON object.
    #[arg(long)]
    json: bool,

    /// For a model: also give where its attachment points are in this sequence. A number from 0, or a name.
    #[arg(long, value_name = "N")]
    sequence: Option<String>,

    /// Seconds into that sequence [default: 0].
    #[arg(long, value_name = "T", requires = "sequence")]
    time: Option<f32>,
}

/// The same facts for people and for scripts.
struct Report {
    lines: Vec<String>,
    json: serde_json::Value,
}

impl Inspect {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let report = self.report(options)?;
        let mut out = crate::console::stdout();
        if self.json {
            writeln!(out, "{}", printable_json(report.json))?;
        } else {
            report.lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn report(&self, options: &GlobalOptions) -> Result<Report> {
        let path = &self.file;
        match (FileKind::of(path), self.sequence.as_deref()) {
            (FileKind::Model, sequence) => {
                return model::model(&self.read(options)?, sequence, self.time.unwrap_or(0.0));
            }
            (_, Some(_)) => bail!("{}: --sequence is for models, and this is not one", path.display()),
            (FileKind::Texture, None) => return texture::texture(&self.read(options)?),
            (kind @ (FileKind::Scenario | FileKind::Foreign(_)), None) if path.is_file() => {
                bail!("{}: this is {}, which `inspect` does not read", path.display(), kind.name())
            }
            (_, None) => {}
        }
        if let Some(kind) = StoredKind::of(path) {
            return stored::stored(path, kind);
        }
        if path.is_dir() && !is_map(path) {
            bail!("{}: this folder holds no map; `gravefire check` examines a folder of game data", path.display());
        }
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "slk" => table::slk(&self.read(options)?),
            "txt" => table::profile(&self.read(options)?),
            _ if path.is_dir() || !path.exists() => map::map(&find_map(path, &options.files()?)?),
            _ => map::archive(path),
        }
    }

    fn read(&self, options: &GlobalOptions) -> Result<File> {
        if !self.file.exists()
            && let Some(file) = options.files()?.read(&GamePath::new(&self.file.to_string_lossy()))?
        {
            return Ok(file);
        }
        Ok(read_disk_file(&self.file)?)
    }
}
