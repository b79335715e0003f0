//! The built-in set: rules as readable text, art and sound made by code.
//!
//! It is an ordinary [`FileSource`] that uses the stock paths, so the engine has no second way to load built-in
//! things. A file is made when it is first asked for.

mod art;
mod landscape;
mod lightning;
mod map_tables;
mod rules;
mod sound;

pub use landscape::{MELEE_MAPS, MeleeMap, built_in_map};

use gravefire_formats::{File, FileError, FileSource, GamePath};

/// One family of generated files.
struct Generator {
    paths: fn() -> Vec<GamePath>,
    make: fn(&GamePath) -> Option<Vec<u8>>,
}

const MAKERS: &[Generator] = &[
    Generator { paths: rules::paths, make: rules::make },
    Generator { paths: map_tables::paths, make: map_tables::make },
    Generator { paths: lightning::paths, make: lightning::make },
    Generator { paths: art::paths, make: art::make },
    Generator { paths: landscape::paths, make: landscape::make },
    Generator { paths: sound::paths, make: sound::make },
];

#[derive(Debug, Default, Clone, Copy)]
pub struct Starter;

impl Starter {
    /// The word that names this set on the command line.
    pub const NAME: &str = "starter";
}

impl FileSource for Starter {
    fn name(&self) -> &str {
        Self::NAME
    }

    fn read(&self, path: &GamePath) -> Result<Option<File>, FileError> {
        let bytes = MAKERS.iter().find_map(|maker| (maker.make)(path));
        Ok(bytes.map(|bytes| File { location: format!("{}: {path}", Self::NAME), bytes }))
    }

    fn list(&self) -> Vec<GamePath> {
        MAKERS.iter().flat_map(|maker| (maker.paths)()).collect()
    }
}
