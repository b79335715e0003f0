//! Pictures of a scenario, with no window.

use crate::egui_pass;
use crate::host::{Host, empty_world};
use anyhow::Result;
use glam::{UVec2, Vec3};
use gravefire_animation::Library;
use gravefire_base::{Millis, STEP, Vec2};
use gravefire_client::{Battlefield, World, framing};
use gravefire_protocol::{UnitId, UnitView, Viewer};
use gravefire_render::{Camera, Canvas, Gpu, Renderer};
use gravefire_scenario::Scenario;
use image::buffer::ConvertBuffer;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbImage, RgbaImage};
use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

/// Only this many ticks before a picture are animated, since no missile or particle lives longer.
const ANIMATED_TICKS: usize = 160;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Focus {
    /// The scenario's spawned units, where they began and where they are. With none, the whole map.
    Spawned,
    /// Where most is happening. When all is quiet, as [`Self::Spawned`].
    Action,
    Point(Vec2),
}

#[derive(Debug, Clone, Copy)]
pub struct ShotOptions {
    pub size: [u32; 2],
    pub focus: Focus,
    pub distance: Option<f32>,
    /// Degrees down from level.
    pub pitch: Option<f32>,
    /// Degrees anticlockwise from east.
    pub facing: Option<f32>,
    pub life_bars: bool,
}

pub struct ScreenshotTaker {
    host: Host,
    /// Gets each update at once, so that the camera can be placed before `field` animates the last ones.
    latest: World,
    field: Battlefield,
    /// The updates that the field has yet to be given.
    pending: VecDeque<Vec<u8>>,
    spawned: Vec<UnitId>,
    /// Points round the spawned units as they began.
    start_points: Vec<Vec3>,
    library: Library,
    renderer: Renderer,
    gpu: Gpu,
    fallback_notice: Option<String>,
}

impl ScreenshotTaker {
    /// With no driver to draw with, the error is a [`gravefire_render::GpuError`].
    pub fn new(scenario: &Scenario) -> Result<Self> {
        let (gpu, library) = (Gpu::headless()?, Library::new(Arc::new(scenario.files.clone())));
        let renderer = Renderer::for_pictures(&gpu, &library);
        let field = Battlefield::new(empty_world(scenario), &scenario.files, &library, &renderer);
        let (mut host, mut latest) = (Host::new(scenario, Viewer::AllSeeing), empty_world(scenario));
        let first = host.update();
        latest.receive(&first)?;
        // A map's own units lie all over it, and are scenery for what the scenario spawns.
        let placed = |unit: &UnitView| {
            scenario.board.units.iter().any(|placed| (placed.kind, placed.position) == (unit.kind, unit.motion.start))
        };
        let mut spawned = host.spawned().to_vec();
        spawned.retain(|id| !latest.view().units.get(id).is_some_and(placed));
        let start_points = framing::surroundings(&latest, &library, &spawned);
        let (pending, fallback_notice) = ([first].into(), gpu.fallback_notice());
        Ok(Self { host, latest, field, pending, spawned, start_points, library, renderer, gpu, fallback_notice })
    }

    /// Plays on to `time`, which must not be before that of the last picture, and draws it.
    pub fn capture(&mut self, time: Millis, shot: &ShotOptions) -> Result<RgbaImage> {
        let size = UVec2::from(shot.size);
        let canvas = Canvas::new(&self.gpu, size)?;
        while self.latest.view().time < time {
            let update = self.host.tick();
            self.latest.receive(&update)?;
            self.pending.push_back(update);
            for early in self.pending.drain(..self.pending.len().saturating_sub(ANIMATED_TICKS)) {
                self.field.receive(&early)?;
            }
        }
        self.field.camera = self.camera(shot);
        for update in self.pending.drain(..) {
            self.field.receive(&update)?;
            let overshoot = (self.field.world.view().time - time).seconds_f32();
            self.field.world.set_blend(1.0 - overshoot / STEP.seconds_f32());
            self.field.advance(size);
        }
        let mut scene = self.field.scene(size);
        // An overview, which has a lens of its own, shows where the map ends.
        scene.outskirts.take_if(|_| self.field.camera.field_of_view != framing::usual_camera().field_of_view);
        if shot.life_bars {
            self.field.add_life_bars(&mut scene);
        }
        self.renderer.draw(&scene, canvas.view());
        egui_pass::paint(&self.gpu, canvas.view(), |ui| self.field.draw_labels(ui.painter(), size));
        Ok(canvas.read()?)
    }

    /// What has been found missing or broken in the art since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.fallback_notice.take().into_iter().chain(self.field.take_warnings()).collect()
    }

    fn camera(&self, shot: &ShotOptions) -> Camera {
        let turned = |camera: Camera| Camera {
            pitch: shot.pitch.map_or(camera.pitch, f32::to_radians),
            yaw: shot.facing.map_or(camera.yaw, f32::to_radians),
            ..camera
        };
        let centre = match shot.focus {
            Focus::Spawned => None,
            Focus::Action => framing::busiest_point(&self.latest),
            Focus::Point(point) => Some(point),
        };
        let mut camera = turned(framing::usual_camera());
        if let Some(centre) = centre {
            camera.target = self.latest.ground(centre);
        } else if self.start_points.is_empty() {
            camera = turned(framing::frame_whole_map(&self.latest.board.terrain, shot.size.into()));
        } else {
            let mut points = framing::surroundings(&self.latest, &self.library, &self.spawned);
            points.extend(&self.start_points);
            framing::frame(&mut camera, &points, shot.size.into());
        }
        Camera { distance: shot.distance.unwrap_or(camera.distance), ..camera }
    }
}

/// Writes a PNG file, without the opacity that a picture has no use for.
pub fn save_picture(picture: &RgbaImage, path: &Path) -> Result<()> {
    let (picture, mut bytes): (RgbImage, _) = (picture.convert(), Vec::new());
    picture.write_with_encoder(PngEncoder::new_with_quality(
        &mut bytes,
        CompressionType::Default,
        FilterType::Adaptive,
    ))?;
    Ok(std::fs::write(path, bytes)?)
}
