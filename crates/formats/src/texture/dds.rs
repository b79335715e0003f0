//! DirectDraw surfaces: the block compressions BC1 to BC7, and plain pixels.

use super::{TextureError, checked_pixels, truncated, word};
use image::{Rgba, RgbaImage};

const HEADER: usize = 128;
const EXTENDED_HEADER: usize = 148;

/// BC1 to BC3 are also called DXT1, DXT3 and DXT5. HD models keep their normal maps in BC5.
#[derive(Clone, Copy)]
enum Compression {
    Bc1,
    Bc2,
    Bc3,
    Bc4 { signed: bool },
    Bc5 { signed: bool },
    Bc6 { signed: bool },
    Bc7,
}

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
    let compression = match &word(bytes, 84)?.to_le_bytes() {
        b"DXT1" => Compression::Bc1,
        b"DXT2" | b"DXT3" => Compression::Bc2,
        b"DXT4" | b"DXT5" => Compression::Bc3,
        code @ (b"ATI1" | b"BC4U" | b"BC4S") => Compression::Bc4 { signed: code[3] == b'S' },
        code @ (b"ATI2" | b"BC5U" | b"BC5S") => Compression::Bc5 { signed: code[3] == b'S' },
        b"DX10" => return dxgi(after(EXTENDED_HEADER)?, width, height, word(bytes, HEADER)?),
        other => return Err(unsupported(format_args!("compression {}", other.escape_ascii()))),
    };
    compressed(after(HEADER)?, width, height, compression)
}

fn dxgi(data: &[u8], width: u32, height: u32, format: u32) -> Result<RgbaImage, TextureError> {
    let compression = match format {
        27..=29 => return plain(data, width, height, 32, [0xff, 0xff00, 0xff_0000, 0xff00_0000]),
        87 | 90 | 91 => return plain(data, width, height, 32, [0xff_0000, 0xff00, 0xff, 0xff00_0000]),
        88 | 92 | 93 => return plain(data, width, height, 32, [0xff_0000, 0xff00, 0xff, 0]),
        70..=72 => Compression::Bc1,
        73..=75 => Compression::Bc2,
        76..=78 => Compression::Bc3,
        79..=81 => Compression::Bc4 { signed: format == 81 },
        82..=84 => Compression::Bc5 { signed: format == 84 },
        94..=96 => Compression::Bc6 { signed: format == 96 },
        97..=99 => Compression::Bc7,
        other => return Err(unsupported(format_args!("DXGI format {other}"))),
    };
    compressed(data, width, height, compression)
}

fn unsupported(what: std::fmt::Arguments) -> TextureError {
    TextureError(format!("DDS {what} is not supported; use BC1 to BC7 (DXT) or plain pixels"))
}

fn compressed(data: &[u8], width: u32, height: u32, compression: Compression) -> Result<RgbaImage, TextureError> {
    let block_bytes = if matches!(compression, Compression::Bc1 | Compression::Bc4 { .. }) { 8 } else { 16 };
    let columns = width.div_ceil(4);
    let data = data.get(..(columns * height.div_ceil(4)) as usize * block_bytes).ok_or_else(truncated)?;
    let mut image = RgbaImage::new(width, height);
    for (index, block) in (0..).zip(data.chunks_exact(block_bytes)) {
        let (left, top) = (index % columns * 4, index / columns * 4);
        for (place, pixel) in (0..).zip(compression.decode_block(block)) {
            if let Some(target) = image.get_pixel_mut_checked(left + place % 4, top + place / 4) {
                *target = Rgba(pixel);
            }
        }
    }
    Ok(image)
}

impl Compression {
    /// 4 x 4 pixels, row by row. One channel is shown as grey, and two as red and green.
    fn decode_block(self, block: &[u8]) -> [[u8; 4]; 16] {
        let mut pixels = [[0; 4]; 16];
        let unsigned = |value: u8, signed: bool| if signed { value.wrapping_add(128) } else { value };
        match self {
            Self::Bc1 => bcdec_rs::bc1(block, pixels.as_flattened_mut(), 16),
            Self::Bc2 => bcdec_rs::bc2(block, pixels.as_flattened_mut(), 16),
            Self::Bc3 => bcdec_rs::bc3(block, pixels.as_flattened_mut(), 16),
            Self::Bc7 => bcdec_rs::bc7(block, pixels.as_flattened_mut(), 16),
            Self::Bc4 { signed } => {
                let mut greys = [0; 16];
                bcdec_rs::bc4(block, &mut greys, 4, signed);
                pixels = greys.map(|grey| unsigned(grey, signed)).map(|grey| [grey, grey, grey, 255]);
            }
            Self::Bc5 { signed } => {
                let mut pairs = [[0; 2]; 16];
                bcdec_rs::bc5(block, pairs.as_flattened_mut(), 8, signed);
                pixels = pairs.map(|[red, green]| [unsigned(red, signed), unsigned(green, signed), 0, 255]);
            }
            Self::Bc6 { signed } => {
                let mut colours = [[0.0; 3]; 16];
                bcdec_rs::bc6h_float(block, colours.as_flattened_mut(), 12, signed);
                pixels = colours.map(|[red, green, blue]| [red, green, blue, 1.0].map(|value| (value * 255.0) as u8));
            }
        }
        pixels
    }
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
