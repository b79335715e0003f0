//! BLP, TGA and DDS images.

mod blp;
mod dds;
#[cfg(test)]
mod tests;

pub use blp::encode_blp;
pub use image::{Rgba, RgbaImage};

use crate::{File, FileError, FileSource, GamePath};
use image::ImageDecoder;

/// The longest side of an image that is decoded.
pub const MAX_SIDE: u32 = 4096;

/// Why a file is no use as an image.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct TextureError(String);

impl TextureError {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    BlpJpeg,
    BlpPalette,
    /// Not a format of the game's, but some converters write it.
    Blp2,
    Dds,
    Tga,
}

impl Format {
    /// Goes by content, since maps rename images freely. TGA has no signature, so it is whatever is left.
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [b'B', b'L', b'P', b'1', 1, 0, 0, 0, ..] => Self::BlpPalette,
            // The game takes any other content type for JPEG.
            [b'B', b'L', b'P', b'1', ..] => Self::BlpJpeg,
            [b'B', b'L', b'P', b'2', ..] => Self::Blp2,
            [b'D', b'D', b'S', b' ', ..] => Self::Dds,
            _ => Self::Tga,
        }
    }
}

/// The full-size image, with any alpha that the file holds, declared or not, as models use it.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage, TextureError> {
    match Format::of(bytes) {
        Format::BlpJpeg | Format::BlpPalette => blp::decode_blp1(bytes),
        Format::Blp2 => blp::decode_blp2(bytes),
        Format::Dds => dds::decode(bytes),
        Format::Tga => decode_tga(bytes),
    }
}

/// As [`decode`], but opaque if the file declares no alpha, as icons use it.
pub fn decode_icon(bytes: &[u8]) -> Result<RgbaImage, TextureError> {
    let mut image = decode(bytes)?;
    if bytes.starts_with(b"BLP1") && word(bytes, 8)? == 0 {
        make_opaque(&mut image);
    }
    Ok(image)
}

/// Finds an image by the path that a model or table gives, under any of the extensions that the game swaps it for.
pub fn find(files: &dyn FileSource, path: &GamePath) -> Result<Option<File>, FileError> {
    let others = ["blp", "dds", "tga"].into_iter().filter(|&other| path.extension() != Some(other));
    let mut candidates = std::iter::once(path.clone()).chain(others.map(|other| path.with_extension(other)));
    candidates.find_map(|candidate| files.read(&candidate).transpose()).transpose()
}

fn decode_tga(bytes: &[u8]) -> Result<RgbaImage, TextureError> {
    const HEADER: usize = 18;
    // A run of 128 pixels takes two bytes at the least.
    const MOST_PIXELS_PER_BYTE: usize = 64;
    if bytes.len() < HEADER || bytes[1] > 1 || !matches!(bytes[2], 1..=3 | 9..=11) {
        return Err(TextureError::new("not a BLP, TGA or DDS image"));
    }
    let damaged = |error| TextureError(format!("a damaged or truncated TGA image: {error}"));
    let mut header = bytes[..HEADER].to_vec();
    // Some editors declare 8 bits of alpha whatever the pixels hold.
    if matches!((bytes[1], bytes[7], bytes[16]), (1, 24, _) | (0, _, 24)) {
        header[17] &= 0xf0;
    }
    let whole = std::io::Read::chain(&header[..], &bytes[HEADER..]);
    let decoder = image::codecs::tga::TgaDecoder::new(whole).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if checked_pixels(width, height)? > bytes.len() * MOST_PIXELS_PER_BYTE {
        return Err(truncated());
    }
    Ok(image::DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}

fn checked_pixels(width: u32, height: u32) -> Result<usize, TextureError> {
    if width == 0 || height == 0 || width.max(height) > MAX_SIDE {
        return Err(TextureError(format!("it is {width} x {height}; each side must be from 1 to {MAX_SIDE}")));
    }
    Ok(width as usize * height as usize)
}

fn make_opaque(image: &mut RgbaImage) {
    image.pixels_mut().for_each(|pixel| pixel[3] = 255);
}

fn truncated() -> TextureError {
    TextureError::new("truncated: it ends before its pixels do")
}

fn word(bytes: &[u8], offset: usize) -> Result<u32, TextureError> {
    bytes.get(offset..).and_then(<[u8]>::first_chunk).map(|&word| u32::from_le_bytes(word)).ok_or_else(truncated)
}
