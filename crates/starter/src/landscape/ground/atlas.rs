//! Surfaces laid out as the game's tile and cliff images are.

use super::canvas::{Canvas, SIDE, centre};
use super::surfaces::Surface;
use crate::art::kit::{Vec2, ease, noise, picture};
use gravefire_formats::texture::RgbaImage;

/// Eight cells by four. The right half, which paving lacks, has sixteen whole tiles.
/// In the left half a cell's number, counted in rows
/// from the top, says which corners it covers: 1 south-east, 2 south-west, 4 north-east, 8 north-west; 0 is whole.
pub fn tile_atlas(surface: Surface) -> RgbaImage {
    let columns = if surface.is_laid { 4 } else { 8 };
    let variations: Vec<Canvas> = surface.variations().take(4 * columns as usize).collect();
    let fray = |at: Vec2| 0.1 * noise(at * 11.0, 11) + 0.16 * noise(at * 27.0, 27) - 0.13;
    let frays: Vec<f32> = (0..SIDE * SIDE).map(|index| fray(centre(index % SIDE, index / SIDE))).collect();
    RgbaImage::from_fn(columns * SIDE, 4 * SIDE, |x, y| {
        let cell = x / (4 * SIDE) * 16 + y / SIDE * 4 + x / SIDE % 4;
        let (x, y) = (x % SIDE, y % SIDE);
        let opacity = match cell {
            1..15 if surface.is_laid => ease((cover(cell, centre(x, y)) - 0.44) * 40.0),
            // A wide fade, within which the renderer lets the edge wander.
            1..15 => ((cover(cell, centre(x, y)) + frays[(y * SIDE + x) as usize] - 0.13) / 0.72).clamp(0.0, 1.0),
            _ => 1.0,
        };
        let colour = variations[cell as usize].pixel(x, y);
        colour.extend(opacity).to_array().map(|part| (part * 255.0) as u8).into()
    })
}

/// 1 at the covered corners and 0 at the others. Along a side it depends on that side's corners alone.
fn cover(corners: u32, at: Vec2) -> f32 {
    let weights = [at.x * at.y, (1.0 - at.x) * at.y, at.x * (1.0 - at.y), (1.0 - at.x) * (1.0 - at.y)];
    (0..4).filter(|bit| corners >> bit & 1 == 1).map(|bit| weights[bit]).sum()
}

/// Two tiles each way.
pub fn cliff_face(surface: Surface) -> RgbaImage {
    let canvas = surface.variations().next().expect("variations never run out");
    let side = 2 * SIDE;
    picture(side, side, |at| canvas.pixel((at.x * side as f32) as u32, (at.y * side as f32) as u32).extend(1.0))
}
