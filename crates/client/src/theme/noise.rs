//! Smooth random patterns.

use glam::{IVec2, Vec2};

/// From 0 to 1, and always the same for the same numbers.
pub fn hash(x: i32, y: i32, seed: u32) -> f32 {
    let mixed =
        (x as u32).wrapping_mul(0x8da6_b343) ^ (y as u32).wrapping_mul(0xd816_3841) ^ seed.wrapping_mul(0xcb1a_b31f);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// Blotches a cell wide with finer ones over them, from 0 to 1. They repeat after `period` cells.
pub fn fractal(at: Vec2, period: IVec2, octaves: u32, seed: u32) -> f32 {
    let (mut sum, mut weights, mut weight) = (0.0, 0.0, 1.0);
    for octave in 0..octaves {
        let [(left, right, across), (top, bottom, down)] = [(at.x, period.x), (at.y, period.y)].map(|(at, period)| {
            let (at, period) = (at * (1 << octave) as f32, period << octave);
            let (cell, part) = ((at.floor() as i32).rem_euclid(period), at - at.floor());
            (cell, (cell + 1) % period, part * part * (3.0 - 2.0 * part))
        });
        let seed = seed.wrapping_mul(8).wrapping_add(octave);
        let row = |y| hash(left, y, seed) * (1.0 - across) + hash(right, y, seed) * across;
        sum += (row(top) * (1.0 - down) + row(bottom) * down) * weight;
        weights += weight;
        weight *= 0.62;
    }
    sum / weights
}
