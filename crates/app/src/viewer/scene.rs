//! The ground and the camera.

use super::{ShownModel, ViewerAssets};
use glam::{Quat, UVec2, Vec2, Vec3};
use gravefire_animation::{FIRE_SLOTS, Moment, Pose};
use gravefire_formats::model::Extent;
use gravefire_render::{Camera, Ground, HeightField, Lighting, Renderer, Scene, View};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

/// How far over a fire slot the picture leaves room for flames.
const FLAME_HEIGHT: f32 = 150.0;
/// Beyond the largest map.
const FURTHEST: f32 = 100_000.0;

/// Which attachment points are labelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markers {
    None,
    Sprites,
    All,
}

/// How the model is looked at.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ViewOptions {
    /// Degrees round the model from its front, toward its left.
    pub angle: f32,
    /// Degrees above level.
    pub pitch: f32,
    /// 1 fits the model.
    pub zoom: f32,
    pub ground: bool,
    pub markers: Markers,
}

pub(super) struct ModelScene {
    renderer: Renderer,
    ground: Ground,
    subject: Vec<Vec3>,
    /// The options that the camera was fitted for. Circling keeps that distance, so that the model does not bob.
    fitted: ViewOptions,
}

impl ModelScene {
    pub fn new(renderer: Renderer, assets: &ViewerAssets, shown: &ShownModel, view_options: &ViewOptions) -> Self {
        let (subject, ground) = set_scene(&renderer, assets, shown);
        Self { renderer, ground, subject, fitted: *view_options }
    }

    pub fn fit(&mut self, assets: &ViewerAssets, shown: &ShownModel, view_options: &ViewOptions) {
        (self.subject, self.ground) = set_scene(&self.renderer, assets, shown);
        self.fitted = *view_options;
    }

    pub fn camera(&self, view_options: &ViewOptions, size: UVec2) -> Camera {
        let angles = |view_options: &ViewOptions| [view_options.angle + 180.0, view_options.pitch].map(f32::to_radians);
        let [yaw, pitch] = angles(&self.fitted);
        let mut camera = Camera { yaw, pitch, field_of_view: 30f32.to_radians(), ..Camera::default() };
        camera.frame(&self.subject, size);
        [camera.yaw, camera.pitch] = angles(view_options);
        camera.distance *= 1.1 / view_options.zoom;
        camera
    }

    pub fn draw(&mut self, shown: &ShownModel, view_options: &ViewOptions, view: View, target: &wgpu::TextureView) {
        let ground = view_options.ground.then_some(&self.ground);
        // A game turns a building's front to the south, so the sun turns with it.
        let day = Lighting::default();
        let lighting = Lighting { toward_sun: Quat::from_rotation_z(FRAC_PI_2) * day.toward_sun, ..day };
        let scene = Scene {
            ground,
            lighting,
            actors: vec![&shown.actor],
            background: Vec3::new(0.3, 0.34, 0.4),
            ..Scene::new(view)
        };
        self.renderer.draw(&scene, target);
    }
}

/// What the camera keeps in sight, and the ground. Neither depends on life or time, so that pictures of one model
/// can be compared.
fn set_scene(renderer: &Renderer, assets: &ViewerAssets, shown: &ShownModel) -> (Vec<Vec3>, Ground) {
    let rig = shown.rig();
    let standing = Moment { sequence: rig.usual_sequence("stand"), ..Moment::default() };
    let mut subject =
        if rig.standing_body().is_some() { rig.vertices_at(standing, true) } else { effect_points(assets, shown) };
    subject.retain(|point| point.length() < FURTHEST);
    let extent = Extent::around(subject.iter().copied()).filter(|extent| extent.radius() > 0.0);
    let extent = extent.unwrap_or(Extent { minimum: Vec3::new(-50.0, -50.0, 0.0), maximum: Vec3::splat(50.0) });
    let radius = extent.radius();
    // A missile is built round its origin, and would be half buried. A flat model would flicker in the ground.
    let is_missile = rig.model().attachments.is_empty() && rig.usual_sequence("decay").is_none();
    let floor =
        if is_missile && extent.minimum.z < -0.6 * extent.maximum.z { extent.minimum.z } else { 0.0 } - radius / 500.0;
    // Room for it to swing a weapon and to fall over.
    let round =
        (0..8).map(|step| Vec2::from_angle(step as f32 * FRAC_PI_4) * radius * 0.6 + extent.centre().truncate());
    subject.extend(round.map(|point| point.extend(floor.max(extent.minimum.z))));
    // A corpse may lie well away from where it stood. What is flung further than this is let go.
    if let Some(sequence) = rig.usual_sequence("decay flesh") {
        let corpse = rig.vertices_at(Moment { sequence: Some(sequence), ..Moment::default() }, true);
        subject.extend(corpse.into_iter().filter(|point| point.distance(extent.centre()) < 2.5 * radius));
    }
    let pose = Pose::at(rig, standing);
    for slot in FIRE_SLOTS.iter().filter_map(|slot| rig.fire_slot(slot, false)) {
        let point = Vec3::from(pose.frame(rig, rig.model().attachments[slot].node).translation);
        subject.push(point.max(extent.minimum - radius).min(extent.maximum + radius) + Vec3::Z * FLAME_HEIGHT);
    }
    subject.iter_mut().for_each(|point| point.z = point.z.max(floor));
    let side = (radius + extent.centre().length()).max(100.0) * 60.0;
    let field = HeightField::new(Vec2::splat(-side / 2.0), side / 16.0, UVec2::splat(16), |_| floor);
    (subject, Ground::new(renderer, field))
}

/// Where a model with no standing body puts its geosets and most of its particles, over the length of its pose.
fn effect_points(assets: &ViewerAssets, shown: &ShownModel) -> Vec<Vec3> {
    let mut probe = ShownModel { life: 100.0, ..shown.clone() };
    let (mut points, mut particles) = (Vec::new(), Vec::new());
    for fraction in [0.1, 0.3, 0.5, 0.8] {
        probe.time = probe.length() * fraction;
        probe.rebuild_actor(assets);
        probe.actor.advance(0.0, Quat::IDENTITY);
        points.extend(probe.rig().vertices_at(probe.actor.moment(), false));
        for source in probe.actor.quad_sources() {
            probe.actor.quads(source, Quat::IDENTITY, |quad| particles.extend(quad.corners.map(Vec3::from)));
        }
    }
    particles.sort_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
    points.extend(&particles[..particles.len() * 49 / 50]);
    points
}
