//! Bytes to checked structs: archives, models, textures, tables and map files.

pub mod source;

pub use source::{File, FileError, FileSource, GamePath};
