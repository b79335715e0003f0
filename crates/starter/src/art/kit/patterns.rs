//! The repeating surfaces of buildings.

use glam::{IVec2, Vec2, Vec3};
use gravefire_formats::texture::RgbaImage;

use super::{Paint, Pattern, cell_random, ease, noise, picture, shaded};

const SIDE: u32 = 128;

/// The model units that one repeat covers.
pub const REPEAT: f32 = 96.0;

impl Pattern {
    pub const fn path(self) -> &'static str {
        match self {
            Self::Masonry => r"Gravefire\Masonry.blp",
            Self::Crypt => r"Gravefire\Crypt.blp",
            Self::Planks => r"Gravefire\Planks.blp",
            Self::Thatch => r"Gravefire\Thatch.blp",
            Self::Shingles => r"Gravefire\Shingles.blp",
        }
    }
}

/// In rows of staggered cells: the place within this cell, and a random number for it.
fn course(at: Vec2, cells: IVec2) -> (Vec2, f32) {
    let row = (at.y * cells.y as f32).floor();
    let across = at.x * cells.x as f32 + row * 0.5;
    (Vec2::new(across.fract(), (at.y * cells.y as f32).fract()), cell_random(across as i32 % cells.x, row as i32))
}

pub fn blocks(paint: Paint) -> RgbaImage {
    picture(SIDE, SIDE, |at| {
        let (within, tone) = course(at, IVec2::new(3, 6));
        let inset = (Vec2::splat(0.5) - (within - 0.5).abs()) * Vec2::new(2.0, 1.0);
        let from_joint = 0.2 - (Vec2::splat(0.2) - inset).max(Vec2::ZERO).length();
        let face = 0.5 + 0.3 * tone - 0.25 * within.y + 0.2 * noise(at * 12.0, 12);
        shaded(paint.colour(), face * (0.15 + 0.85 * ease(from_joint * 8.0))).extend(1.0)
    })
}

pub fn planks() -> RgbaImage {
    picture(SIDE, SIDE, |at| {
        let (board, within) = ((at.x * 6.0) as i32, (at.x * 6.0).fract());
        let face = 0.35 + 0.3 * cell_random(board, 1) + 0.3 * noise(at * Vec2::new(48.0, 4.0), 4);
        shaded(Paint::Planks.colour(), face * ease(within.min(1.0 - within) * 9.0) - 0.05).extend(1.0)
    })
}

pub fn thatch() -> RgbaImage {
    picture(SIDE, SIDE, |at| {
        let ragged = at.y * 3.0 + 0.25 * noise(Vec2::new(at.x * 24.0, 0.0), 24);
        let stalks = noise(Vec2::new(at.x * 48.0, ragged.floor() % 3.0), 48);
        shaded(Paint::Thatch.colour(), 0.05 + 0.6 * ragged.fract().sqrt() + 0.35 * stalks).extend(1.0)
    })
}

/// A veil of light and shade, to be laid over the team's colour.
pub fn shingles() -> RgbaImage {
    picture(SIDE, SIDE, |at| {
        let (within, tone) = course(at, IVec2::new(4, 4));
        let side = (within.x - 0.5).abs() * 2.0;
        let gap = ease((side.powi(4) + within.y.powi(5) - 0.7) * 3.0);
        // Some grey throughout keeps a whole roof of pure colour from glaring.
        let grey = (0.12 + 0.3 * within.y + 0.2 * tone) * (1.0 - gap);
        Vec3::splat(grey).extend(0.3 + 0.25 * (1.0 - within.y).powi(2) + 0.35 * gap)
    })
}
