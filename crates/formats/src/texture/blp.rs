//! The game's own image format.

use image::RgbaImage;
use wc3::blp::{Blp, BlpVersion, EncodeFormat, EncodeOptions};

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
