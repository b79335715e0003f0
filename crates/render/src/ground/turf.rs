//! Plain ground, for scenes that have no map.

use super::{GroundMesh, GroundVertex, HeightField, SheetCell};
use glam::{UVec2, Vec3};
use gravefire_base::Random;
use image::{Rgba, RgbaImage};

pub fn mesh(field: &HeightField) -> GroundMesh {
    let mut mesh = GroundMesh::default();
    let squares = field.corners() - 1;
    for (x, y) in (0..squares.y).flat_map(|y| (0..squares.x).map(move |x| (x, y))) {
        let cell = SheetCell::new(0, ((3 - y % 4) * 4 + x % 4) as u8);
        mesh.floors.add([UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y].map(|step| {
            let position = field.corner(x + step.x, y + step.y);
            GroundVertex::new(position, field.normal(position.truncate()), step.as_vec2(), Vec3::ONE, &[cell])
        }));
    }
    mesh
}

/// A sheet of mottled grass, which repeats without a seam every four cells.
pub fn sheet() -> RgbaImage {
    const SIDE: u32 = 256;
    let noise = |x: u32, y: u32, cell: u32| {
        let corner = |right: u32, up: u32| {
            let [x, y] = [x / cell + right, y / cell + up].map(|at| u64::from(at % (SIDE / cell)));
            Random::new(x << 32 | y << 16 | u64::from(cell)).fraction()
        };
        let [s, t] = [x, y].map(|at| (at % cell) as f32 / cell as f32).map(|t| t * t * (3.0 - 2.0 * t));
        (corner(0, 0) * (1.0 - s) + corner(1, 0) * s) * (1.0 - t) + (corner(0, 1) * (1.0 - s) + corner(1, 1) * s) * t
    };
    RgbaImage::from_fn(2 * SIDE, SIDE, |x, y| {
        let dryness = 0.5 * noise(x, y, 64) + 0.3 * noise(x, y, 16) + 0.2 * noise(x, y, 4);
        let color =
            Vec3::new(58.0, 88.0, 46.0).lerp(Vec3::new(104.0, 120.0, 62.0), dryness) * (0.95 + 0.1 * noise(x, y, 1));
        Rgba([color.x as u8, color.y as u8, color.z as u8, 255])
    })
}
