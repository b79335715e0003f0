//! Carves the slope across a cliff tile into level ground, a rock face and level ground again.
//!
//! The cliff level is blended between the corners, roughened, and cut along its contours. The bands between the
//! contours are then raised or lowered. All of it depends only on place, so neighbouring tiles meet.

use super::mesh::{Tile, facing};
use super::{grid, shading};
use glam::{UVec2, Vec2, Vec3};
use gravefire_data::terrain::TILE;
use gravefire_render::{GroundMesh, clip_polygon};

/// Squares along a tile's side, before they are cut.
const DETAIL: u32 = 3;
/// The editor allows two.
const MOST_LEVELS: u8 = 3;
/// In levels. It must stay under the first contour, or level ground beside a cliff would be carved too.
const ROUGHNESS: f32 = 0.15;
/// The contours of one level: how far across the slope each is, and how far up the cliff.
const PROFILE: [Vec2; 6] = [
    Vec2::new(0.0, 0.0),
    Vec2::new(0.3, 0.0),
    Vec2::new(0.46, 0.45),
    Vec2::new(0.58, 0.92),
    Vec2::new(0.7, 1.0),
    Vec2::new(1.0, 1.0),
];
/// Where a cliff runs into a ramp, a band that is less upright than this is ground.
const STEEP: f32 = 0.76;

fn levels(tile: &Tile) -> std::ops::Range<u8> {
    let levels = tile.corners.map(|corner| corner.cliff_level);
    levels.into_iter().fold(u8::MAX, u8::min)..levels.into_iter().fold(0, u8::max)
}

pub fn can_carve(tile: &Tile) -> bool {
    levels(tile).len() <= MOST_LEVELS.into()
}

pub fn carve(tile: &Tile, mesh: &mut GroundMesh) {
    let levels = levels(tile);
    // A place on the tile, with its rough level as z.
    let sample = |at: UVec2| {
        let place = at.as_vec2() / DETAIL as f32;
        let rough = ROUGHNESS * (2.0 * shading::white_noise((tile.at * DETAIL + at).as_ivec2(), 4) - 1.0);
        place.extend((smooth_level(tile, place) + rough).clamp(levels.start.into(), f32::from(levels.end) - 0.001))
    };
    for square in grid(UVec2::splat(DETAIL)) {
        let [a, b, c, d] = [UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y].map(|step| sample(square + step));
        // The diagonal that follows the contours.
        let triangles =
            if (a.z - c.z).abs() < (b.z - d.z).abs() { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] };
        for (triangle, level) in
            triangles.iter().flat_map(|triangle| levels.clone().map(move |level| (triangle, level)))
        {
            for band in PROFILE.windows(2) {
                let [low, high] = [band[0], band[1]].map(|contour| contour + f32::from(level));
                let part = clip_polygon(&clip_polygon(triangle, |sample| sample.z - low.x), |sample| high.x - sample.z);
                if part.len() >= 3 {
                    add_band(tile, mesh, &part, [low, high]);
                }
            }
        }
    }
}

fn smooth_level(tile: &Tile, place: Vec2) -> f32 {
    tile.between(place, |corner| corner.cliff_level.into())
}

fn add_band(tile: &Tile, mesh: &mut GroundMesh, samples: &[Vec3], [low, high]: [Vec2; 2]) {
    let raise = |sample: &Vec3| {
        let place = sample.truncate();
        let level = low.y + (high.y - low.y) * (sample.z - low.x) / (high.x - low.x);
        let carved = 1.0 - tile.between(place, |corner| u8::from(corner.ramp).into());
        (place, tile.point(place) + Vec3::Z * (level - smooth_level(tile, place)) * TILE * carved)
    };
    let polygon: Vec<(Vec2, Vec3)> = samples.iter().map(raise).collect();
    let (rise, normal) = (high.y - low.y, facing(&polygon));
    if rise > 0.2 && (normal.z < STEEP || tile.corners.iter().all(|corner| !corner.ramp)) {
        tile.add_wall(mesh, &polygon);
    } else if rise > 0.0 {
        tile.add_floor(mesh, &polygon, |_| normal, |_| 1.0);
    } else {
        // Little light reaches the foot of a cliff.
        let shade = |place| 1.0 - 0.6 * (smooth_level(tile, place) - low.y).max(0.0);
        tile.add_floor(mesh, &polygon, |place| tile.normal(place), shade);
    }
}
