//! Selection circles and life bars.

use crate::context::Context;
use crate::pipelines::Style;
use crate::quads::{QuadBatch, QuadPhase, QuadQueue, WHOLE_IMAGE};
use crate::textures::{BoundTexture, BuiltIn, TextureKind, Textures};
use crate::{Bar, Circle, Scene, View};
use glam::{Vec2, Vec4};
use gravefire_animation::Quad;

/// How far a circle floats over the ground, so that the ground's creases do not cut through it.
const LIFT: f32 = 2.5;

pub struct Marks {
    line: BoundTexture,
    white: BoundTexture,
}

impl Marks {
    pub fn new(context: &Context, textures: &mut Textures) -> Self {
        let [line, white] =
            [BuiltIn::Line, BuiltIn::White].map(|image| textures.built_in(context, image, TextureKind::Plain));
        Self { line, white }
    }

    pub fn add(&self, scene: &Scene, quads: &mut QuadQueue) {
        let rings = quads.batch(QuadPhase::OnGround, Style::QUAD, &self.line);
        for circle in scene.circles.iter().filter(|circle| scene.view.sees(circle.centre, circle.radius * 2.0)) {
            add_circle(circle, scene, rings);
        }
        let gauges = quads.batch(QuadPhase::OverAll, Style { depth_test: false, ..Style::QUAD }, &self.white);
        for bar in &scene.bars {
            add_bar(bar, &scene.view, gauges);
        }
    }
}

fn add_circle(circle: &Circle, scene: &Scene, quads: &mut QuadBatch) {
    let ground = |point: Vec2| scene.ground.map_or(circle.centre.z, |ground| ground.height_at(point));
    let centre = circle.centre.truncate();
    let floor = if circle.centre.z > ground(centre) + 16.0 { circle.centre.z } else { f32::MIN };
    // Never so thin that it breaks up in the distance.
    let pixel = scene.view.pixel_at(circle.centre);
    let half_width = (1.8 + circle.radius / 70.0).max(1.6 * pixel);
    let segments = (circle.radius / 3.0).clamp(28.0, 128.0).min(6.0 + circle.radius / pixel.max(0.01)) as u32;
    let edge = |segment: u32| {
        let outward = Vec2::from_angle(segment as f32 / segments as f32 * std::f32::consts::TAU);
        [half_width, -half_width].map(|side| {
            let point = centre + outward * (circle.radius + side);
            point.extend(ground(point).max(floor) + LIFT).into()
        })
    };
    let mut from = edge(0);
    for to in (1..=segments).map(edge) {
        quads.push(Quad { corners: [from[0], from[1], to[1], to[0]], uvs: WHOLE_IMAGE, color: circle.color });
        from = to;
    }
}

fn add_bar(bar: &Bar, view: &View, quads: &mut QuadBatch) {
    let Some(anchor) = view.project(bar.anchor) else { return };
    let size = bar.size.round().max(Vec2::splat(3.0));
    let corner = (anchor + bar.offset - size / 2.0).round();
    if corner.cmpgt(view.size.as_vec2()).any() || (corner + size).cmplt(Vec2::ZERO).any() {
        return;
    }
    let mut fill = |corner: Vec2, size: Vec2, color: Vec4| {
        let rays = WHOLE_IMAGE.map(|uv| view.unproject(corner + size * uv));
        let corners = rays.map(|ray| (ray.origin + ray.direction * view.camera.distance).into());
        quads.push(Quad { corners, uvs: WHOLE_IMAGE, color });
    };
    fill(corner, size, Vec4::new(0.02, 0.02, 0.02, 0.85 * bar.color.w));
    // Rounded up, so that the last of a life still shows.
    let full = ((size - 2.0) * Vec2::new(bar.fraction.clamp(0.0, 1.0), 1.0)).ceil();
    fill(corner + 1.0, full, bar.color);
    fill(corner + 1.0, full.with_y((full.y / 3.0).round()), Vec4::new(1.0, 1.0, 1.0, 0.3 * bar.color.w));
}
