//! The layers of files that a game is played from.

use crate::install::Variant;
use gravefire_formats::{File, FileError, FileSource, GamePath};
use std::collections::BTreeSet;
use std::sync::Arc;

/// File sources, lowest first. A file is read from the highest layer that has it, except that
/// [`Tables`](crate::Tables) are merged from all layers, field by field.
#[derive(Clone, Default)]
pub struct FileStack {
    layers: Vec<Arc<dyn FileSource>>,
}

impl FileStack {
    /// This stack with `layer` on top.
    pub fn with(mut self, layer: Arc<dyn FileSource>) -> Self {
        self.layers.push(layer);
        self
    }

    /// With a tileset's own art in place, and if asked the balance for custom games.
    pub fn for_tileset(&self, tileset: u8, custom_tables: bool) -> Result<Self, FileError> {
        self.layers.iter().try_fold(Self::default(), |stack, layer| {
            Ok(stack.with(Arc::new(Variant::new(layer.clone(), tileset, custom_tables)?)))
        })
    }

    pub fn layers(&self) -> &[Arc<dyn FileSource>] {
        &self.layers
    }
}

impl FileSource for FileStack {
    fn name(&self) -> &str {
        "the game data"
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        self.layers.iter().rev().find_map(|layer| layer.read(path).transpose()).transpose()
    }

    fn list(&self) -> Vec<GamePath> {
        self.layers.iter().flat_map(|layer| layer.list()).collect::<BTreeSet<_>>().into_iter().collect()
    }
}
