//! The little-endian fields that all map files are made of.

use super::{MapError, Result};
use gravefire_base::ObjectId;

/// Each method takes the name of its field, for the error.
#[derive(Clone)]
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize, field: &str) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or_else(|| truncated(field))
    }

    pub fn array<const N: usize>(&mut self, field: &str) -> Result<[u8; N]> {
        let (array, rest) = self.0.split_first_chunk().ok_or_else(|| truncated(field))?;
        self.0 = rest;
        Ok(*array)
    }

    pub fn byte(&mut self, field: &str) -> Result<u8> {
        self.array(field).map(|[byte]| byte)
    }

    pub fn word(&mut self, field: &str) -> Result<u32> {
        self.array(field).map(u32::from_le_bytes)
    }

    pub fn integer(&mut self, field: &str) -> Result<i32> {
        self.array(field).map(i32::from_le_bytes)
    }

    /// It may be infinite or not a number; what that means depends on the field.
    pub fn real(&mut self, field: &str) -> Result<f32> {
        self.array(field).map(f32::from_le_bytes)
    }

    pub fn reals<const N: usize>(&mut self, field: &str) -> Result<[f32; N]> {
        let mut reals = [0.0; N];
        for real in &mut reals {
            *real = self.real(field)?;
        }
        Ok(reals)
    }

    pub fn id(&mut self, field: &str) -> Result<ObjectId> {
        self.array(field).map(ObjectId)
    }

    pub fn text(&mut self, field: &str) -> Result<String> {
        let length = self.0.iter().position(|&byte| byte == 0).ok_or_else(|| truncated(field))?;
        Ok(crate::text::decode(&self.bytes(length + 1, field)?[..length]))
    }

    pub fn signature(&mut self, expected: &[u8; 4]) -> Result<()> {
        if self.array("signature")? == *expected {
            return Ok(());
        }
        Err(MapError(format!("it does not start with {:?}", ObjectId(*expected).to_string())))
    }

    pub fn count(&mut self, things: &str, limit: u32) -> Result<u32> {
        let count = self.word(things)?;
        if count > limit {
            return Err(MapError(format!("it claims {count} {things}, past the limit of {limit}")));
        }
        Ok(count)
    }

    /// A count and that many records. Memory grows only as records are really found.
    pub fn list<T>(
        &mut self,
        things: &str,
        limit: u32,
        mut read: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let count = self.count(things, limit)?;
        (1..=count)
            .map(|number| read(self).map_err(|error| error.within(format_args!("entry {number} of {count} {things}"))))
            .collect()
    }

    /// Passes over a count and that many records of one size.
    pub fn skip_list(&mut self, things: &str, record_size: usize) -> Result<()> {
        let count = self.word(things)? as usize;
        self.bytes(count.saturating_mul(record_size), things).map(drop)
    }

    /// Reads the rest of a file that does not say which of several layouts it has. The one that uses up every byte
    /// wins, else the first that reads at all. An error is the first layout's.
    pub fn best_layout<L: Copy, T>(&self, layouts: &[L], read: impl Fn(&mut Self, L) -> Result<T>) -> Result<T> {
        let mut best: Option<Result<T>> = None;
        for &layout in layouts {
            let mut reader = self.clone();
            match read(&mut reader, layout) {
                Ok(exact) if reader.0.is_empty() => return Ok(exact),
                Ok(loose) if !matches!(best, Some(Ok(_))) => best = Some(Ok(loose)),
                other => best = best.or(Some(other)),
            }
        }
        best.unwrap_or_else(|| Err(truncated("records")))
    }
}

fn truncated(field: &str) -> MapError {
    MapError(format!("truncated: the file ends in its {field}"))
}

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn word(&mut self, word: u32) -> &mut Self {
        self.bytes(&word.to_le_bytes())
    }

    pub fn integer(&mut self, integer: i32) -> &mut Self {
        self.bytes(&integer.to_le_bytes())
    }

    pub fn reals(&mut self, reals: &[f32]) -> &mut Self {
        self.0.extend(reals.iter().flat_map(|real| real.to_le_bytes()));
        self
    }

    pub fn zeros(&mut self, count: usize) -> &mut Self {
        self.0.resize(self.0.len() + count, 0);
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes()).zeros(1)
    }

    pub fn list<T>(&mut self, records: &[T], mut write: impl FnMut(&mut Self, &T)) -> &mut Self {
        self.word(records.len() as u32);
        records.iter().for_each(|record| write(self, record));
        self
    }
}
