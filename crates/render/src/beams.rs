//! Lightning and other beams, as strips that add their light to what is behind them.

use crate::context::Context;
use crate::pipelines::{Blend, Style};
use crate::quads::{QuadBatch, QuadPhase, QuadQueue};
use crate::textures::{BoundTexture, BuiltIn, TextureKind, Textures};
use crate::{Beam, Scene, View};
use glam::{Vec2, Vec3, Vec4};
use gravefire_animation::Quad;
use gravefire_formats::GamePath;
use gravefire_formats::model::Texture;
use std::collections::HashMap;

/// The share of a plain beam's width that is white.
const CORE: f32 = 0.3;

/// By image. `None` is the plain beam's.
#[derive(Default)]
pub struct Beams(HashMap<Option<GamePath>, BoundTexture>);

impl Beams {
    pub fn add(&mut self, context: &Context, textures: &mut Textures, scene: &Scene, quads: &mut QuadQueue) {
        for beam in &scene.beams {
            let bound = self.0.entry(beam.image.cloned()).or_insert_with(|| match beam.image {
                Some(image) => {
                    let texture = Texture { wrap_width: true, ..Texture::file(image.as_str()) };
                    textures.loader(context, None, None).bind(&texture, BuiltIn::Streak)
                }
                None => textures.built_in(context, BuiltIn::Streak, TextureKind::Plain),
            });
            let batch = quads.batch(QuadPhase::Plane(0), Style { blend: Blend::Additive, ..Style::QUAD }, bound);
            add_strip(beam, beam.width, beam.color, &scene.view, batch);
            if beam.image.is_none() {
                add_strip(beam, beam.width * CORE, Vec3::ONE.extend(beam.color.w), &scene.view, batch);
            }
        }
    }
}

fn add_strip(beam: &Beam, width: f32, color: Vec4, view: &View, batch: &mut QuadBatch) {
    let [start, .., end] = beam.path[..] else { return };
    let ([first, last], pieces) = (beam.repeats, beam.path.len() - 1);
    // Every joint is cut square to the whole beam, so that the pieces meet with no gap at a bend.
    let joint = |place: usize| {
        let point = beam.path[place];
        let side = (end - start).cross(point - view.position).normalize_or_zero() * (width / 2.0);
        (point + side, point - side, first + (last - first) * place as f32 / pieces as f32)
    };
    for ((a, b, from), (d, c, to)) in (0..pieces).map(|place| (joint(place), joint(place + 1))) {
        let uvs = [Vec2::new(from, 0.0), Vec2::new(from, 1.0), Vec2::new(to, 1.0), Vec2::new(to, 0.0)];
        batch.push(Quad { corners: [a, b, c, d].map(Into::into), uvs, color });
    }
}
