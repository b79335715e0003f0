//! Stands in for the commands that draw, in a build without the `window` feature.

use anyhow::{Result, bail};
use std::ffi::OsString;
use std::process::ExitCode;

/// Not in this build, which has no window.
#[derive(clap::Args, Default)]
pub struct NoWindow {
    #[arg(hide = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl NoWindow {
    pub fn run(self, _: &crate::options::GlobalOptions) -> Result<ExitCode> {
        bail!(
            "this build has no window and cannot draw. Build it with its default features, or use `gravefire run` to \
             print what happens"
        )
    }
}
