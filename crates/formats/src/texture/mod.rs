//! BLP, TGA and DDS images.

mod blp;

pub use blp::encode_blp;
pub use image::{Rgba, RgbaImage};
