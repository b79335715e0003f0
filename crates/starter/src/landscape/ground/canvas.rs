//! One tile's worth of paint, which joins up with itself and with its other variations on every side.

use crate::art::kit::{Vec2, Vec3};
use gravefire_base::Random;

/// Pixels along a tile's side.
pub const SIDE: u32 = 128;

#[derive(Clone)]
pub struct Canvas {
    pixels: Vec<Vec3>,
    pub variation: u64,
}

impl Canvas {
    /// `colour` gets each pixel's centre, from (0, 0) to (1, 1).
    pub fn new(colour: impl Fn(Vec2) -> Vec3) -> Self {
        Self {
            pixels: (0..SIDE * SIDE).map(|index| colour(centre(index % SIDE, index / SIDE))).collect(),
            variation: 0,
        }
    }

    pub fn pixel(&self, x: u32, y: u32) -> Vec3 {
        self.pixels[(y % SIDE * SIDE + x % SIDE) as usize]
    }

    /// Calls `mark` at one random point in each cell of a grid. Cells along the edge get the same numbers in every
    /// variation, so marks that reach no further than a cell's width never break at a seam.
    pub fn scatter(&mut self, cells: u32, mut mark: impl FnMut(&mut Self, Vec2, &mut Random)) {
        for index in 0..cells * cells {
            let (x, y) = (index % cells, index / cells);
            let on_edge = [x, y].iter().any(|&at| at == 0 || at == cells - 1);
            let variation = if on_edge { 0 } else { self.variation };
            let random = &mut Random::new(variation << 40 | u64::from(cells) << 20 | u64::from(index));
            let point = Vec2::new(x as f32 + random.fraction(), y as f32 + random.fraction());
            mark(self, point * (SIDE as f32 / cells as f32), random);
        }
    }

    /// An oval with a crisp edge. `reach` runs from its centre to one tip, and all lengths are in pixels.
    pub fn dab(&mut self, centre: Vec2, reach: Vec2, half_width: f32, colour: Vec3, opacity: f32) {
        self.oval(centre, reach, half_width, colour, |out| opacity * ((1.0 - out) * half_width * 1.5).min(1.0));
    }

    /// A round stain that fades to nothing at its edge.
    pub fn wash(&mut self, centre: Vec2, radius: f32, colour: Vec3, opacity: f32) {
        self.oval(centre, Vec2::X * radius, radius, colour, |out| opacity * (1.0 - out * out).powi(2));
    }

    /// A stone lit from above, with its shadow.
    pub fn pebble(&mut self, centre: Vec2, radius: f32, colour: Vec3) {
        self.dab(centre + Vec2::new(0.4, 1.2), Vec2::X * radius * 1.4, radius * 1.1, colour * 0.35, 0.4);
        self.dab(centre, Vec2::X * radius * 1.25, radius, colour, 1.0);
        self.dab(centre - radius * 0.3, Vec2::X * radius * 0.7, radius * 0.5, colour * 1.2, 0.7);
    }

    fn oval(&mut self, centre: Vec2, reach: Vec2, half_width: f32, colour: Vec3, opacity: impl Fn(f32) -> f32) {
        let (along, across) = (reach / reach.length_squared(), reach.perp().normalize() / half_width);
        let extent = (reach * reach + half_width * half_width).map(f32::sqrt);
        let (low, high) = ((centre - extent).floor().as_ivec2(), (centre + extent).ceil().as_ivec2());
        for y in low.y..high.y {
            for x in low.x..high.x {
                let offset = Vec2::new(x as f32, y as f32) + 0.5 - centre;
                let out = Vec2::new(offset.dot(along), offset.dot(across)).length();
                if out < 1.0 {
                    let pixel = &mut self.pixels[(y as u32 % SIDE * SIDE + x as u32 % SIDE) as usize];
                    *pixel = pixel.lerp(colour, opacity(out));
                }
            }
        }
    }
}

pub fn centre(x: u32, y: u32) -> Vec2 {
    (Vec2::new(x as f32, y as f32) + 0.5) / SIDE as f32
}
