//! A match as something to look at: the land, and everything that the view puts on it.

use crate::controls::Sight;
use crate::framing;
use crate::hud::{marks, overhead};
use crate::stage::Stage;
use crate::world::World;
use glam::{UVec2, Vec3};
use gravefire_animation::Library;
use gravefire_protocol::{DecodeError, UnitId, View};
use gravefire_render::{Camera, Ground, HeightField, Renderer, Scene};

pub struct Battlefield {
    pub camera: Camera,
    pub world: World,
    pub(crate) library: Library,
    ground: Ground,
    stage: Stage,
}

impl Battlefield {
    pub fn new(world: World, library: &Library, renderer: &Renderer) -> Self {
        let terrain = &world.board.terrain;
        let field = HeightField::new(
            glam::Vec2::new(terrain.origin.x, terrain.origin.y),
            128.0,
            UVec2::new(terrain.columns, terrain.rows),
            |at| terrain.height_at(gravefire_base::Vec2::new(at.x, at.y)),
        );
        let ground = Ground::new(renderer, field);
        Self { camera: framing::usual_camera(), world, library: library.clone(), ground, stage: Stage::default() }
    }

    /// Takes the server's update for one tick.
    pub fn receive(&mut self, update: &[u8]) -> Result<&View, DecodeError> {
        let view = self.world.receive(update)?;
        self.stage.observe(view);
        Ok(view)
    }

    /// Moves everything on to the world's moment, for a picture of this shape.
    pub fn advance(&mut self, size: UVec2) {
        self.stage.advance(&self.world, &self.library, &self.camera.view(size));
    }

    /// Points that a picture must hold in order to show these units where they are now.
    pub fn surroundings(&self, units: &[UnitId]) -> Vec<Vec3> {
        let units = units.iter().filter_map(|&id| self.world.unit(id));
        units.flat_map(|unit| framing::surroundings(&self.world, &self.library, unit)).collect()
    }

    /// What the last [`Self::advance`] left, `size` pixels large.
    pub fn scene(&self, size: UVec2) -> Scene<'_> {
        let mut scene = Scene::new(self.camera.view(size));
        scene.ground = Some(&self.ground);
        scene.actors.extend(self.stage.actors());
        scene
    }

    /// Adds life bars over the hurt, for a picture with no player.
    pub fn add_life_bars(&self, scene: &mut Scene) {
        scene.bars = marks::bars(self.sight(scene.view.size), &marks::Emphasis::default(), 1.0);
    }

    /// Writes each placeholder's id over it, for a picture with no player.
    pub fn draw_labels(&self, painter: &egui::Painter, size: UVec2) {
        overhead::labels(painter, self.sight(size), None);
    }

    pub(crate) fn sight(&self, size: UVec2) -> Sight<'_> {
        Sight { world: &self.world, lens: self.camera.view(size), bodies: self.stage.bodies() }
    }

    pub(crate) fn minimap(&self) -> image::RgbaImage {
        image::RgbaImage::from_pixel(2, 2, image::Rgba([60, 90, 50, 255]))
    }
}
