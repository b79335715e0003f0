//! The light and dark that the ground has at each corner, whatever its tiles.

use super::plane;
use glam::{IVec2, UVec2, Vec2, Vec3};
use gravefire_base::Random;
use gravefire_data::board::Prop;
use gravefire_data::rules::Traits;
use gravefire_data::terrain::{Corner, TILE};
use gravefire_data::{Board, Terrain};

/// How much light is left outside the playable area.
const BOUNDARY: f32 = 0.6;

/// A random number from 0 to 1, always the same for one place and seed.
pub fn white_noise(place: IVec2, seed: u64) -> f32 {
    Random::new(u64::from(place.x as u32) << 36 ^ u64::from(place.y as u32) << 4 ^ seed).fraction()
}

/// Smooth, and from -1 to 1.
pub fn smooth_noise(at: Vec2, seed: u64) -> f32 {
    let (cell, within) = (at.floor().as_ivec2(), at.fract_gl());
    let share = within * within * (3.0 - 2.0 * within);
    let along = |y| {
        white_noise(cell + IVec2::new(0, y), seed) * (1.0 - share.x)
            + white_noise(cell + IVec2::new(1, y), seed) * share.x
    };
    (along(0) * (1.0 - share.y) + along(1) * share.y) * 2.0 - 1.0
}

pub fn is_tree(prop: &Prop) -> bool {
    prop.kind.destructable.as_ref().is_some_and(|kind| kind.class.contains(Traits::TREE))
}

pub fn daylight(corner: &Corner) -> f32 {
    if corner.boundary { BOUNDARY } else { 1.0 }
}

/// For each corner. Broad lush and dry patches hide that tiles repeat. The ground is darker under trees and in
/// hollows, and lighter on crests.
pub fn tints(board: &Board) -> Vec<Vec3> {
    let terrain = &board.terrain;
    let corners = UVec2::new(terrain.columns, terrain.rows) + 1;
    let mut trees = vec![0u8; terrain.corners.len()];
    for tree in board.props.iter().filter(|prop| is_tree(prop) && prop.life_fraction > 0.0) {
        let tile = (plane(tree.position - terrain.origin) / TILE).as_uvec2();
        for corner in super::grid(UVec2::splat(2)).map(|step| (tile + step).min(corners - 1)) {
            let count = &mut trees[(corner.y * corners.x + corner.x) as usize];
            *count = (*count + 1).min(4);
        }
    }
    let tint = |(at, trees): (UVec2, u8)| {
        let (crest, at) = ((prominence(terrain, at) / 90.0).clamp(-0.14, 0.1), at.as_vec2());
        let dryness = 0.65 * smooth_noise(at / 5.3, 1) + 0.35 * smooth_noise(at / 2.1, 2);
        let patch = 1.0 + dryness * Vec3::new(0.19, 0.09, 0.02) + 0.04 * smooth_noise(at / 1.3, 3);
        patch * (1.0 - 0.08 * f32::from(trees)) * (1.0 + crest)
    };
    super::grid(corners).zip(trees).map(tint).collect()
}

/// The height at `there`, or if a cliff lies between, that at `here`.
fn joined_height(terrain: &Terrain, here: UVec2, there: UVec2) -> f32 {
    let [here, there] = [here, there].map(|at| terrain.corner(at.x, at.y));
    let joined = there.ramp == here.ramp && (here.ramp || there.cliff_level == here.cliff_level);
    if joined { there.height } else { here.height }
}

/// The slope of the ground at a corner, leaving out any cliff beside it.
pub fn normal(terrain: &Terrain, at: UVec2) -> Vec3 {
    let fall = |step| joined_height(terrain, at, at.saturating_sub(step)) - joined_height(terrain, at, at + step);
    Vec3::new(fall(UVec2::X), fall(UVec2::Y), 2.0 * TILE).normalize()
}

/// Seen from above and lit truly, a gentle hill looks flat. So it is lit as if it were steeper; a steep one is left.
pub fn exaggerated(normal: Vec3) -> Vec3 {
    let slope = normal.truncate();
    (slope * (1.0 + 2.0 / (1.0 + 30.0 * slope.length_squared()))).extend(normal.z).normalize_or(Vec3::Z)
}

/// How far a corner stands over the ground round it.
fn prominence(terrain: &Terrain, at: UVec2) -> f32 {
    let round = [UVec2::X, UVec2::Y].into_iter().flat_map(|way| [at.saturating_sub(way * 2), at + way * 2]);
    terrain.corner(at.x, at.y).height - round.map(|there| joined_height(terrain, at, there)).sum::<f32>() / 4.0
}

/// About how far ground with this normal runs to rise by `rise`. Level ground counts as a gentle slope, so that a wide
/// shallow is not all shore.
pub fn run(normal: Vec3, rise: f32) -> f32 {
    rise / (normal.truncate().length() / normal.z).clamp(0.15, 1.0)
}

/// For each corner, how far inland it is: negative under water, and never more than two tiles.
pub fn shores(terrain: &Terrain) -> Vec<f32> {
    const FAR: f32 = 2.0 * TILE;
    let inland = |at: UVec2| {
        let here = terrain.corner(at.x, at.y);
        let round = super::grid(UVec2::splat(3)).map(|step| (at + step).saturating_sub(UVec2::ONE));
        let level = here.water.or_else(|| round.filter_map(|at| terrain.corner(at.x, at.y).water).reduce(f32::min));
        level.map_or(FAR, |level| run(normal(terrain, at), here.height - level).clamp(-FAR, FAR))
    };
    super::grid(UVec2::new(terrain.columns, terrain.rows) + 1).map(inland).collect()
}
