//! Geosets, gathered into one draw for each layer of each kind of model.

mod layers;
mod mesh;
mod queue;

pub use layers::{LayerState, Phase};
pub use mesh::Mesh;
pub use queue::GeosetQueue;

use crate::context::{Context, FrameBuffer, depth_key};
use crate::pipelines::{PipelineKey, Pipelines, Style};
use crate::textures::Textures;
use gravefire_animation::{Actor, Rig};
use gravefire_formats::GamePath;
use queue::Instance;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Weak};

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

struct Loaded {
    /// A weak pointer keeps its address from being reused, so the address can stand for the rig.
    rig: Weak<Rig>,
    /// The number of its mesh, for each replacement image that it has been drawn with.
    numbers: Vec<(Option<GamePath>, usize)>,
}

pub struct Models {
    /// By the address of the rig.
    loaded: BTreeMap<usize, Loaded>,
    meshes: BTreeMap<usize, Mesh>,
    meshes_made: usize,
    instances: Vec<Instance>,
    instance_buffer: FrameBuffer,
    pub bone_buffer: FrameBuffer,
}

impl Models {
    pub fn new(context: &Context) -> Self {
        Self {
            loaded: BTreeMap::new(),
            meshes: BTreeMap::new(),
            meshes_made: 0,
            instances: Vec::new(),
            instance_buffer: FrameBuffer::new(context, wgpu::BufferUsages::VERTEX),
            bone_buffer: FrameBuffer::new(context, wgpu::BufferUsages::STORAGE),
        }
    }

    /// The actor's mesh and its number, if it has been uploaded.
    pub fn find(&self, actor: &Actor) -> Option<(usize, &Mesh)> {
        let numbers = &self.loaded.get(&Arc::as_ptr(actor.rig()).addr())?.numbers;
        let (_, number) = numbers.iter().find(|(replacement, _)| *replacement == actor.replacement)?;
        Some((*number, &self.meshes[number]))
    }

    /// Uploads the actor's mesh, unless that has been done.
    pub fn load(&mut self, context: &Context, textures: &mut Textures, actor: &Actor) {
        if self.find(actor).is_none() {
            let rig = actor.rig();
            let mut loader = textures.loader(context, Some(rig), actor.replacement.as_ref());
            self.meshes_made += 1;
            self.meshes.insert(self.meshes_made, Mesh::new(context, rig.model(), &mut loader));
            let unseen = || Loaded { rig: Arc::downgrade(rig), numbers: Vec::new() };
            let loaded = self.loaded.entry(Arc::as_ptr(rig).addr()).or_insert_with(unseen);
            loaded.numbers.push((actor.replacement.clone(), self.meshes_made));
        }
    }

    /// Uploads all that was queued, and returns its draws in order. Forgets the models that nobody holds any more.
    pub fn finish<'a>(&mut self, context: &Context, queues: impl Iterator<Item = &'a GeosetQueue>) -> Vec<Draw> {
        let (mut batches, mut bones, mut bone_count) = (BTreeMap::<Batch, Vec<_>>::new(), Vec::new(), 0);
        for queue in queues {
            for (batch, members) in queue.batches.iter().filter(|(_, members)| !members.is_empty()) {
                batches.entry(*batch).or_default().extend(members.iter().map(|member| (member, bone_count)));
            }
            bones.push(queue.bones.as_slice());
            bone_count += queue.bones.len() as u32;
        }
        let (mut draws, mut order) = (Vec::new(), Vec::new());
        self.instances.clear();
        for (batch, members) in batches {
            // What blends goes far to near. What is solid goes near to far, so that less is shaded and then hidden.
            let far_first = batch.phase >= Phase::Fading;
            order
                .extend(members.iter().enumerate().map(|(place, ((depth, _), _))| depth_key(*depth, far_first, place)));
            order.sort_unstable();
            let start = self.instances.len() as u32;
            self.instances.extend(order.drain(..).map(|key| {
                let ((_, instance), earlier_bones) = members[key as u32 as usize];
                Instance { first_bone: earlier_bones + instance.first_bone, ..*instance }
            }));
            draws.push(Draw { batch, instances: start..self.instances.len() as u32 });
        }
        self.instance_buffer.fill(context, &self.instances);
        self.bone_buffer.fill_from(context, &bones);
        let unused = self.loaded.extract_if(.., |_, loaded| loaded.rig.strong_count() == 0);
        for (_, number) in unused.flat_map(|(_, loaded)| loaded.numbers) {
            self.meshes.remove(&number);
        }
        draws
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, context: &Context, pipelines: &mut Pipelines, draw: &Draw) {
        pass.set_pipeline(pipelines.get(context, PipelineKey::Model(draw.batch.style)));
        self.issue(pass, draw);
    }

    pub fn draw_shadow(&self, pass: &mut wgpu::RenderPass, context: &Context, pipelines: &mut Pipelines, draw: &Draw) {
        pass.set_pipeline(pipelines.get(context, PipelineKey::Caster { cut_out: draw.batch.style.cut_out }));
        self.issue(pass, draw);
    }

    fn issue(&self, pass: &mut wgpu::RenderPass, draw: &Draw) {
        let mesh = &self.meshes[&draw.batch.mesh];
        let part = &mesh.parts[draw.batch.geoset];
        pass.set_bind_group(1, mesh.layer_textures[draw.batch.texture].as_ref().map(|bound| &bound.group), &[]);
        pass.set_vertex_buffer(0, mesh.vertices.slice(..));
        pass.set_vertex_buffer(1, self.instance_buffer.buffer.slice(..));
        pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint16);
        pass.draw_indexed(part.indices.clone(), part.first_vertex, draw.instances.clone());
    }
}
