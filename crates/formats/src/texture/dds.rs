//! DirectDraw surfaces: the three DXT compressions, and plain pixels.

use super::{TextureError, checked_pixels, truncated, word};
use image::{Rgba, RgbaImage};
use wc3::blp::{Blp2ContentRef, Blp2Header, Blp2Ref, DxtFormat, PALETTE_BYTES};

const HEADER: usize = 128;
const EXTENDED_HEADER: usize = 148;

pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, TextureError> {
    const HAS_ALPHA: u32 = 0x1;
    const HAS_CODE: u32 = 0x4;
    let (height, width, flags) = (word(bytes, 12)?, word(bytes, 16)?, word(bytes, 80)?);
    checked_pixels(width, height)?;
    let after = |header: usize| bytes.get(header..).ok_or_else(truncated);
    if flags & HAS_CODE == 0 {
        let alpha = if flags & HAS_ALPHA == 0 { 0 } else { word(bytes, 104)? };
        let masks = [word(bytes, 92)?, word(bytes, 96)?, word(bytes, 100)?, alpha];
        return plain(after(HEADER)?, width, height, word(bytes, 88)?, masks);
    }
    match &word(bytes, 84)?.to_le_bytes() {
        b"DXT1" => compressed(after(HEADER)?, width, height, DxtFormat::Dxt1),
        b"DXT2" | b"DXT3" => compressed(after(HEADER)?, width, height, DxtFormat::Dxt3),
        b"DXT4" | b"DXT5" => compressed(after(HEADER)?, width, height, DxtFormat::Dxt5),
        b"DX10" => {
            let data = after(EXTENDED_HEADER)?;
            match word(bytes, HEADER)? {
                27..=29 => plain(data, width, height, 32, [0xff, 0xff00, 0xff_0000, 0xff00_0000]),
                70..=72 => compressed(data, width, height, DxtFormat::Dxt1),
                73..=75 => compressed(data, width, height, DxtFormat::Dxt3),
                76..=78 => compressed(data, width, height, DxtFormat::Dxt5),
                87 | 90 | 91 => plain(data, width, height, 32, [0xff_0000, 0xff00, 0xff, 0xff00_0000]),
                other => Err(unsupported(format_args!("DXGI format {other}"))),
            }
        }
        other => Err(unsupported(format_args!("compression {}", other.escape_ascii()))),
    }
}

fn unsupported(what: std::fmt::Arguments) -> TextureError {
    TextureError(format!("DDS {what} is not supported; use DXT1, DXT3, DXT5 or plain pixels"))
}

/// BLP2 holds the same blocks, so its decoder serves. The `image` crate's drops DXT1's alpha.
fn compressed(data: &[u8], width: u32, height: u32, format: DxtFormat) -> Result<RgbaImage, TextureError> {
    let block = if format == DxtFormat::Dxt1 { 8 } else { 16 };
    let data = data.get(..(width.div_ceil(4) * height.div_ceil(4)) as usize * block).ok_or_else(truncated)?;
    let blp = Blp2Ref {
        header: Blp2Header { width, height, alpha_bits: 8, mipmap_flags: 0 },
        content: Blp2ContentRef::Dxt { format, palette_region: &[0; PALETTE_BYTES] },
        mipmaps: std::array::from_fn(|level| (level == 0).then_some(data)),
    };
    blp.decode_mip(0).map_err(TextureError::new)
}

fn plain(data: &[u8], width: u32, height: u32, bits: u32, masks: [u32; 4]) -> Result<RgbaImage, TextureError> {
    if !matches!(bits, 8 | 16 | 24 | 32) {
        return Err(unsupported(format_args!("with {bits} bits to a pixel")));
    }
    let size = bits as usize / 8;
    let data = data.get(..(width * height) as usize * size).ok_or_else(truncated)?;
    // A grey image has only the first mask.
    let masks = if masks[1] | masks[2] == 0 { [masks[0], masks[0], masks[0], masks[3]] } else { masks };
    Ok(RgbaImage::from_fn(width, height, |x, y| {
        let mut pixel = [0; 4];
        pixel[..size].copy_from_slice(&data[(y * width + x) as usize * size..][..size]);
        let pixel = u32::from_le_bytes(pixel);
        Rgba(masks.map(|mask| (u64::from(pixel & mask) * 255).checked_div(mask.into()).unwrap_or(255) as u8))
    }))
}
