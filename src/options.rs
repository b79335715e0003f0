//! The options that every command takes.

use crate::file_kind::{self, FileKind};
use anyhow::Result;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_formats::text::CodePage;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Game data")]
pub struct GlobalOptions {
    /// An install, a folder or an archive to take game files from, or `starter` for the built-in set.
    ///
    /// It may repeat, and later ones win. With no --data the starter set is used; with --data it is used only if
    /// named, as in `--data starter --data DIR`.
    #[arg(long, global = true, value_name = "PATH")]
    pub data: Vec<PathBuf>,

    /// The encoding of old text and file names, such as gbk, windows-1251 or euc-kr [default: utf-8].
    ///
    /// It applies to all text that has no byte-order mark: in maps, models, tables, scenarios and settings.
    #[arg(long, global = true, value_name = "NAME")]
    pub code_page: Option<CodePage>,

    /// Where buildings burn, and with which models.
    #[arg(long, global = true, value_enum, default_value_t)]
    fire: Fire,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Fire {
    /// One model for each tier, on Sprite First to Fifth
    #[default]
    Standard,
    /// A model for each slot, from the data's twelve Xf effect rows
    Authored,
}

impl GlobalOptions {
    pub fn files(&self) -> Result<FileStack> {
        self.data.iter().try_for_each(|path| file_kind::expect(path, &[FileKind::Archive]))?;
        Ok(gravefire_server::open_data(&self.data)?)
    }

    pub fn fire(&self) -> FireMode {
        match self.fire {
            Fire::Standard => FireMode::Standard,
            Fire::Authored => FireMode::Authored,
        }
    }
}
