//! The white shapes that particles are drawn with.

use glam::{Vec2, Vec3, Vec4};
use gravefire_formats::texture::RgbaImage;

use super::{ease, noise, picture};

/// The atlas is this many cells on a side.
pub const CELLS: u32 = 4;

#[derive(Debug, Clone, Copy)]
pub enum Sprite {
    Flame,
    Smoke,
    Glow,
    Star,
    Ring,
    Chip,
}

impl Sprite {
    /// The first and last of the cells that a particle goes through.
    pub(super) fn cells(self) -> (u32, u32) {
        match self {
            Self::Flame => (0, 7),
            Self::Smoke => (8, 11),
            Self::Glow => (12, 12),
            Self::Star => (13, 13),
            Self::Ring => (14, 14),
            Self::Chip => (15, 15),
        }
    }
}

pub(super) fn atlas() -> RgbaImage {
    picture(256, 256, |at| {
        let cell = (at * CELLS as f32).floor();
        // From -1 to 1, with Y up.
        let at = ((at * CELLS as f32 - cell) * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        let radius = at.length();
        let white = |alpha: f32| Vec3::ONE.extend(alpha);
        match cell.y as u32 * CELLS + cell.x as u32 {
            frame @ 0..8 => white(flame(at, frame as f32 / 8.0)),
            frame @ 8..12 => billow(at, (frame - 8) as f32 / 10.0),
            12 => white(ease(1.0 - radius / 0.95).powi(2)),
            13 => white(ease((0.97 - at.x.abs().sqrt() - at.y.abs().sqrt()) * 4.0) + ease(1.0 - radius * 1.8) * 0.6),
            14 => white(
                ease(1.0 - (radius - 0.8).abs() * 9.0) + ease(radius * 1.6 - 0.5) * ease((0.85 - radius) * 9.0) * 0.3,
            ),
            _ => {
                Vec3::splat(0.8 + 0.3 * at.y).extend(ease((0.8 - (at.x * 1.2 + at.y * 0.3).abs() - at.y.abs()) * 12.0))
            }
        }
    })
}

/// A tongue with a round foot and a wavering tip.
fn flame(at: Vec2, age: f32) -> f32 {
    let height = ((at.y + 0.9) / 1.8).clamp(0.0, 1.0);
    let sway = (height * 6.0 - age * 9.0).sin() * 0.2 * height;
    let width = 2.0 * height.powf(0.7) * (1.0 - height).powf(1.3);
    let tatters = noise(Vec2::new(at.x * 3.5 + 8.0, at.y * 1.8 - age * 4.0), 16);
    let inside = width * (0.8 + 0.4 * tatters) - (at.x - sway).abs();
    ease(inside * 7.0) * (0.55 + 0.45 * ease(inside * 2.0)) * ease(height * 3.5)
}

/// A puff lit from above, which churns as `age` goes from 0 to 1. `at` runs from -1 to 1.
pub fn billow(at: Vec2, age: f32) -> Vec4 {
    let lumps = |at: Vec2| {
        let at = Vec2::from_angle(age * 0.9).rotate(at);
        0.68 * noise(at * 2.2 + 4.0, 16) + 0.32 * noise(at * 5.0 + Vec2::new(9.0, age * 2.0), 16)
    };
    let here = lumps(at);
    let light = 0.78 + 0.2 * at.y + 0.6 * (here - lumps(at + Vec2::new(-0.05, 0.14)));
    let body = ease((0.72 + 0.4 * here - at.length()) * 2.2) * ease((0.98 - at.length()) * 6.0);
    Vec3::splat(light).extend(body)
}
