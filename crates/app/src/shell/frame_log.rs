//! A file of frame times, for measuring the game on a real screen.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::Write;
use std::path::Path;

const VARIABLE: &str = "GRAVEFIRE_FRAME_LOG";

/// One line of milliseconds for each frame, written once it is presented.
pub struct FrameLog(File);

impl FrameLog {
    /// If the environment asks for one.
    pub fn open() -> Result<Option<Self>> {
        let create = |path: &Path| File::create(path).with_context(|| format!("{VARIABLE}: {}", path.display()));
        std::env::var_os(VARIABLE).map(|path| create(path.as_ref()).map(Self)).transpose()
    }

    pub fn write(&mut self, seconds: f32) -> Result<()> {
        self.0.write_all(format!("{:.2}\n", seconds * 1000.0).as_bytes()).context(VARIABLE)
    }
}
