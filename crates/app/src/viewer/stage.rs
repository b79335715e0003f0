//! The ground and the camera.

use super::{Exhibit, Studio};
use glam::{Quat, UVec2, Vec2, Vec3};
use gravefire_animation::{FIRE_SLOTS, Moment, Pose};
use gravefire_formats::model::Extent;
use gravefire_render::{Camera, Gpu, Ground, HeightField, Lighting, Renderer, Scene, Settings, View};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

/// How far over a fire slot the picture leaves room for flames.
const FLAME_HEIGHT: f32 = 130.0;

/// Which attachment points are labelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markers {
    None,
    Sprites,
    All,
}

/// How the model is looked at.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outlook {
    /// Degrees round the model from its front, toward its left.
    pub angle: f32,
    /// Degrees above level.
    pub pitch: f32,
    /// 1 fits the model.
    pub zoom: f32,
    pub ground: bool,
    pub markers: Markers,
}

pub(super) struct Stage {
    renderer: Renderer,
    ground: Ground,
    /// The corners of what the camera keeps in sight.
    subject: Vec<Vec3>,
}

impl Stage {
    pub fn new(gpu: &Gpu, studio: &Studio, format: wgpu::TextureFormat, settings: Settings, exhibit: &Exhibit) -> Self {
        let renderer = Renderer::new(gpu, &studio.library, format, settings);
        let (subject, ground) = set_scene(&renderer, studio, exhibit);
        Self { renderer, ground, subject }
    }

    pub fn fit(&mut self, studio: &Studio, exhibit: &Exhibit) {
        (self.subject, self.ground) = set_scene(&self.renderer, studio, exhibit);
    }

    pub fn camera(&self, outlook: &Outlook, size: UVec2) -> Camera {
        let [yaw, pitch, field_of_view] = [outlook.angle + 180.0, outlook.pitch, 30.0].map(f32::to_radians);
        let mut camera = Camera { yaw, pitch, field_of_view, ..Camera::default() };
        camera.frame(&self.subject, size);
        camera.distance *= 1.06 / outlook.zoom;
        camera
    }

    pub fn draw(&mut self, exhibit: &Exhibit, outlook: &Outlook, view: View, target: &wgpu::TextureView) {
        let ground = outlook.ground.then_some(&self.ground);
        // A game turns a building's front to the south, so the sun turns with it.
        let day = Lighting::default();
        let lighting = Lighting { toward_sun: Quat::from_rotation_z(FRAC_PI_2) * day.toward_sun, ..day };
        let scene = Scene {
            ground,
            lighting,
            actors: vec![&exhibit.actor],
            background: Vec3::new(0.3, 0.34, 0.4),
            ..Scene::new(view)
        };
        self.renderer.draw(&scene, target);
    }
}

/// Neither depends on life or time, so that pictures of one model can be compared.
fn set_scene(renderer: &Renderer, studio: &Studio, exhibit: &Exhibit) -> (Vec<Vec3>, Ground) {
    let rig = exhibit.rig();
    let standing = Moment { sequence: rig.usual_sequence("stand"), ..Moment::default() };
    let mut extent = rig.standing_body().or_else(|| effect_extent(studio, exhibit)).unwrap_or_default();
    // A missile is built round its origin, and would be half buried.
    let floor = if extent.minimum.z < -0.6 * extent.maximum.z { extent.minimum.z } else { 0.0 };
    extent.minimum.z = floor.min(extent.maximum.z);
    let half = ((extent.maximum - extent.minimum) / 2.0).max(Vec3::splat(10.0));
    // An octagon, since a box's corners are mostly empty and would make the camera bob as it circles.
    let round = (0..8).map(|step| Vec2::from_angle(step as f32 * FRAC_PI_4) * 1.15);
    let mut subject: Vec<Vec3> =
        round.flat_map(|at| [-1.0, 1.0].map(|z| extent.centre() + half * at.extend(z))).collect();
    let pose = Pose::at(rig, standing);
    for slot in FIRE_SLOTS.iter().filter_map(|slot| rig.fire_slot(slot, false)) {
        let point = Vec3::from(pose.frame(rig, rig.model().attachments[slot].node).translation);
        subject.push(point.clamp(extent.minimum - half, extent.maximum + half) + Vec3::Z * FLAME_HEIGHT);
    }
    let side = (extent.radius() + extent.centre().length()).max(100.0) * 60.0;
    (
        subject,
        Ground::new(renderer, HeightField::new(Vec2::splat(-side / 2.0), side / 16.0, UVec2::splat(16), |_| floor)),
    )
}

/// Where a model with no standing body puts its geosets and most of its particles, over the length of its pose.
fn effect_extent(studio: &Studio, exhibit: &Exhibit) -> Option<Extent> {
    let mut probe = Exhibit { life: 100.0, ..exhibit.clone() };
    let (mut corners, mut particles) = (Vec::new(), Vec::new());
    for fraction in [0.1, 0.3, 0.5, 0.8] {
        probe.time = probe.length() * fraction;
        probe.restage(studio);
        probe.actor.advance(0.0, Quat::IDENTITY);
        corners
            .extend(probe.rig().extent_at(probe.actor.moment(), false).iter().flat_map(|at| [at.minimum, at.maximum]));
        probe.actor.quads(Quat::IDENTITY, |_, quad| particles.extend(quad.corners));
    }
    particles.sort_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
    particles.truncate(particles.len() * 19 / 20);
    Extent::around(corners.into_iter().chain(particles).filter(|point| point.length() < 1e6))
}
