//! A terrain's tiles as patches of triangles.

use super::cliff_models::{CliffModels, Piece, turned};
use super::tileset::{Tileset, is_cliff};
use super::{cliff, grid, plane, shading};
use glam::{UVec2, Vec2, Vec3};
use gravefire_data::terrain::{Corner, TILE};
use gravefire_data::{Board, Terrain};
use gravefire_render::{GroundMesh, GroundVertex, SheetCell, WaterVertex, clip_polygon};
use std::ops::{Add, Mul};

/// Tiles along the side of a patch.
const PATCH: u32 = 8;
/// With more cliff tiles than this, all are drawn as plain slopes, which bounds the memory that a map can ask for.
const MOST_CARVED_CLIFFS: usize = 40_000;
/// A tile's corners, anticlockwise.
const OUTLINE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

pub struct MeshBuilder<'a> {
    terrain: &'a Terrain,
    tileset: &'a Tileset,
    cliff_models: &'a CliffModels,
    tints: Vec<Vec3>,
    shores: Vec<f32>,
    carves_cliffs: bool,
}

/// A place on a tile runs from (0, 0) in the south-west to (1, 1). Its arrays are in [`Terrain::tile`]'s order.
pub struct Tile<'a> {
    pub at: UVec2,
    pub corners: [&'a Corner; 4],
    origin: Vec2,
    normals: [Vec3; 4],
    tints: [Vec3; 4],
    shores: [f32; 4],
    layers: Vec<SheetCell>,
    water: Option<[f32; 4]>,
    tileset: &'a Tileset,
}

impl<'a> MeshBuilder<'a> {
    pub fn new(board: &'a Board, tileset: &'a Tileset, cliff_models: &'a CliffModels) -> Self {
        let terrain = &board.terrain;
        let cliffs = grid(UVec2::new(terrain.columns, terrain.rows)).filter(|at| is_cliff(terrain.tile(at.x, at.y)));
        Self {
            terrain,
            tileset,
            cliff_models,
            tints: shading::tints(board),
            shores: shading::shores(terrain),
            carves_cliffs: cliffs.count() <= MOST_CARVED_CLIFFS,
        }
    }

    pub fn patches(&self) -> impl Iterator<Item = GroundMesh> {
        let tiles = UVec2::new(self.terrain.columns, self.terrain.rows);
        grid((tiles + PATCH - 1) / PATCH).map(move |patch| {
            let mut mesh = GroundMesh::default();
            for tile in grid((tiles - patch * PATCH).min(UVec2::splat(PATCH))).map(|at| self.tile(patch * PATCH + at)) {
                let outline = OUTLINE.map(|place| (place, tile.point(place)));
                if let Some(piece) = self.cliff_models.piece_at(tile.at) {
                    self.add_piece(&mut mesh, &tile, piece);
                } else if self.cliff_models.covers(tile.at) {
                    continue;
                } else if !is_cliff(tile.corners) {
                    tile.add_floor(&mut mesh, &outline, |place| tile.normal(place), |_| 1.0);
                } else if self.carves_cliffs && cliff::can_carve(&tile) {
                    cliff::carve(&tile, &mut mesh);
                } else {
                    tile.add_wall(&mut mesh, &outline);
                }
            }
            mesh
        })
    }

    /// A cliff model becomes part of the ground, so that it bends with hills and takes fog, blight and water as tiles do.
    fn add_piece(&self, mesh: &mut GroundMesh, tile: &Tile, piece: &Piece) {
        let image = [self.tileset.whole_cliff_image(&piece.corner)];
        let place = |point: Vec3| ((point.truncate() - tile.origin) / TILE).clamp(Vec2::ZERO, Vec2::ONE);
        for geoset in piece.rig.model().geosets.iter().filter(|geoset| geoset.level_of_detail == 0) {
            let in_world = |&point| self.cliff_models.on_ground(tile.origin.extend(0.0) + turned(point), piece.level);
            let points: Vec<Vec3> = geoset.positions.iter().map(in_world).collect();
            for triangle in geoset.triangles.iter().map(|triangle| triangle.map(usize::from)) {
                // The sheet does not wrap, so each triangle is moved to the copy of the image that its middle is in.
                let copy = (triangle.iter().map(|&vertex| geoset.uvs[vertex]).sum::<Vec2>() / 3.0).floor();
                mesh.walls.add(triangle.map(|vertex| {
                    let (point, uv) = (points[vertex], geoset.uvs[vertex] - copy);
                    let normal = turned(geoset.normals[vertex]).normalize_or(Vec3::Z);
                    let tint = blend(tile.tints, place(point));
                    GroundVertex::new(point, normal, uv.with_y(1.0 - uv.y), tint, &image)
                        .with_daylight(tile.between(place(point), shading::daylight))
                }));
                let polygon = triangle.map(|vertex| (place(points[vertex]), points[vertex]));
                if facing(&polygon).z > 0.0 {
                    tile.add_water(mesh, &polygon);
                }
            }
        }
    }

    fn tile(&self, at: UVec2) -> Tile<'a> {
        let corners = self.terrain.tile(at.x, at.y);
        let places = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|step| at + step);
        let indices = places.map(|at| (at.y * (self.terrain.columns + 1) + at.x) as usize);
        // A dry corner's stored level means nothing, so the water beside it goes on level.
        let level = corners.iter().filter_map(|corner| corner.water).reduce(f32::min);
        Tile {
            at,
            corners,
            origin: plane(self.terrain.origin) + at.as_vec2() * TILE,
            normals: places.map(|at| shading::normal(self.terrain, at)),
            tints: indices.map(|index| self.tints[index]),
            shores: indices.map(|index| self.shores[index]),
            layers: self.tileset.layers(at, corners[0].ground_variation),
            water: level.map(|level| corners.map(|corner| corner.water.unwrap_or(level))),
            tileset: self.tileset,
        }
    }
}

impl Tile<'_> {
    /// On the even slope between the corners, which is where units stand.
    pub fn point(&self, place: Vec2) -> Vec3 {
        (self.origin + place * TILE).extend(self.between(place, |corner| corner.height))
    }

    pub fn between(&self, place: Vec2, value: impl Fn(&Corner) -> f32) -> f32 {
        blend(self.corners.map(value), place)
    }

    pub fn normal(&self, place: Vec2) -> Vec3 {
        blend(self.normals, place)
    }

    /// A polygon is a list of places on the tile, each with its point in the world.
    pub fn add_floor(
        &self,
        mesh: &mut GroundMesh,
        polygon: &[(Vec2, Vec3)],
        normal: impl Fn(Vec2) -> Vec3,
        shade: impl Fn(Vec2) -> f32,
    ) {
        mesh.floors.add(polygon.iter().map(|&(place, point)| {
            let normal = shading::exaggerated(normal(place));
            GroundVertex::new(point, normal, place, blend(self.tints, place) * shade(place), &self.layers)
                .with_daylight(self.between(place, shading::daylight))
                .inland_by(blend(self.shores, place))
        }));
        self.add_water(mesh, polygon);
    }

    /// Rock, no more than one cliff level high.
    pub fn add_wall(&self, mesh: &mut GroundMesh, polygon: &[(Vec2, Vec3)]) {
        let (normal, rock) = (facing(polygon), [self.tileset.rock(self.corners[0])]);
        let rise = |&(place, point): &(Vec2, Vec3)| {
            (point.z - self.point(place).z) / TILE + self.between(place, |corner| corner.cliff_level.into())
        };
        let foot = (polygon.iter().map(rise).sum::<f32>() / polygon.len() as f32).floor();
        mesh.walls.add(polygon.iter().map(|corner @ &(place, point)| {
            let along = if normal.x.abs() > normal.y.abs() { place.y } else { place.x };
            let up = (rise(corner) - foot).clamp(0.0, 1.0);
            GroundVertex::new(point, normal, Vec2::new(along, up), Vec3::splat(0.72 + 0.4 * up), &rock)
                .with_daylight(self.between(place, shading::daylight))
        }));
        self.add_water(mesh, polygon);
    }

    /// Puts water over as much of a polygon as lies under it, so that the shore is exactly where the two meet.
    fn add_water(&self, mesh: &mut GroundMesh, polygon: &[(Vec2, Vec3)]) {
        let Some(levels) = self.water else { return };
        let place = |point: Vec3| (point.truncate() - self.origin) / TILE;
        let depth = |point: Vec3| blend(levels, place(point)) - point.z;
        let vertex = |point: Vec3| {
            let (place, depth) = (place(point), depth(point));
            let (from_shore, light) = (shading::run(self.normal(place), depth), self.between(place, shading::daylight));
            WaterVertex::new(point + Vec3::Z * depth, from_shore, light, self.tileset.water.color(depth))
        };
        let points: Vec<Vec3> = polygon.iter().map(|&(_, point)| point).collect();
        if points.iter().all(|&point| depth(point) > 0.0) {
            mesh.water.add(points.into_iter().map(vertex));
        } else {
            // A tile need not be flat, so it is cut as the triangles that are drawn.
            for edge in points[1..].windows(2) {
                mesh.water.add(clip_polygon(&[points[0], edge[0], edge[1]], depth).into_iter().map(vertex));
            }
        }
    }
}

fn blend<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(corners: [T; 4], place: Vec2) -> T {
    let along = |west: T, east: T| west * (1.0 - place.x) + east * place.x;
    along(corners[0], corners[1]) * (1.0 - place.y) + along(corners[2], corners[3]) * place.y
}

pub fn facing(polygon: &[(Vec2, Vec3)]) -> Vec3 {
    let first = polygon[0].1;
    polygon.windows(2).map(|edge| (edge[0].1 - first).cross(edge[1].1 - first)).sum::<Vec3>().normalize_or(Vec3::Z)
}
