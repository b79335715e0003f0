//! Telling what a file that the user names is.

use gravefire_formats::model::Model;
use gravefire_formats::texture::Format;
use std::io::Read;
use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Model,
    Texture,
    Other,
}

impl FileKind {
    /// By its first bytes if they tell, and otherwise by its name, so that a damaged model is reported as one.
    pub fn of(path: &Path) -> Self {
        let mut start = Vec::new();
        // Opening a pipe would wait for ever. A failure to read is met again, and reported, by whoever reads it next.
        if path.is_file() {
            _ = std::fs::File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start));
        }
        if Model::is_model(&start) {
            Self::Model
        } else if Format::of(&start) != Format::Tga {
            Self::Texture
        } else {
            Self::by_name(path)
        }
    }

    pub fn by_name(path: &Path) -> Self {
        match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            Some("mdx" | "mdl") => Self::Model,
            Some("blp" | "tga" | "dds") => Self::Texture,
            _ => Self::Other,
        }
    }
}
