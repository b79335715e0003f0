//! The game's own image format.

use super::{Format, TextureError, checked_pixels, make_opaque, truncated, word};
use image::RgbaImage;
use wc3::blp::{Blp, Blp1ContentRef, Blp1Header, Blp1Ref, BlpRef, BlpVersion, EncodeFormat, EncodeOptions};

const MIPMAP_OFFSETS: usize = 28;
const MIPMAP_SIZES: usize = 92;
const CONTENT: usize = 156;

/// Reads the header here, because the parser refuses a file for faults in mipmaps that are never used.
pub(super) fn decode_blp1(bytes: &[u8]) -> Result<RgbaImage, TextureError> {
    let (declared_alpha, width, height) = (word(bytes, 8)?, word(bytes, 12)?, word(bytes, 16)?);
    let pixels = checked_pixels(width, height)?;
    let (offset, size) = (word(bytes, MIPMAP_OFFSETS)? as usize, word(bytes, MIPMAP_SIZES)? as usize);
    let data = bytes.get(offset..).and_then(|rest| rest.get(..size)).ok_or_else(truncated)?;
    let (content, alpha_bits, data) = if Format::of(bytes) == Format::BlpJpeg {
        let size = word(bytes, CONTENT)? as usize;
        let shared_header = bytes[CONTENT + 4..].get(..size).ok_or_else(truncated)?;
        check_jpeg_size(&[shared_header, data].concat())?;
        (Blp1ContentRef::Jpeg { shared_header }, 8, data)
    } else {
        let palette = bytes.get(CONTENT..).and_then(<[u8]>::first_chunk).ok_or_else(truncated)?;
        let alpha_bits = match declared_alpha {
            1 | 4 | 8 => declared_alpha,
            _ if data.len() >= 2 * pixels => 8,
            _ => 0,
        };
        let data = data.get(..pixels + (pixels * alpha_bits as usize).div_ceil(8)).ok_or_else(truncated)?;
        (Blp1ContentRef::Indexed { palette }, alpha_bits, data)
    };
    let header = Blp1Header { width, height, alpha_bits, extra: 0, has_mipmaps: 0 };
    let mipmaps = std::array::from_fn(|level| (level == 0).then_some(data));
    let mut image = Blp1Ref { header, content, mipmaps }.decode_mip(0).map_err(TextureError::new)?;
    // An undeclared channel that is all but empty is padding, not alpha.
    if declared_alpha == 0 && image.pixels().all(|pixel| pixel[3] < 8) {
        make_opaque(&mut image);
    }
    Ok(image)
}

pub(super) fn decode_blp2(bytes: &[u8]) -> Result<RgbaImage, TextureError> {
    // The densest encoding has two pixels to a byte.
    if checked_pixels(word(bytes, 12)?, word(bytes, 16)?)? > 2 * bytes.len() {
        return Err(truncated());
    }
    if word(bytes, 4)? == 0 {
        return Err(TextureError::new("BLP2 with JPEG content is not supported; save it as BLP1"));
    }
    BlpRef::read(bytes).map_err(TextureError::new)?.decode_mip(0).map_err(TextureError::new)
}

/// The JPEG stream has a size of its own, which the decoder would reserve memory for.
fn check_jpeg_size(jpeg: &[u8]) -> Result<(), TextureError> {
    let mut rest = jpeg;
    loop {
        rest = match *rest {
            [0xff, 0xd8, ref after @ ..] => after,
            [0xff, 0xff, ..] => &rest[1..],
            [0xff, 0xc0..=0xc2, _, _, _, a, b, c, d, ..] => {
                let [height, width] = [[a, b], [c, d]].map(|side| u16::from_be_bytes(side).into());
                // Each block of 64 pixels takes a bit at the least in each of four channels.
                return if checked_pixels(width, height)? > jpeg.len() * 128 { Err(truncated()) } else { Ok(()) };
            }
            [0xff, _, a, b, ..] => rest.get(2 + usize::from(u16::from_be_bytes([a, b]))..).ok_or_else(truncated)?,
            _ => return Err(TextureError::new("its JPEG data is damaged")),
        };
    }
}

/// The image as a BLP1 file of high-quality JPEG, with alpha and mipmaps.
///
/// # Panics
/// If a side is 0 or over 65,535.
pub fn encode_blp(image: &RgbaImage) -> Vec<u8> {
    // A palette would need a slow search for its colours, and would band smooth smoke.
    let format = EncodeFormat::Jpeg { version: BlpVersion::Blp1, alpha: true, quality: 97 };
    let options = EncodeOptions { format, mipmaps: true };
    let blp = Blp::encode_image(image, options).expect("the image has a size that BLP can hold");
    blp.write().expect("a freshly encoded image is well formed")
}
