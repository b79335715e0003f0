//! One model's buffers and images on the graphics device.

use crate::context::Context;
use crate::textures::{BoundTexture, BuiltIn, TextureLoader};
use gravefire_formats::model::{Geoset, Model, Texture};
use std::collections::HashMap;
use std::ops::Range;

/// `Vertex` in `model.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    position: [f32; 3],
    normal: [f32; 3],
    uvs: [[f32; 2]; 2],
    bones: [u32; 4],
    weights: [u8; 4],
}

pub struct Part {
    /// Empty for a geoset that is never drawn.
    pub indices: Range<u32>,
    pub first_vertex: i32,
}

pub struct Mesh {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    /// One for each geoset.
    pub parts: Vec<Part>,
    /// The sets of nodes that vertices follow. Each set's average is one bone to the shader, so that a classic
    /// vertex needs one matrix however many nodes it follows.
    pub bones: Vec<Vec<usize>>,
    /// By texture, for those that a drawn layer uses.
    pub layer_textures: Vec<Option<BoundTexture>>,
    /// By emitter.
    pub particle_textures: Vec<BoundTexture>,
}

#[derive(Default)]
struct Builder {
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    bones: Vec<Vec<usize>>,
    bone_numbers: HashMap<Vec<usize>, u32>,
}

impl Mesh {
    pub fn new(context: &Context, model: &Model, loader: &mut TextureLoader) -> Self {
        // A buffer may not be empty.
        let mut builder = Builder { vertices: vec![Vertex::default()], indices: vec![0; 2], ..Builder::default() };
        let parts = model.geosets.iter().map(|geoset| builder.add(geoset)).collect();
        let mut layer_textures = vec![None; model.textures.len()];
        for texture in model.layer_textures() {
            layer_textures[texture] = Some(loader.bind(&model.textures[texture], BuiltIn::Chequer));
        }
        let particle_textures = model.emitters.iter().map(|emitter| match emitter.replaceable {
            0 => loader.bind(&model.textures[emitter.texture], BuiltIn::ChequeredDisc),
            id => loader.bind(&Texture::replaceable(id), BuiltIn::ChequeredDisc),
        });
        Self {
            vertices: context.buffer(&builder.vertices, wgpu::BufferUsages::VERTEX),
            indices: context.buffer(&builder.indices, wgpu::BufferUsages::INDEX),
            parts,
            bones: builder.bones,
            layer_textures,
            particle_textures: particle_textures.collect(),
        }
    }
}

impl Builder {
    fn add(&mut self, geoset: &Geoset) -> Part {
        let (first_vertex, first_index) = (self.vertices.len() as i32, self.indices.len() as u32);
        if geoset.level_of_detail == 0 {
            let groups: Vec<u32> = geoset.groups.iter().map(|nodes| self.bone(nodes)).collect();
            for (vertex, position) in geoset.positions.iter().enumerate() {
                let (mut bones, mut weights) = ([groups[usize::from(geoset.vertex_groups[vertex])]; 4], [255, 0, 0, 0]);
                if let Some(skin) = geoset.skin.get(vertex) {
                    // The shader stops at the first weight of 0.
                    for (slot, used) in (0..4).filter(|&slot| skin.weights[slot] > 0).enumerate() {
                        (bones[slot], weights[slot]) = (self.bone(&[skin.nodes[used]]), skin.weights[used]);
                    }
                }
                let uv = geoset.uvs[vertex];
                let uvs = [uv.into(), geoset.second_uvs.get(vertex).copied().unwrap_or(uv).into()];
                let normal = geoset.normals[vertex].into();
                self.vertices.push(Vertex { position: position.to_array(), normal, uvs, bones, weights });
            }
            self.indices.extend(geoset.triangles.as_flattened());
        }
        Part { indices: first_index..self.indices.len() as u32, first_vertex }
    }

    fn bone(&mut self, nodes: &[usize]) -> u32 {
        if let Some(&number) = self.bone_numbers.get(nodes) {
            return number;
        }
        let number = self.bones.len() as u32;
        self.bones.push(nodes.to_vec());
        self.bone_numbers.insert(nodes.to_vec(), number);
        number
    }
}
