//! Geosets, gathered into one draw for each layer of each kind of model.

mod layers;
mod mesh;

pub use layers::{Look, Phase};
pub use mesh::Mesh;

use crate::context::{Context, FrameBuffer};
use crate::pipelines::{Kind, Pipelines, Style};
use crate::textures::Textures;
use crate::{Prop, View};
use glam::{Affine3A, Mat4, Vec4};
use gravefire_animation::{Actor, Rig};
use gravefire_formats::GamePath;
use gravefire_formats::model::LayerFlags;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Weak};

/// With these, a frame's buffers stay within what every device can bind. What comes after is not drawn.
const MAX_INSTANCES: usize = 1 << 19;
const MAX_BONES: usize = 1 << 21;

pub const BUFFERS: [Option<wgpu::VertexBufferLayout>; 2] = [
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<mesh::Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x4, 3 => Uint32x4, 4 => Unorm8x4],
    }),
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32x2,
            11 => Uint32, 12 => Uint32,
        ],
    }),
];

/// `Instance` in `model.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Instance {
    rows: [Vec4; 3],
    color: Vec4,
    uv: [f32; 6],
    first_bone: u32,
    flags: u32,
}

/// What the instances of one draw have in common. Draws go in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Batch {
    pub phase: Phase,
    pub priority_plane: i32,
    mesh: usize,
    geoset: usize,
    layer: usize,
    texture: usize,
    style: Style,
    pub casts_shadow: bool,
}

pub struct Draw {
    pub batch: Batch,
    pub instances: Range<u32>,
}

pub struct Models {
    /// A weak pointer keeps its address from being reused, so the address can stand for the rig.
    numbers: BTreeMap<(usize, Option<GamePath>), (Weak<Rig>, usize)>,
    meshes: BTreeMap<usize, Mesh>,
    meshes_made: usize,
    /// Each batch's instances, with their depths.
    batches: BTreeMap<Batch, Vec<(f32, Instance)>>,
    instance_count: usize,
    bones: Vec<[Vec4; 3]>,
    instance_buffer: FrameBuffer,
    pub bone_buffer: FrameBuffer,
}

impl Models {
    pub fn new(context: &Context) -> Self {
        Self {
            numbers: BTreeMap::new(),
            meshes: BTreeMap::new(),
            meshes_made: 0,
            batches: BTreeMap::new(),
            instance_count: 0,
            bones: Vec::new(),
            instance_buffer: FrameBuffer::new(context, wgpu::BufferUsages::VERTEX),
            bone_buffer: FrameBuffer::new(context, wgpu::BufferUsages::STORAGE),
        }
    }

    /// The number of the actor's mesh, which is uploaded if this is its first use.
    pub fn load(&mut self, context: &Context, textures: &mut Textures, actor: &Actor) -> usize {
        let rig = actor.rig();
        let entry = self.numbers.entry((Arc::as_ptr(rig).addr(), actor.replacement.clone()));
        let (_, number) = entry.or_insert_with(|| {
            let mut painter = textures.painter(context, rig, actor.replacement.as_ref());
            self.meshes_made += 1;
            self.meshes.insert(self.meshes_made, Mesh::new(context, rig.model(), &mut painter));
            (Arc::downgrade(rig), self.meshes_made)
        });
        *number
    }

    pub fn mesh(&self, number: usize) -> &Mesh {
        &self.meshes[&number]
    }

    /// Queues the actor's geosets once for each copy.
    pub fn add(&mut self, actor: &Actor, number: usize, copies: &[Prop], view: &View) {
        let (mesh, rig, sampler) = (&self.meshes[&number], actor.rig(), actor.sampler());
        let Some(pose) = actor.pose().filter(|_| !copies.is_empty()) else { return };
        if self.bones.len() + mesh.bones.len() > MAX_BONES {
            return;
        }
        let first_bone = self.bones.len() as u32;
        self.bones.extend(mesh.bones.iter().map(|nodes| rows(pose.average(nodes))));
        for (index, geoset) in rig.model().geosets.iter().enumerate() {
            let color = rig.geoset_color(index, &sampler);
            if color.w == 0.0 || mesh.parts[index].indices.is_empty() {
                continue;
            }
            let material = &rig.model().materials[geoset.material];
            // Copies of one opacity share their style, and a forest has few opacities.
            for run in copies.chunk_by(|a, b| a.tint.w == b.tint.w) {
                let (mut under, color) = (None, color.with_w(color.w * run[0].tint.w));
                for (layer_index, layer) in material.layers.iter().enumerate() {
                    let Some(look) = Look::new(actor, mesh, &sampler, layer, color) else { continue };
                    self.instance_count += run.len();
                    if self.instance_count > MAX_INSTANCES {
                        return;
                    }
                    let phase = look.phase(under);
                    let batch = Batch {
                        phase,
                        priority_plane: if phase == Phase::Translucent { material.priority_plane } else { 0 },
                        mesh: number,
                        geoset: index,
                        layer: layer_index,
                        texture: look.texture,
                        style: look.style,
                        casts_shadow: under.is_none() && look.style.depth_write && look.color.w > 0.5,
                    };
                    under = Some(phase);
                    let flags =
                        u32::from(layer.flags.contains(LayerFlags::SPHERE_MAP)) | u32::from(layer.second_uvs) << 1;
                    self.batches.entry(batch).or_default().extend(run.iter().map(|copy| {
                        let (color, uv) = (look.color * copy.tint.with_w(1.0), look.uv.to_cols_array());
                        let instance = Instance { rows: rows(copy.transform), color, uv, first_bone, flags };
                        (view.depth(copy.transform.translation.into()), instance)
                    }));
                }
            }
        }
    }

    /// Uploads all that was queued, and returns its draws in order. Forgets the models that nobody holds any more.
    pub fn finish(&mut self, context: &Context) -> Vec<Draw> {
        let (mut instances, mut draws) = (Vec::new(), Vec::new());
        for (batch, mut members) in std::mem::take(&mut self.batches) {
            // What blends goes far to near. What is solid goes near to far, so that less is shaded and then hidden.
            let sign = if batch.phase >= Phase::Fading { -1.0 } else { 1.0 };
            members.sort_by(|a, b| (a.0 * sign).total_cmp(&(b.0 * sign)));
            let start = instances.len() as u32;
            instances.extend(members.iter().map(|(_, instance)| *instance));
            draws.push(Draw { batch, instances: start..instances.len() as u32 });
        }
        self.instance_buffer.fill(context, &instances);
        self.bone_buffer.fill(context, &self.bones);
        self.bones.clear();
        self.instance_count = 0;
        for (_, (_, number)) in self.numbers.extract_if(.., |_, (rig, _)| rig.strong_count() == 0) {
            self.meshes.remove(&number);
        }
        draws
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, context: &Context, pipelines: &mut Pipelines, draw: &Draw) {
        pass.set_pipeline(pipelines.get(context, Kind::Model(draw.batch.style)));
        self.issue(pass, draw);
    }

    pub fn cast(&self, pass: &mut wgpu::RenderPass, context: &Context, pipelines: &mut Pipelines, draw: &Draw) {
        pass.set_pipeline(pipelines.get(context, Kind::Caster { cut_out: draw.batch.style.cut_out }));
        self.issue(pass, draw);
    }

    fn issue(&self, pass: &mut wgpu::RenderPass, draw: &Draw) {
        let mesh = self.mesh(draw.batch.mesh);
        let part = &mesh.parts[draw.batch.geoset];
        pass.set_bind_group(1, mesh.paints[draw.batch.texture].as_ref().map(|paint| &paint.group), &[]);
        pass.set_vertex_buffer(0, mesh.vertices.slice(..));
        pass.set_vertex_buffer(1, self.instance_buffer.buffer.slice(..));
        pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint16);
        pass.draw_indexed(part.indices.clone(), part.first_vertex, draw.instances.clone());
    }
}

fn rows(transform: Affine3A) -> [Vec4; 3] {
    let transposed = Mat4::from(transform).transpose();
    [transposed.x_axis, transposed.y_axis, transposed.z_axis]
}
