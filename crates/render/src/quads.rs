//! Particles, ribbons and marks, gathered into one draw for each image and way of blending.

use crate::context::{Context, FrameBuffer};
use crate::models::{Look, Mesh};
use crate::pipelines::{Blend, Kind, Pipelines, Style};
use crate::textures::{Paint, PaintKind};
use crate::{Scene, View};
use glam::{Vec2, Vec3, Vec4};
use gravefire_animation::{Actor, Quad, QuadSource};
use gravefire_formats::model::ParticleFlags;
use std::collections::BTreeMap;
use std::ops::Range;

/// The most particles and ribbon pieces that one frame draws.
const MAX_EFFECT_QUADS: usize = 100_000;
/// How many times over they may cover the screen. Past that they are thinned out, as a frame could take minutes.
const MAX_COVERAGE: f32 = 60.0;

pub const BUFFERS: [Option<wgpu::VertexBufferLayout>; 1] = [Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x2, 2 => Unorm8x4],
})];

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Vertex {
    position: [f32; 3],
    uv: [f32; 2],
    color: [u8; 4],
}

/// When in the frame some quads are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    OnGround,
    /// After the translucent geosets of this priority plane.
    Plane(i32),
    OverAll,
}

pub struct Draw {
    pub stage: Stage,
    style: Style,
    group: wgpu::BindGroup,
    pub quads: Range<u32>,
}

pub struct Quads {
    batches: BTreeMap<(Stage, Style, u64), (wgpu::BindGroup, Vec<Quad>)>,
    effect_quads: usize,
    coverage: f32,
    vertices: FrameBuffer,
    indices: FrameBuffer,
    indexed_quads: usize,
}

impl Quads {
    pub fn new(context: &Context) -> Self {
        Self {
            batches: BTreeMap::new(),
            effect_quads: 0,
            coverage: 0.0,
            vertices: FrameBuffer::new(context, wgpu::BufferUsages::VERTEX),
            indices: FrameBuffer::new(context, wgpu::BufferUsages::INDEX),
            indexed_quads: 0,
        }
    }

    pub fn batch(&mut self, stage: Stage, style: Style, paint: &Paint) -> &mut Vec<Quad> {
        &mut self.batches.entry((stage, style, paint.key)).or_insert_with(|| (paint.group.clone(), Vec::new())).1
    }

    /// Queues the actor's own particles and ribbons. Each emitter keeps its own filter mode (F10).
    pub fn add_effects(&mut self, actor: &Actor, mesh: &Mesh, scene: &Scene) {
        let mut found = Vec::new();
        actor.quads(scene.view.orientation, |source, quad| {
            let (centre, across) =
                ((quad.corners[0] + quad.corners[2]) / 2.0, quad.corners[0].distance(quad.corners[2]));
            if quad.color.w > 0.0 && scene.view.sees(centre, across) {
                found.push((source, if actor.is_fire() { brought_forward(quad, centre, &scene.view) } else { quad }));
            }
        });
        found.truncate(MAX_EFFECT_QUADS - self.effect_quads);
        self.effect_quads += found.len();
        self.coverage += found.iter().map(|(_, quad)| coverage(quad, &scene.view)).sum::<f32>();
        let (model, sampler) = (actor.rig().model(), actor.sampler());
        let daylight = (scene.lighting.sky + scene.lighting.sun * 0.7).min(Vec3::ONE).extend(1.0);
        for run in found.chunk_by(|a, b| a.0 == b.0) {
            let quads = run.iter().map(|(_, quad)| *quad);
            match run[0].0 {
                QuadSource::Emitter(index) => {
                    let (emitter, paint) = (&model.emitters[index], &mesh.particle_paints[index]);
                    let style = Style::of_particles(emitter.filter);
                    let lit = !emitter.flags.contains(ParticleFlags::UNSHADED) && style.blend <= Blend::Alpha;
                    let tint = if lit { daylight } else { Vec4::ONE };
                    self.batch(Stage::Plane(emitter.priority_plane), style, paint).extend(quads.map(|quad| {
                        match paint.kind {
                            PaintKind::Plain => Quad { color: quad.color * tint, ..quad },
                            PaintKind::Team => Quad { color: quad.color * actor.team_color.extend(1.0), ..quad },
                            PaintKind::Missing => {
                                Quad { color: Vec3::ONE.extend(quad.color.w / 2.0), uvs: WHOLE_IMAGE, ..quad }
                            }
                        }
                    }));
                }
                QuadSource::Ribbon(index) => {
                    let material = &model.materials[model.ribbons[index].material];
                    for look in
                        material.layers.iter().filter_map(|layer| Look::new(actor, mesh, &sampler, layer, Vec4::ONE))
                    {
                        let Some(paint) = &mesh.paints[look.texture] else { continue };
                        let Style { blend, cut_out, depth_test, shaded, .. } = look.style;
                        let style = Style { blend: blend.max(Blend::Faded), cut_out, depth_test, ..Style::QUAD };
                        let tint = if shaded { look.color * daylight } else { look.color };
                        self.batch(Stage::Plane(material.priority_plane), style, paint).extend(quads.clone().map(
                            |quad| Quad {
                                color: quad.color * tint,
                                uvs: quad.uvs.map(|uv| look.uv.transform_point2(uv)),
                                ..quad
                            },
                        ));
                    }
                }
            }
        }
    }

    /// Uploads all that was queued, and returns its draws in order.
    pub fn finish(&mut self, context: &Context, view: &View) -> Vec<Draw> {
        let (mut vertices, mut draws) = (Vec::<[Vertex; 4]>::new(), Vec::new());
        let (share, mut owed) = (MAX_COVERAGE / std::mem::take(&mut self.coverage), 0.0);
        for ((stage, style, _), (group, mut quads)) in std::mem::take(&mut self.batches) {
            if matches!(stage, Stage::Plane(_)) && share < 1.0 {
                quads.retain(|_| {
                    owed = f32::fract(owed) + share;
                    owed >= 1.0
                });
            }
            if matches!(stage, Stage::Plane(_)) && style.blend <= Blend::Alpha {
                // The bits of a positive number sort as the number does.
                let depth = |quad: &Quad| view.depth((quad.corners[0] + quad.corners[2]) / 2.0).max(0.0).to_bits();
                quads.sort_by_cached_key(|quad| std::cmp::Reverse(depth(quad)));
            }
            let start = vertices.len() as u32;
            vertices.extend(quads.iter().map(|quad| {
                let color = (quad.color * 255.0 + 0.5).to_array().map(|channel| channel as u8);
                [0, 1, 2, 3].map(|corner| Vertex {
                    position: quad.corners[corner].into(),
                    uv: quad.uvs[corner].into(),
                    color,
                })
            }));
            if !quads.is_empty() {
                draws.push(Draw { stage, style, group, quads: start..vertices.len() as u32 });
            }
        }
        self.vertices.fill(context, &vertices);
        if vertices.len() > self.indexed_quads {
            self.indexed_quads = vertices.len().next_power_of_two();
            let triangles = |quad: u32| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner);
            self.indices.fill(context, &(0..self.indexed_quads as u32).map(triangles).collect::<Vec<_>>());
        }
        self.effect_quads = 0;
        draws
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, context: &Context, pipelines: &mut Pipelines, draw: &Draw) {
        pass.set_pipeline(pipelines.get(context, Kind::Quad(draw.style)));
        pass.set_bind_group(1, &draw.group, &[]);
        pass.set_vertex_buffer(0, self.vertices.buffer.slice(..));
        pass.set_index_buffer(self.indices.buffer.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(draw.quads.start * 6..draw.quads.end * 6, 0, 0..1);
    }
}

/// The most of the screen that a quad can cover, from 0 to 1.
fn coverage(quad: &Quad, view: &View) -> f32 {
    let [a, b, c, d] = quad.corners;
    let screen_height = view.depth((a + c) / 2.0) * view.camera.field_of_view;
    let screen = screen_height * screen_height * view.size.x as f32 / view.size.y as f32;
    ((c - a).cross(d - b).length() / 2.0 / screen).min(1.0)
}

/// The same pixels, but nearer. Many models have their Sprite points inside a wall, which would hide the flame.
fn brought_forward(quad: Quad, centre: Vec3, view: &View) -> Quad {
    const DISTANCE: f32 = 45.0;
    let share = (DISTANCE / centre.distance(view.position)).min(0.5);
    Quad { corners: quad.corners.map(|corner| corner.lerp(view.position, share)), ..quad }
}

/// Texture coordinates from the top left, going round by the bottom.
pub const WHOLE_IMAGE: [Vec2; 4] = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X];
