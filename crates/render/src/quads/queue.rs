//! The particles and ribbons of some of a frame's actors, as vertices sorted by what they are drawn with.

use super::{MAX_EFFECT_QUADS, Stage, Vertex, WHOLE_IMAGE};
use crate::models::{Look, Mesh};
use crate::pipelines::{Blend, Style};
use crate::textures::{Paint, PaintKind};
use crate::{Scene, View};
use glam::{Vec3, Vec3A, Vec4};
use gravefire_animation::{Actor, Quad, QuadSource};
use gravefire_formats::model::ParticleFlags;
use std::collections::BTreeMap;

/// Quads that share an image and a way of blending.
pub struct Run {
    pub(super) group: wgpu::BindGroup,
    pub(super) quads: Vec<[Vertex; 4]>,
}

impl Run {
    #[inline]
    pub fn push(&mut self, quad: Quad) {
        let [red, green, blue, alpha] = (quad.color * 255.0 + 0.5).to_array();
        let color = [red as u8, green as u8, blue as u8, alpha as u8];
        let vertex =
            |corner: usize| Vertex { position: quad.corners[corner].into(), uv: quad.uvs[corner].into(), color };
        self.quads.push([vertex(0), vertex(1), vertex(2), vertex(3)]);
    }
}

#[derive(Default)]
pub struct QuadQueue {
    pub(super) batches: BTreeMap<(Stage, Style, u64), Run>,
    pub(super) effect_quads: usize,
    /// How many times over its effects may cover the screen.
    pub(super) coverage: f32,
    /// The quads of the actor in hand.
    found: Vec<(QuadSource, Quad)>,
}

impl QuadQueue {
    /// Empties it, keeping its memory.
    pub fn restart(&mut self) {
        self.batches.retain(|_, run| run.quads.drain(..).len() > 0);
        (self.effect_quads, self.coverage) = (0, 0.0);
    }

    pub fn batch(&mut self, stage: Stage, style: Style, paint: &Paint) -> &mut Run {
        let empty = || Run { group: paint.group.clone(), quads: Vec::new() };
        self.batches.entry((stage, style, paint.key)).or_insert_with(empty)
    }

    /// Queues the actor's own particles and ribbons. Each emitter keeps its own filter mode (F10).
    pub fn add_effects(&mut self, actor: &Actor, mesh: &Mesh, scene: &Scene) {
        let (view, mut found) = (&scene.view, std::mem::take(&mut self.found));
        let pixels = view.size.as_vec2().element_product();
        actor.quads(view.orientation, |source, quad| {
            let [a, b, c, d] = quad.corners;
            let (centre, diagonals) =
                (Vec3::from((a + c) * 0.5), (c - a).length_squared().max((d - b).length_squared()));
            if quad.color.w > 0.0 && self.effect_quads < MAX_EFFECT_QUADS && view.sees(centre, diagonals.sqrt()) {
                let area = (c - a).cross(d - b).length() * 0.5;
                self.coverage += (area / (view.pixel_at(centre).powi(2) * pixels)).min(1.0);
                self.effect_quads += 1;
                found.push((source, if actor.is_fire() { brought_forward(quad, centre, view) } else { quad }));
            }
        });
        for run in found.chunk_by(|a, b| a.0 == b.0) {
            self.add_source(actor, mesh, scene, run[0].0, run.iter().map(|(_, quad)| *quad));
        }
        found.clear();
        self.found = found;
    }

    fn add_source(
        &mut self,
        actor: &Actor,
        mesh: &Mesh,
        scene: &Scene,
        source: QuadSource,
        quads: impl Iterator<Item = Quad> + Clone,
    ) {
        let model = actor.rig().model();
        let daylight = (scene.lighting.sky + scene.lighting.sun * 0.7).min(Vec3::ONE).extend(1.0);
        match source {
            QuadSource::Emitter(index) => {
                let (emitter, paint) = (&model.emitters[index], &mesh.particle_paints[index]);
                let style = Style::of_particles(emitter.filter);
                let lit = !emitter.flags.contains(ParticleFlags::UNSHADED) && style.blend <= Blend::Alpha;
                let tint = if lit { daylight } else { Vec4::ONE };
                let run = self.batch(Stage::Plane(emitter.priority_plane), style, paint);
                for quad in quads {
                    run.push(match paint.kind {
                        PaintKind::Plain => Quad { color: quad.color * tint, ..quad },
                        PaintKind::Team => Quad { color: quad.color * actor.team_color.extend(1.0), ..quad },
                        PaintKind::Missing => {
                            Quad { color: Vec3::ONE.extend(quad.color.w / 2.0), uvs: WHOLE_IMAGE, ..quad }
                        }
                    });
                }
            }
            QuadSource::Ribbon(index) => {
                let (material, sampler) = (&model.materials[model.ribbons[index].material], actor.sampler());
                for look in material.layers.iter().filter_map(|it| Look::new(actor, mesh, &sampler, it, Vec4::ONE)) {
                    let Some(paint) = &mesh.paints[look.texture] else { continue };
                    let Style { blend, cut_out, depth_test, shaded, .. } = look.style;
                    let style = Style { blend: blend.max(Blend::Faded), cut_out, depth_test, ..Style::QUAD };
                    let tint = if shaded { look.color * daylight } else { look.color };
                    let run = self.batch(Stage::Plane(material.priority_plane), style, paint);
                    for quad in quads.clone() {
                        let uvs = quad.uvs.map(|uv| look.uv.transform_point2(uv));
                        run.push(Quad { color: quad.color * tint, uvs, ..quad });
                    }
                }
            }
        }
    }
}

/// The same pixels, but nearer. Many models have their Sprite points inside a wall, which would hide the flame.
fn brought_forward(quad: Quad, centre: Vec3, view: &View) -> Quad {
    const DISTANCE: f32 = 45.0;
    let share = (DISTANCE / centre.distance(view.position)).min(0.5);
    Quad { corners: quad.corners.map(|corner| corner.lerp(Vec3A::from(view.position), share)), ..quad }
}
