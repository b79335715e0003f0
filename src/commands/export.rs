use anyhow::{Context, Result, bail};
use gravefire_formats::FileSource;
use gravefire_starter::Starter;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

/// Write the starter set's models, textures, sounds, maps and tables as files.
///
/// The folder can then be edited and given to --data.
#[derive(clap::Args)]
pub struct Export {
    /// The folder to write to. It is made if need be.
    folder: PathBuf,

    /// Replace files that differ from the starter set's. Without this, nothing is written if any does.
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(self) -> Result<ExitCode> {
        let mut files = Vec::new();
        for path in Starter.list() {
            let (Some(file), Some(relative)) = (Starter.read(&path)?, path.to_relative()) else {
                bail!("the starter set lists {path} and cannot make it");
            };
            let target = self.folder.join(relative);
            if !self.force && std::fs::read(&target).is_ok_and(|there| there != file.bytes) {
                bail!("{}: it differs from the starter set's file; pass --force to replace it", target.display());
            }
            files.push((target, file.bytes));
        }
        for (target, bytes) in &files {
            let folder = target.parent().unwrap_or(&self.folder);
            std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
            std::fs::write(target, bytes).with_context(|| format!("cannot write {}", target.display()))?;
        }
        writeln!(crate::console::stdout(), "Wrote {} files to {}", files.len(), self.folder.display())?;
        Ok(ExitCode::SUCCESS)
    }
}
