//! A board's ground, cliffs, water, trees and doodads, ready to draw.

mod cliff;
mod cliff_models;
mod mesh;
mod overview;
mod props;
mod shading;
mod sheets;
mod stand_in_bridge;
mod stand_ins;
#[cfg(test)]
mod tests;
mod tileset;

pub use overview::frame_whole_map;

use crate::world::{Decks, World};
use glam::{UVec2, Vec2, Vec3};
use gravefire_animation::Library;
use gravefire_data::terrain::TILE;
use gravefire_data::{Board, FileStack, Tables};
use gravefire_formats::text::printable;
use gravefire_render::{Ground, Haze, HeightField, Lighting, Outskirts, Renderer, Scene, SheetCell, View};
use image::RgbaImage;
use std::collections::BTreeSet;
use std::sync::Arc;

pub struct Landscape {
    ground: Ground,
    props: props::Scenery,
    /// One pixel for each tile, with north at the top.
    pub minimap: RgbaImage,
    pub blight: SheetCell,
    /// What art is missing or broken, each to be shown once. Nothing here stops a map from being drawn.
    pub warnings: Vec<String>,
}

impl Landscape {
    /// `library` must read from `files`.
    pub fn new(board: &Board, tables: &Tables, files: &FileStack, library: &Library, renderer: &Renderer) -> Self {
        let terrain = &board.terrain;
        let mut warnings = Vec::new();
        let tileset = tileset::Tileset::load(terrain, files, &mut warnings);
        let mut cliffs = cliff_models::CliffModels::new(terrain, tables, files, library, &mut warnings);
        let mut props = props::Scenery::new(board, tables, library, &mut warnings);
        props.own_actors.append(&mut cliffs.doodads);
        let builder = mesh::MeshBuilder::new(board, &tileset, &cliffs);
        let tiles = UVec2::new(terrain.columns, terrain.rows);
        let height = |at: Vec2| terrain.height_at(gravefire_base::Vec2::new(at.x, at.y));
        let field = HeightField::new(plane(terrain.origin), TILE, tiles, height);
        Self {
            ground: Ground::from_meshes(renderer, field, &tileset.sheets, &tileset.water.ripples, builder.patches()),
            props,
            blight: tileset.blight(),
            minimap: overview::minimap(board, &tileset),
            warnings: warnings.iter().map(|warning| printable(warning)).collect(),
        }
    }

    pub fn decks(&self) -> Arc<Decks> {
        self.props.decks.clone()
    }

    /// Moves on by `seconds`. `destroyed` has the indices in the board's props of those that have been destroyed. Those
    /// that it has at the first call show only their remains; later ones play their death.
    pub fn update(&mut self, destroyed: &BTreeSet<u32>, seconds: f32, view: &View) {
        self.props.update(destroyed, seconds, view);
    }

    pub fn follow(&mut self, world: &World, library: &Library) {
        self.props.follow(world, library);
    }

    /// After a jump in time: the next update plays no deaths.
    pub fn jump(&mut self) {
        self.props.jump();
    }

    pub fn add_to<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.ground = Some(&self.ground);
        scene.seconds = self.props.seconds;
        self.props.add_to(scene);
    }

    /// What lies past the map's edge, in a scene's light and haze.
    pub fn outskirts(&self, lighting: &Lighting, haze: Option<Haze>) -> Outskirts<'_> {
        let light = lighting.sky * 0.3 + lighting.sun * 0.7;
        let (mist, zenith) = (light * Vec3::new(0.72, 0.88, 1.14), light * Vec3::new(0.36, 0.66, 1.26));
        let (mist, zenith) = haze.map_or((mist, zenith), |haze| (haze.color, haze.color.lerp(zenith, 0.3)));
        Outskirts { mist, zenith, props: self.props.woods() }
    }
}

/// As [`Landscape::minimap`]. Missing art is reported when the map is played.
pub fn overview(board: &Board, files: &FileStack) -> RgbaImage {
    overview::minimap(board, &tileset::Tileset::load(&board.terrain, files, &mut Vec::new()))
}

fn plane(point: gravefire_base::Vec2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

/// Every place in a grid, row by row.
fn grid(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y)))
}

/// The first few of some names, for a warning.
fn first_few(names: &BTreeSet<String>) -> String {
    const SHOWN: usize = 4;
    let shown = names.iter().take(SHOWN).map(String::as_str).collect::<Vec<_>>().join(", ");
    if names.len() > SHOWN { format!("{shown} and {} more", names.len() - SHOWN) } else { shown }
}
