//! Numbers and plain values as bytes. Moments are written as ages, counted back from the packet's time.

use super::DecodeError;
use gravefire_base::Millis;
use serde::{Serialize, de::DeserializeOwned};

/// Whole numbers up to this size take fewer bytes than a float.
const SMALL_FLOAT: f32 = 500_000.0;

pub(super) struct Writer {
    pub bytes: Vec<u8>,
    time: Millis,
}

impl Writer {
    pub fn new(time: Millis) -> Self {
        Self { bytes: Vec::new(), time }
    }

    #[inline]
    pub fn plain(&mut self, value: &(impl Serialize + ?Sized)) {
        postcard::serialize_with_flavor(value, self).expect("plain data always serialises into a vector");
    }

    pub fn age_of(&self, moment: Millis) -> u64 {
        self.time.0.saturating_sub(moment.0)
    }

    pub fn float(&mut self, value: f32) {
        if value.fract() == 0.0 && (0.0..SMALL_FLOAT).contains(&value) {
            self.plain(&(value as u32 + 1));
        } else {
            self.plain(&(0u8, value));
        }
    }
}

impl postcard::ser_flavors::Flavor for &mut Writer {
    type Output = ();

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.bytes.push(byte);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        // Most numbers take one byte, for which a call to copy costs more than all the rest.
        match *bytes {
            [byte] => self.bytes.push(byte),
            _ => self.bytes.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

pub(super) struct Reader<'a> {
    pub bytes: &'a [u8],
    pub time: Millis,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, time: Millis::ZERO }
    }

    pub fn plain<T: DeserializeOwned>(&mut self) -> Result<T, DecodeError> {
        let (value, rest) = postcard::take_from_bytes(self.bytes)?;
        self.bytes = rest;
        Ok(value)
    }

    /// Bytes that were written after their length.
    pub fn counted(&mut self) -> Result<&'a [u8], DecodeError> {
        let (value, rest) = postcard::take_from_bytes(self.bytes)?;
        self.bytes = rest;
        Ok(value)
    }

    pub fn float(&mut self) -> Result<f32, DecodeError> {
        let value = match self.plain::<u32>()? {
            0 => self.plain()?,
            small => (small - 1) as f32,
        };
        require(f32::is_finite(value), "number").map(|()| value)
    }
}

pub(super) fn require(holds: bool, what: &'static str) -> Result<(), DecodeError> {
    if holds { Ok(()) } else { Err(DecodeError::Impossible(what)) }
}
