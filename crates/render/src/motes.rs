//! Soft specks and streaks that need no image: rain, snow, mist and shafts of light.

use crate::Scene;
use crate::context::Context;
use crate::pipelines::{Blend, Style};
use crate::quads::{QuadPhase, QuadQueue};
use crate::textures::{BuiltIn, TextureKind, Textures};
use glam::{Vec2, Vec3};
use gravefire_animation::Quad;

pub fn add(context: &Context, textures: &mut Textures, scene: &Scene, quads: &mut QuadQueue) {
    if scene.motes.is_empty() {
        return;
    }
    let bound = textures.built_in(context, BuiltIn::Puff, TextureKind::Plain);
    for mote in &scene.motes {
        let sight = (mote.centre - scene.view.position).normalize_or(Vec3::NEG_Z);
        let across = mote.stretch.cross(sight).normalize_or(scene.view.orientation * Vec3::Y) * mote.radius;
        let along = mote.stretch + sight.cross(across);
        let corners =
            [-across - along, across - along, across + along, along - across].map(|it| (mote.centre + it).into());
        let blend = if mote.is_additive { Blend::Additive } else { Blend::Alpha };
        let quad = Quad { corners, uvs: [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y], color: mote.color };
        quads.batch(QuadPhase::Plane(0), Style { blend, ..Style::QUAD }, &bound).push(quad);
    }
}
