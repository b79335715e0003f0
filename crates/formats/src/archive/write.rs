//! Writing archives, so that tests can build installs and maps.

use crate::FileError;
use std::io::Cursor;
use wc3::mpq;

/// An archive in the making. Members are compressed with zlib.
#[derive(Debug, Clone, Default)]
pub struct ArchiveBuilder {
    members: Vec<(Vec<u8>, u16, Vec<u8>)>,
    unlisted: bool,
    map_header: bool,
}

impl ArchiveBuilder {
    pub fn with(self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.with_in_locale(path, 0, bytes)
    }

    /// `locale` is a Windows language id, such as 0x407 for German.
    pub fn with_in_locale(mut self, path: &str, locale: u16, bytes: impl Into<Vec<u8>>) -> Self {
        self.members.push((path.into(), locale, bytes.into()));
        self
    }

    /// For a name that is not UTF-8.
    pub fn with_raw_name(mut self, name: &[u8], bytes: impl Into<Vec<u8>>) -> Self {
        self.members.push((name.into(), 0, bytes.into()));
        self
    }

    pub fn without_listfile(self) -> Self {
        Self { unlisted: true, ..self }
    }

    /// Puts the 512 bytes in front that the classic editor does.
    pub fn with_map_header(self) -> Self {
        Self { map_header: true, ..self }
    }

    /// Fails on a repeated or empty name.
    pub fn build(&self) -> Result<Vec<u8>, FileError> {
        self.write().map_err(|error| FileError::new("new archive", error))
    }

    fn write(&self) -> Result<Vec<u8>, mpq::Error> {
        let mut output = Cursor::new(Vec::new());
        if self.map_header {
            output.get_mut().extend(b"HM3W");
            output.get_mut().resize(512, 0);
            output.set_position(512);
        }
        let options = mpq::WriteOptions { listfile: !self.unlisted, ..mpq::WriteOptions::default() };
        let mut writer = mpq::ArchiveWriter::new(output, options)?;
        for (path, locale, bytes) in &self.members {
            let size = bytes.len().try_into().map_err(|_| mpq::Error::LimitExceeded("member size"))?;
            let options =
                mpq::FileOptions { compression: mpq::Compression::Zlib, locale: *locale, ..Default::default() };
            writer.add_file(path, size, &mut bytes.as_slice(), options)?;
        }
        Ok(writer.finish()?.into_inner())
    }
}
