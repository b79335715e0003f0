//! Reading fields off the front of a slice.

/// Every read gives `None` if the bytes run out.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.bytes(N)?.try_into().ok()
    }

    /// A number of up to four bytes.
    pub fn big_endian(&mut self, width: usize) -> Option<usize> {
        Some(self.bytes(width)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn little_endian(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    /// Steps over `byte` if it comes next, and says whether it did.
    pub fn skip(&mut self, byte: u8) -> bool {
        self.0.first() == Some(&byte) && self.bytes(1).is_some()
    }
}
