//! A match as something to look at: the land, and everything that the view puts on it.

use crate::controls::Site;
use crate::hud::{marks, overhead};
use crate::landscape::Landscape;
use crate::shroud::Shroud;
use crate::sight::Sight;
use crate::stage::Stage;
use crate::tokens::Tokens;
use crate::world::World;
use crate::{daylight, framing};
use glam::UVec2;
use gravefire_animation::Library;
use gravefire_data::FileStack;
use gravefire_protocol::DecodeError;
use gravefire_render::{Camera, Renderer, Scene};

pub struct Battlefield {
    pub camera: Camera,
    pub world: World,
    pub(crate) library: Library,
    pub(crate) land: Landscape,
    pub(crate) shroud: Shroud,
    /// The building that the player is placing.
    pub(crate) in_hand: Option<Site>,
    tokens: Tokens,
    pub(crate) stage: Stage,
}

impl Battlefield {
    /// `library` must read from `files`.
    pub fn new(world: World, files: &FileStack, library: &Library, renderer: &Renderer) -> Self {
        let land = Landscape::new(&world.board, files, library, renderer);
        Self {
            camera: framing::usual_camera(),
            shroud: Shroud::new(&world.board.terrain),
            in_hand: None,
            tokens: Tokens::default(),
            world,
            library: library.clone(),
            land,
            stage: Stage::default(),
        }
    }

    /// What has been found missing or broken in the art since the last call. Each comes once.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.land.warnings.drain(..).chain(self.library.take_notices().iter().map(ToString::to_string)).collect()
    }

    /// Takes the server's update for one tick.
    pub fn receive(&mut self, update: &[u8]) -> Result<(), DecodeError> {
        self.stage.observe(self.world.receive(update)?);
        Ok(())
    }

    /// Forgets what is shown, since the next view is of another time or through this other player's eyes.
    pub fn jump(&mut self, player: gravefire_base::PlayerId) {
        self.world = World::new(self.world.rules.clone(), self.world.board.clone(), player);
        self.stage = Stage::default();
        self.land.jump();
    }

    /// Moves everything on to the world's moment, for a picture of this shape.
    pub fn advance(&mut self, size: UVec2) {
        let lens = self.camera.view(size);
        let seconds = self.stage.advance(&self.world, &self.library, &lens);
        self.land.update(&self.world.view().fallen_props, seconds, &lens);
        self.shroud.advance(&self.world, seconds);
        self.tokens.advance(&self.world, &self.library, &lens, seconds, self.in_hand.as_ref());
    }

    /// What the last [`Self::advance`] left, `size` pixels large.
    pub fn scene(&self, size: UVec2) -> Scene<'_> {
        let mut scene = Scene::new(self.camera.view(size));
        self.land.add_to(&mut scene);
        scene.actors.extend(self.stage.actors().chain(self.tokens.actors()));
        (scene.veil, scene.lighting) = (Some(self.shroud.veil(self.land.blight)), daylight::lighting(&self.world));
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
}
