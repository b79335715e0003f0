//! One image that lies over all the ground and repeats out of step with the tiles, so that their grid does not show.

use glam::{IVec2, Vec2, Vec4};
use gravefire_base::Random;
use image::{Rgba, RgbaImage};
use std::sync::LazyLock;

const SIDE: i32 = 512;

/// Red and green are the slope of small hummocks, east and north. Blue is a blotchy noise. Alpha is the distance from a
/// net of cracks.
pub static IMAGE: LazyLock<RgbaImage> = LazyLock::new(|| {
    let heights = octaves(1, &[(6, 1.0), (13, 0.55), (29, 0.26), (61, 0.1), (128, 0.03)]);
    let blotches = octaves(2, &[(7, 0.2), (15, 0.22), (31, 0.17), (67, 0.13), (150, 0.13)]);
    let bends = [3, 4].map(|seed| octaves(seed, &[(17, 0.3), (71, 0.09)]));
    let seeds = Lattice::new(5, 19);
    RgbaImage::from_fn(SIDE as u32, SIDE as u32, |x, y| {
        let at = IVec2::new(x as i32, y as i32);
        let index = |at: IVec2| ((at.y & (SIDE - 1)) * SIDE + (at.x & (SIDE - 1))) as usize;
        let rise = |way: IVec2| heights[index(at + way)] - heights[index(at - way)];
        let bend = Vec2::from(bends.each_ref().map(|bend| bend[index(at)]));
        let crack = seeds.margin(at.as_vec2() / SIDE as f32 * seeds.cells as f32 + bend);
        let value = Vec4::new(rise(IVec2::X) * 2.2, rise(IVec2::Y) * 2.2, blotches[index(at)], 0.0) + 0.5;
        Rgba((value.with_w(crack * 2.0) * 255.0).to_array().map(|part| part as u8))
    })
});

/// For each pixel, a sum of smooth noises about 0, each given by its cells along a side and its strength.
fn octaves(seed: u64, octaves: &[(i32, f32)]) -> Vec<f32> {
    let mut sum = vec![0.0; (SIDE * SIDE) as usize];
    for &(cells, strength) in octaves {
        let lattice = Lattice::new(seed << 16 | cells as u64, cells);
        let split = |pixel: i32| {
            let place = (pixel * cells) as f32 / SIDE as f32;
            (place as i32, place.fract())
        };
        let columns: Vec<_> = (0..SIDE).map(split).collect();
        for (row, &(y, down)) in sum.chunks_exact_mut(SIDE as usize).zip(&columns) {
            // Gradient noise, since the slope of value noise shows its grid. Along a row it needs only a value and a
            // slope at each line of the lattice.
            let at_line = |x: i32| {
                let (above, below) = (lattice.at(IVec2::new(x, y)), lattice.at(IVec2::new(x, y + 1)));
                Vec2::new(above.x, above.y * down).lerp(Vec2::new(below.x, below.y * (down - 1.0)), ease(down))
            };
            let lines: Vec<Vec2> = (0..=cells).map(at_line).collect();
            for (pixel, &(x, across)) in row.iter_mut().zip(&columns) {
                let (left, right) = (lines[x as usize], lines[x as usize + 1]);
                let (from, to) = (left.y + left.x * across, right.y + right.x * (across - 1.0));
                *pixel += (from + (to - from) * ease(across)) * 2.0 * strength;
            }
        }
    }
    sum
}

fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// A random direction for each cell of a square grid that repeats.
struct Lattice {
    cells: i32,
    directions: Vec<Vec2>,
}

impl Lattice {
    fn new(seed: u64, cells: i32) -> Self {
        let mut random = Random::new(seed);
        let direction = |_| Vec2::from_angle(random.between(0.0, std::f32::consts::TAU));
        Self { cells, directions: (0..cells * cells).map(direction).collect() }
    }

    fn at(&self, cell: IVec2) -> Vec2 {
        self.directions[(cell.y.rem_euclid(self.cells) * self.cells + cell.x.rem_euclid(self.cells)) as usize]
    }

    /// With a point in each cell, how much further the second nearest is than the nearest.
    fn margin(&self, place: Vec2) -> f32 {
        let (home, mut nearest, mut second) = (place.floor().as_ivec2(), f32::MAX, f32::MAX);
        for index in 0..9 {
            let cell = home + IVec2::new(index % 3 - 1, index / 3 - 1);
            let distance = place.distance_squared(cell.as_vec2() + 0.5 + self.at(cell) * 0.36);
            (nearest, second) = (nearest.min(distance), second.min(nearest.max(distance)));
        }
        second.sqrt() - nearest.sqrt()
    }
}
