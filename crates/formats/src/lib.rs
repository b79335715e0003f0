//! Bytes to checked structs: archives, models, textures, tables and map files.

pub mod model;
pub mod source;
pub mod texture;

pub use source::{File, FileError, FileSource, GamePath};
