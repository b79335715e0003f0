//! The two stock atlases that most models' fire and smoke emitters name: one puff in 64 frames.

use gravefire_formats::texture::RgbaImage;

use super::kit::*;

pub const TEXTURES: &[Painting] = &[
    // Emitters add this one, so it is dim enough to pile up, and black where it is clear.
    (r"Textures\Clouds8x8Fire.blp", || {
        atlas(|puff, cover| (Vec3::new(1.0, 0.86, 0.66) * puff * cover.sqrt()).extend(cover * 0.62))
    }),
    (r"ReplaceableTextures\Weather\Clouds8x8.blp", || atlas(|puff, cover| puff.extend(cover * 0.6))),
];

fn atlas(colour: fn(Vec3, f32) -> glam::Vec4) -> RgbaImage {
    picture(256, 256, |at| {
        let cell = (at * 8.0).floor();
        let age = (cell.y * 8.0 + cell.x) / 63.0;
        let puff = billow(((at * 8.0 - cell) * 2.0 - 1.0) * Vec2::new(1.0, -1.0), age * 2.0);
        // Thin where it is shaded, so that a pile of them keeps some grain.
        colour(puff.truncate(), puff.w * (puff.x * 1.15).min(1.0).powi(2) * (1.0 - 0.4 * age))
    })
}
