//! The ground: a height field under one repeating image, which takes shadows.

mod height_field;

pub use height_field::HeightField;

use crate::Renderer;
use crate::context::PipelineState;
use glam::{Vec2, Vec3};
use gravefire_base::Random;
use image::{Rgba, RgbaImage};

pub struct Ground {
    field: HeightField,
    pipeline: wgpu::RenderPipeline,
    image: wgpu::BindGroup,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    index_count: u32,
}

impl Ground {
    /// Plain turf, for this renderer only.
    pub fn new(renderer: &Renderer, field: HeightField) -> Self {
        let context = &renderer.context;
        let corners = field.corners();
        let points = (0..corners.y).flat_map(|y| (0..corners.x).map(move |x| (x, y))).map(|(x, y)| field.corner(x, y));
        let vertices: Vec<[Vec3; 2]> = points.map(|point| [point, field.normal(point.truncate())]).collect();
        let cells = (0..corners.y - 1).flat_map(|y| (0..corners.x - 1).map(move |x| y * corners.x + x));
        let indices: Vec<u32> =
            cells.flat_map(|at| [0, 1, corners.x + 1, 0, corners.x + 1, corners.x].map(|to| at + to)).collect();
        let pipeline = context.pipeline(&PipelineState {
            shader: &context.shader("ground", include_str!("ground.wgsl")),
            groups: &[Some(&context.frame_layout), Some(&context.texture_layout)],
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<[Vec3; 2]>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3],
            })],
            constants: &[],
            blend: None,
            two_sided: false,
            depth_test: true,
            depth_write: true,
        });
        Self {
            pipeline,
            image: context.bind_texture(&context.upload(&turf()), &context.sampler([true; 2])),
            vertices: context.buffer(&vertices, wgpu::BufferUsages::VERTEX),
            indices: context.buffer(&indices, wgpu::BufferUsages::INDEX),
            index_count: indices.len() as u32,
            field,
        }
    }

    pub fn field(&self) -> &HeightField {
        &self.field
    }

    pub fn height_at(&self, point: Vec2) -> f32 {
        self.field.height_at(point)
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(1, &self.image, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..self.index_count, 0, 0..1);
    }
}

/// Mottled grass that repeats without a seam.
fn turf() -> RgbaImage {
    const SIDE: u32 = 256;
    let noise = |x: u32, y: u32, cell: u32| {
        let corner = |right: u32, up: u32| {
            let [x, y] = [x / cell + right, y / cell + up].map(|at| u64::from(at % (SIDE / cell)));
            Random::new(x << 32 | y << 16 | u64::from(cell)).fraction()
        };
        let [s, t] = [x, y].map(|at| (at % cell) as f32 / cell as f32).map(|t| t * t * (3.0 - 2.0 * t));
        (corner(0, 0) * (1.0 - s) + corner(1, 0) * s) * (1.0 - t) + (corner(0, 1) * (1.0 - s) + corner(1, 1) * s) * t
    };
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let dryness = 0.5 * noise(x, y, 64) + 0.3 * noise(x, y, 16) + 0.2 * noise(x, y, 4);
        let color =
            Vec3::new(58.0, 88.0, 46.0).lerp(Vec3::new(104.0, 120.0, 62.0), dryness) * (0.95 + 0.1 * noise(x, y, 1));
        Rgba([color.x as u8, color.y as u8, color.z as u8, 255])
    })
}
