//! The particles and ribbons of some of a frame's actors, as vertices sorted by what they are drawn with.

use super::{MAX_EFFECT_QUADS, QuadPhase, Vertex, WHOLE_IMAGE};
use crate::models::{LayerState, Mesh};
use crate::pipelines::{Blend, Style};
use crate::textures::{BoundTexture, TextureKind};
use crate::{Scene, View};
use glam::{Vec3, Vec3A, Vec4};
use gravefire_animation::{Actor, Quad, QuadSource};
use gravefire_formats::model::ParticleFlags;
use std::collections::BTreeMap;

/// Quads that share an image and a way of blending.
pub struct QuadBatch {
    pub(super) group: wgpu::BindGroup,
    pub(super) quads: Vec<[Vertex; 4]>,
}

impl QuadBatch {
    #[inline(always)]
    pub fn push(&mut self, quad: Quad) {
        // Adding 2^23 leaves a number's whole part in its lowest bits, four at a time, which casting does not.
        let [red, green, blue, alpha] = (quad.color.clamp(Vec4::ZERO, Vec4::ONE) * 255.0 + 8_388_608.0).to_array();
        let color = [red.to_bits() as u8, green.to_bits() as u8, blue.to_bits() as u8, alpha.to_bits() as u8];
        let vertex =
            |corner: usize| Vertex { position: quad.corners[corner].into(), uv: quad.uvs[corner].into(), color };
        self.quads.push([vertex(0), vertex(1), vertex(2), vertex(3)]);
    }
}

#[derive(Default)]
pub struct QuadQueue {
    pub(super) batches: BTreeMap<(QuadPhase, Style, u64), QuadBatch>,
    pub(super) effect_quads: usize,
    /// How many times over its effects may cover the screen.
    pub(super) coverage: f32,
}

impl QuadQueue {
    /// Empties it, keeping its memory.
    pub fn restart(&mut self) {
        self.batches.retain(|_, run| run.quads.drain(..).len() > 0);
        (self.effect_quads, self.coverage) = (0, 0.0);
    }

    pub fn batch(&mut self, phase: QuadPhase, style: Style, bound: &BoundTexture) -> &mut QuadBatch {
        let empty = || QuadBatch { group: bound.group.clone(), quads: Vec::new() };
        self.batches.entry((phase, style, bound.key)).or_insert_with(empty)
    }

    /// Queues the actor's own particles and ribbons. Each emitter keeps its own filter mode (F10).
    pub fn add_effects(&mut self, actor: &Actor, mesh: &Mesh, scene: &Scene) {
        let model = actor.rig().model();
        let daylight = (scene.lighting.sky + scene.lighting.sun * 0.7).min(Vec3::ONE).extend(1.0);
        for source in actor.quad_sources() {
            match source {
                QuadSource::Emitter(index) => {
                    let (emitter, bound) = (&model.emitters[index], &mesh.particle_textures[index]);
                    let style = Style::of_particles(emitter.filter);
                    let tint = match bound.kind {
                        TextureKind::Team => actor.team_color.extend(1.0),
                        _ if emitter.flags.contains(ParticleFlags::UNSHADED) || style.blend > Blend::Alpha => Vec4::ONE,
                        _ => daylight,
                    };
                    let batch = (QuadPhase::Plane(emitter.priority_plane), style, bound);
                    if let TextureKind::Missing = bound.kind {
                        let plain =
                            |quad: Quad| Quad { color: Vec3::ONE.extend(quad.color.w / 2.0), uvs: WHOLE_IMAGE, ..quad };
                        self.add_source(actor, source, &scene.view, batch, plain);
                    } else {
                        self.add_source(actor, source, &scene.view, batch, |quad| Quad {
                            color: quad.color * tint,
                            ..quad
                        });
                    }
                }
                QuadSource::Ribbon(index) => {
                    let (material, sampler) = (&model.materials[model.ribbons[index].material], actor.sampler());
                    for look in
                        material.layers.iter().filter_map(|it| LayerState::new(actor, mesh, &sampler, it, Vec4::ONE))
                    {
                        let Some(bound) = &mesh.layer_textures[look.texture] else { continue };
                        let Style { blend, cut_out, depth_test, shaded, .. } = look.style;
                        let style = Style { blend: blend.max(Blend::Faded), cut_out, depth_test, ..Style::QUAD };
                        let tint = if shaded { look.color * daylight } else { look.color };
                        let batch = (QuadPhase::Plane(material.priority_plane), style, bound);
                        self.add_source(actor, source, &scene.view, batch, |quad| Quad {
                            color: quad.color * tint,
                            uvs: quad.uvs.map(|uv| look.uv.transform_point2(uv)),
                            ..quad
                        });
                    }
                }
            }
        }
    }

    fn add_source(
        &mut self,
        actor: &Actor,
        source: QuadSource,
        view: &View,
        (phase, style, bound): (QuadPhase, Style, &BoundTexture),
        restyle: impl Fn(Quad) -> Quad,
    ) {
        let (mut count, mut coverage, pixels) = (self.effect_quads, 0.0, view.size.as_vec2().element_product());
        // A frame has too few quads for those under this many pixels across to cover much, so they are not measured.
        let speck = view.size.y as f32 / 25.0;
        let (run, is_fire) = (self.batch(phase, style, bound), actor.is_fire());
        actor.quads(source, view.orientation, |quad| {
            let [a, b, c, d] = quad.corners;
            let (centre, reach) = (Vec3::from((a + c) * 0.5), (c - a).abs().max((d - b).abs()).element_sum());
            if quad.color.w > 0.0 && count < MAX_EFFECT_QUADS && view.sees(centre, reach) {
                let pixel = view.pixel_at(centre);
                if reach > pixel * speck {
                    coverage += ((c - a).cross(d - b).length() * 0.5 / (pixel * pixel * pixels)).min(1.0);
                }
                count += 1;
                run.push(restyle(if is_fire { brought_forward(quad, centre, view) } else { quad }));
            }
        });
        (self.effect_quads, self.coverage) = (count, self.coverage + coverage);
    }
}

/// The same pixels, but nearer. Many models have their Sprite points inside a wall, which would hide the flame.
fn brought_forward(quad: Quad, centre: Vec3, view: &View) -> Quad {
    const DISTANCE: f32 = 45.0;
    let share = (DISTANCE / centre.distance(view.position)).min(0.5);
    Quad { corners: quad.corners.map(|corner| corner.lerp(Vec3A::from(view.position), share)), ..quad }
}
