//! Particles, ribbons and marks, gathered into one draw for each image and way of blending.

mod queue;

pub use queue::{QuadBatch, QuadQueue};

use crate::View;
use crate::context::{Context, FrameBuffer, depth_key};
use crate::pipelines::{Blend, PipelineKey, Pipelines, Style};
use glam::{Vec2, Vec3};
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
pub enum QuadPhase {
    /// Straight after the ground, by layer.
    Splat(u8),
    OnGround,
    /// After the translucent geosets of this priority plane.
    Plane(i32),
    OverAll,
}

pub struct Draw {
    pub phase: QuadPhase,
    style: Style,
    group: wgpu::BindGroup,
    pub quads: Range<u32>,
}

pub struct Quads {
    vertices: FrameBuffer,
    indices: FrameBuffer,
    /// Six for each quad that is drawn, in the order of drawing. Vertices stay in the order in which they were queued.
    triangles: Vec<[u32; 6]>,
}

impl Quads {
    pub fn new(context: &Context) -> Self {
        Self {
            vertices: FrameBuffer::new(context, wgpu::BufferUsages::VERTEX),
            indices: FrameBuffer::new(context, wgpu::BufferUsages::INDEX),
            triangles: Vec::new(),
        }
    }

    /// Uploads all that was queued, and returns its draws in order.
    pub fn finish<'a>(
        &mut self,
        context: &Context,
        view: &View,
        queues: impl Iterator<Item = &'a QuadQueue>,
    ) -> Vec<Draw> {
        let (mut batches, mut effect_quads, mut coverage) = (BTreeMap::<_, Vec<&QuadBatch>>::new(), 0, 0.0);
        for queue in queues {
            queue.batches.iter().for_each(|(key, run)| batches.entry(*key).or_default().push(run));
            (effect_quads, coverage) = (effect_quads + queue.effect_quads, coverage + queue.coverage);
        }
        let share = (MAX_COVERAGE / coverage).min(MAX_EFFECT_QUADS as f32 / effect_quads as f32);
        let (mut parts, mut draws, mut order) = (Vec::<&[[Vertex; 4]]>::new(), Vec::new(), Vec::new());
        let (mut queued, mut owed) = (0, 0.0);
        self.triangles.clear();
        for ((phase, style, _), runs) in batches {
            let is_effect = matches!(phase, QuadPhase::Plane(_));
            let is_sorted = is_effect && style.blend <= Blend::Alpha;
            for run in &runs {
                order.extend((queued..).zip(&run.quads).map(|(place, [a, _, c, _])| match is_sorted {
                    true => depth_key(view.depth((Vec3::from(a.position) + Vec3::from(c.position)) * 0.5), true, place),
                    false => place as u64,
                }));
                queued += run.quads.len();
                parts.push(&run.quads);
            }
            if is_effect && share < 1.0 {
                order.retain(|_| {
                    owed = f32::fract(owed) + share;
                    owed >= 1.0
                });
            }
            if is_sorted {
                order.sort_unstable();
            }
            let start = self.triangles.len() as u32;
            let triangles = |first: u32| [first, first + 1, first + 2, first, first + 2, first + 3];
            self.triangles.extend(order.drain(..).map(|key| triangles(key as u32 * 4)));
            let quads = start..self.triangles.len() as u32;
            draws.extend((!quads.is_empty()).then(|| Draw { phase, style, group: runs[0].group.clone(), quads }));
        }
        self.vertices.fill_from(context, &parts);
        self.indices.fill(context, &self.triangles);
        draws
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, context: &Context, pipelines: &mut Pipelines, draw: &Draw) {
        let key = if draw.phase < QuadPhase::OnGround { PipelineKey::Splat } else { PipelineKey::Quad };
        pass.set_pipeline(pipelines.get(context, key(draw.style)));
        pass.set_bind_group(1, &draw.group, &[]);
        pass.set_vertex_buffer(0, self.vertices.buffer.slice(..));
        pass.set_index_buffer(self.indices.buffer.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(draw.quads.start * 6..draw.quads.end * 6, 0, 0..1);
    }
}

/// Texture coordinates from the top left, going round by the bottom.
pub const WHOLE_IMAGE: [Vec2; 4] = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X];
