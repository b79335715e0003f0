//! Everything that is drawn in a match but the HUD: the landscape, the fog, and the actors for the current view.

use crate::actors::{LightningTypes, WorldActors};
use crate::controls::Site;
use crate::fog_of_war::FogOfWar;
use crate::hud::{marks, overhead};
use crate::items_and_ghosts::ItemsAndGhosts;
use crate::landscape::Landscape;
use crate::ripples::Ripples;
use crate::splats::Splats;
use crate::viewport::Viewport;
use crate::world::World;
use crate::{daylight, framing, weather};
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
    pub(crate) fog_of_war: FogOfWar,
    /// The building that the player is placing.
    pub(crate) being_placed: Option<Site>,
    items_and_ghosts: ItemsAndGhosts,
    pub(crate) actors: WorldActors,
    splats: Splats,
    ripples: Ripples,
    lightning: LightningTypes,
}

impl Battlefield {
    /// `library` must read from `files`.
    pub fn new(mut world: World, files: &FileStack, library: &Library, renderer: &Renderer) -> Self {
        let land = Landscape::new(&world.board, &world.rules.tables, files, library, renderer);
        world.decks = land.decks();
        Self {
            camera: framing::usual_camera(),
            fog_of_war: FogOfWar::new(&world.board.terrain),
            being_placed: None,
            items_and_ghosts: ItemsAndGhosts::default(),
            world,
            library: library.clone(),
            land,
            actors: WorldActors::default(),
            splats: Splats::new(files),
            ripples: Ripples::default(),
            lightning: LightningTypes::load(files, library),
        }
    }

    /// What has been found missing or broken in the art since the last call. Each comes once.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let own = self.land.warnings.drain(..).chain(self.splats.take_warnings());
        own.chain(self.library.take_notices().iter().map(ToString::to_string)).collect()
    }

    /// Takes the server's update for one tick.
    pub fn receive(&mut self, update: &[u8]) -> Result<(), DecodeError> {
        let view = self.world.receive(update)?;
        self.actors.observe(view);
        self.ripples.observe(view);
        Ok(())
    }

    /// Forgets what is shown, since the next view is of another time or through this other player's eyes.
    pub fn jump(&mut self, player: gravefire_base::PlayerId) {
        self.world = World::new(self.world.rules.clone(), self.world.board.clone(), player);
        self.actors = WorldActors::default();
        self.world.decks = self.land.decks();
        self.splats.clear();
        self.ripples = Ripples::default();
        self.land.jump();
    }

    /// Moves everything on to the world's moment, for a picture of this shape.
    pub fn advance(&mut self, size: UVec2) {
        let camera_view = self.camera.view(size);
        let seconds = self.actors.advance(&self.world, &self.library, &camera_view);
        self.splats.advance(&self.world, self.actors.bodies(), self.actors.actors(), seconds);
        self.land.follow(&self.world, &self.library);
        self.land.update(&self.world.view().destroyed_props, seconds, &camera_view);
        self.fog_of_war.advance(&self.world, seconds);
        self.items_and_ghosts.advance(&self.world, &self.library, &camera_view, seconds, self.being_placed.as_ref());
    }

    /// What the last [`Self::advance`] left, `size` pixels large.
    pub fn scene(&self, size: UVec2) -> Scene<'_> {
        let mut scene = Scene::new(self.camera.view(size));
        self.land.add_to(&mut scene);
        scene.splats.extend(self.splats.shown());
        scene.splats.extend(self.splats.scripted.shown(&self.world));
        scene.dents = self.ripples.dents(self.world.seconds());
        scene.beams = self.actors.beams(&self.world, &self.lightning);
        scene.motes = weather::motes(&self.world, &self.fog_of_war, &scene.view);
        scene.haze = weather::haze(&self.world, &self.camera);
        scene.actors.extend(self.actors.actors().chain(self.items_and_ghosts.actors()));
        (scene.fog_map, scene.lighting) =
            (Some(self.fog_of_war.fog_map(self.land.blight)), daylight::lighting(&self.world));
        scene.outskirts = Some(self.land.outskirts(&scene.lighting, scene.haze));
        scene
    }

    /// Adds life bars over the hurt, for a picture with no player.
    pub fn add_life_bars(&self, scene: &mut Scene) {
        scene.bars = marks::bars(self.viewport(scene.view.size), &marks::Emphasis::default(), 1.0);
    }

    /// Writes each placeholder's id over it, for a picture with no player.
    pub fn draw_labels(&self, painter: &egui::Painter, size: UVec2) {
        overhead::labels(painter, self.viewport(size), None);
    }

    pub(crate) fn viewport(&self, size: UVec2) -> Viewport<'_> {
        Viewport { world: &self.world, camera_view: self.camera.view(size), bodies: self.actors.bodies() }
    }
}
