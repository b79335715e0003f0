//! The image that fills the area of a spell while it is aimed.

use super::kit::{Painting, Vec2, Vec3, ease, picture};

pub const TEXTURES: &[Painting] =
    &[(r"ReplaceableTextures\Selection\SpellAreaOfEffect.blp", || picture(256, 256, |at| Vec3::ONE.extend(glow(at))))];

/// A veil that thickens outward, with teeth that point in from the edge and a small ring in the middle.
fn glow(at: Vec2) -> f32 {
    let at = at * 2.0 - 1.0;
    let (radius, between_teeth) = (at.length(), (at.to_angle() * 6.0).sin().abs());
    let teeth = ease((radius - 0.84 - between_teeth * 0.45) * 60.0);
    let middle = ease(1.0 - (radius - 0.07).abs() * 60.0);
    (0.08 + 0.25 * radius.powi(6) + 0.5 * (teeth + middle)) * ease((0.995 - radius) * 80.0)
}
