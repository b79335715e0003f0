//! A whole map at once.

use super::tileset::{Tileset, is_cliff};
use super::{grid, plane, shading};
use glam::{UVec2, Vec3};
use gravefire_data::terrain::TILE;
use gravefire_data::{Board, Terrain};
use gravefire_formats::model::Extent;
use gravefire_render::Camera;
use image::{Rgba, RgbaImage};

/// A camera that fills a picture of `size` with the playable area. It is far off and nearly overhead, so that distances are
/// close to true and yet trees and cliffs have sides.
pub fn frame_whole_map(terrain: &Terrain, size: UVec2) -> Camera {
    const RIM: f32 = 2.0 * TILE;
    let [pitch, field_of_view] = [74.0, 8.0].map(f32::to_radians);
    let mut camera = Camera { pitch, field_of_view, ..Camera::default() };
    let all = || grid(UVec2::new(terrain.columns, terrain.rows) + 1);
    let point = |at: UVec2| (plane(terrain.origin) + at.as_vec2() * TILE).extend(terrain.corner(at.x, at.y).height);
    let playable = Extent::around(all().filter(|at| !terrain.corner(at.x, at.y).boundary).map(point));
    let whole = Extent::around(all().map(point)).unwrap_or_default();
    let area = playable.unwrap_or(whole);
    let (low, high) = ((area.minimum - RIM).max(whole.minimum), (area.maximum + RIM).min(whole.maximum));
    let corners = grid(UVec2::splat(2)).map(|step| low + (high - low) * step.as_vec2().extend(0.5));
    camera.frame(&corners.collect::<Vec<_>>(), size);
    camera
}

pub fn minimap(board: &Board, tileset: &Tileset) -> RgbaImage {
    const WOODS: Vec3 = Vec3::new(0.1, 0.27, 0.14);
    let terrain = &board.terrain;
    let pixel = |color: Vec3| Rgba((color * 255.0).extend(255.0).to_array().map(|part| part as u8));
    let mut image = RgbaImage::from_fn(terrain.columns, terrain.rows, |x, y| {
        let at = UVec2::new(x, terrain.rows - 1 - y);
        let corners @ [corner, ..] = terrain.tile(at.x, at.y);
        let land = if is_cliff(corners) { tileset.rock_color(corner) * 0.7 } else { tileset.ground_color(at) };
        let depth = corner.water.map(|level| level - corner.height).filter(|&depth| depth > 0.0);
        let water = depth.map(|depth| tileset.water.color(depth)).unwrap_or_default();
        pixel(land.lerp(water.truncate(), water.w) * shading::daylight(corner))
    });
    for tree in board.props.iter().filter(|prop| shading::is_tree(prop) && prop.life_fraction > 0.0) {
        let tile = (plane(tree.position - terrain.origin) / TILE).as_uvec2().min(UVec2::from(image.dimensions()) - 1);
        image[(tile.x, terrain.rows - 1 - tile.y)] = pixel(WOODS * shading::daylight(terrain.corner(tile.x, tile.y)));
    }
    image
}
