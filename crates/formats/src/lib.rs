//! Bytes to checked structs: archives, models, textures, tables and map files.

pub mod archive;
pub mod casc;
pub mod map;
pub mod model;
pub mod profile;
pub mod slk;
pub mod source;
pub mod stock_tables;
pub mod text;
pub mod texture;
pub mod wav;

pub use source::{File, FileError, FileSource, GamePath};
