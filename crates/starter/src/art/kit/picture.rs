//! Textures painted by a function of position.

use glam::{Vec2, Vec4};
use gravefire_base::Random;
use gravefire_formats::texture::{Rgba, RgbaImage};

/// `colour` gets each pixel's centre, from (0, 0) at the top left to (1, 1).
pub fn picture(width: u32, height: u32, colour: impl Fn(Vec2) -> Vec4) -> RgbaImage {
    let size = Vec2::new(width as f32, height as f32);
    RgbaImage::from_fn(width, height, |x, y| {
        Rgba(colour((Vec2::new(x as f32, y as f32) + 0.5) / size).to_array().map(|part| (part * 255.0 + 0.5) as u8))
    })
}

/// A fixed random number from 0 to 1 for each cell of a grid.
pub fn cell_random(x: i32, y: i32) -> f32 {
    Random::new((x as u64) << 32 ^ u64::from(y as u32)).fraction()
}

/// Smooth noise from 0 to 1 that repeats every `period` cells.
pub fn noise(at: Vec2, period: i32) -> f32 {
    let (cell, within) = (at.floor().as_ivec2(), at - at.floor());
    let corner = |x: i32, y: i32| cell_random((cell.x + x).rem_euclid(period), (cell.y + y).rem_euclid(period));
    let edge = |y| corner(0, y) + (corner(1, y) - corner(0, y)) * ease(within.x);
    edge(0) + (edge(1) - edge(0)) * ease(within.y)
}

/// Rises smoothly from 0 to 1 as `amount` does, and stays there.
pub fn ease(amount: f32) -> f32 {
    let amount = amount.clamp(0.0, 1.0);
    amount * amount * (3.0 - 2.0 * amount)
}
