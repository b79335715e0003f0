//! Splats, cut to fit the triangles of the ground that they lie on.

use crate::context::Context;
use crate::pipelines::{Blend, Style};
use crate::quads::{QuadBatch, QuadPhase, QuadQueue};
use crate::textures::{BoundTexture, BuiltIn, Textures};
use crate::{HeightField, Scene, Splat, clip_polygon};
use glam::{Vec2, Vec3};
use gravefire_animation::Quad;
use gravefire_formats::GamePath;
use gravefire_formats::model::Texture;
use std::collections::HashMap;

/// How far a splat floats over the ground, so that rounding never puts it underneath.
const LIFT: f32 = 0.75;
/// Ground that rises by more than this share of a cell's side is a cliff, whose real shape the height field lacks.
const STEEPEST: f32 = 0.8;
/// How many cells of the ground one frame's splats may cover between them. Later splats are left out.
const MAX_CELLS: usize = 16_384;

#[derive(Default)]
pub struct Splats {
    textures: HashMap<GamePath, BoundTexture>,
}

impl Splats {
    pub fn add(&mut self, context: &Context, textures: &mut Textures, scene: &Scene, quads: &mut QuadQueue) {
        let Some(field) = scene.ground.map(|ground| ground.field()) else { return };
        let mut cells_left = MAX_CELLS;
        for splat in scene.splats.iter().filter(|splat| splat.color.w > 0.0) {
            if !scene.view.sees(splat.centre.extend(field.height_at(splat.centre)), splat.half_side * 2.0) {
                continue;
            }
            if !self.textures.contains_key(splat.image) {
                let texture = Texture::file(splat.image.as_str());
                let bound = textures.loader(context, None, None).bind(&texture, BuiltIn::ChequeredDisc);
                self.textures.insert(splat.image.clone(), bound);
            }
            let style = Style::of_particles(splat.filter);
            let style = Style { shaded: style.blend <= Blend::Alpha, ..style };
            let batch = quads.batch(QuadPhase::Splat(splat.layer), style, &self.textures[splat.image]);
            add_splat(splat, field, batch, &mut cells_left);
        }
    }
}

fn add_splat(splat: &Splat, field: &HeightField, batch: &mut QuadBatch, cells_left: &mut usize) {
    let right = Vec2::from_angle(splat.turn);
    let reach = Vec2::splat(splat.half_side * right.abs().element_sum());
    // From (0, 0) at the image's top left to (1, 1).
    let place = |point: Vec3| {
        let offset = (point.truncate() - splat.centre) / (2.0 * splat.half_side);
        Vec2::new(offset.dot(right), -offset.dot(right.perp())) + 0.5
    };
    let edges: [fn(Vec2) -> f32; 4] = [|at| at.x, |at| 1.0 - at.x, |at| at.y, |at| 1.0 - at.y];
    for [a, b, c, d] in field.cells(splat.centre - reach, splat.centre + reach).take(*cells_left) {
        *cells_left -= 1;
        let heights = glam::Vec4::new(a.z, b.z, c.z, d.z);
        if heights.max_element() - heights.min_element() > STEEPEST * (b.x - a.x) {
            continue;
        }
        for triangle in [[a, b, c], [a, c, d]] {
            let cut = |polygon: Vec<Vec3>, edge: &fn(Vec2) -> f32| clip_polygon(&polygon, |point| edge(place(point)));
            let polygon = edges.iter().fold(triangle.to_vec(), cut);
            // A fan of quads. If a triangle is left over, its last corner is repeated.
            for second in (1..polygon.len().saturating_sub(1)).step_by(2) {
                let corners = [0, second, second + 1, (second + 2).min(polygon.len() - 1)].map(|at| polygon[at]);
                let [top_left, bottom_right] = splat.part;
                batch.push(Quad {
                    corners: corners.map(|corner| (corner + Vec3::Z * LIFT).into()),
                    uvs: corners.map(|corner| top_left + place(corner) * (bottom_right - top_left)),
                    color: splat.color,
                });
            }
        }
    }
}
