//! Fog of war and blight, as one small image that lies over the whole map.

use crate::SheetCell;
use crate::context::{Context, texture_descriptor};
use glam::{UVec2, Vec2, Vec4};

/// Two values for each point of a square grid: how much light is left there, and how blighted the ground is.
#[derive(Debug, Clone, Copy)]
pub struct FogMap<'a> {
    /// The south-west point.
    pub origin: Vec2,
    pub spacing: f32,
    pub size: UVec2,
    /// Row by row, from the south-west.
    pub points: &'a [[u8; 2]],
    /// What blighted ground is painted with. The first cell of a right block stands for all of that block.
    pub blight: SheetCell,
}

pub struct FogMapImage {
    pub view: wgpu::TextureView,
    pub sampler: wgpu::Sampler,
}

impl FogMapImage {
    pub fn new(context: &Context) -> Self {
        // The outskirts mirror the map, and so its fog.
        let sampler = context.gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::MirrorRepeat,
            address_mode_v: wgpu::AddressMode::MirrorRepeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        Self { view: image(context, UVec2::ONE), sampler }
    }

    /// Returns `fog_map` and `blight` of `Frame` in `common.wgsl`.
    pub fn fill(&mut self, context: &Context, fog_map: Option<FogMap>) -> [Vec4; 2] {
        let blight = SheetCell::new(0, 0);
        let clear = FogMap { origin: Vec2::ZERO, spacing: 1.0, size: UVec2::ONE, points: &[[u8::MAX, 0]], blight };
        let fog_map = fog_map.unwrap_or(clear);
        if UVec2::new(self.view.texture().width(), self.view.texture().height()) != fog_map.size {
            self.view = image(context, fog_map.size);
        }
        let (texture, bytes) = (self.view.texture(), fog_map.points.as_flattened());
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(2 * fog_map.size.x), rows_per_image: None };
        context.gpu.queue.write_texture(texture.as_image_copy(), bytes, layout, texture.size());
        let scale = (fog_map.size.as_vec2() * fog_map.spacing).recip();
        let offset = (fog_map.spacing / 2.0 - fog_map.origin) * scale;
        let cell: u16 = bytemuck::cast(fog_map.blight);
        [Vec4::new(scale.x, scale.y, offset.x, offset.y), Vec4::splat(cell.into())]
    }
}

fn image(context: &Context, size: UVec2) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let descriptor = texture_descriptor("veil", size, wgpu::TextureFormat::Rg8Unorm, usage);
    context.gpu.device.create_texture(&descriptor).create_view(&Default::default())
}
