//! A ground on the graphics device, and its draws.

use super::{Ground, GroundVertex, Mirror, Source, Triangles, WaterVertex, detail};
use crate::View;
use crate::context::{Context, PipelineState, group_layout, halved, texture_descriptor};
use glam::UVec2;
use gravefire_formats::model::Extent;
use image::RgbaImage;
use std::sync::{Arc, Weak};

pub struct LoadedGround {
    source: Weak<Source>,
    patches: Vec<Patch>,
    surface: wgpu::RenderPipeline,
    caster: wgpu::RenderPipeline,
    water: wgpu::RenderPipeline,
    /// Made when it is first needed, since only a script's camera looks up.
    sky: Option<wgpu::RenderPipeline>,
    layout: wgpu::BindGroupLayout,
    images: wgpu::BindGroup,
}

struct Patch {
    extent: Extent,
    floors: Option<Buffers>,
    walls: Option<Buffers>,
    water: Option<Buffers>,
}

struct Buffers {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

impl LoadedGround {
    pub fn new(context: &Context, Ground { source, .. }: &Ground) -> Self {
        let (layout, images) = upload_images(context, source);
        let surface = PipelineState {
            shader: &shader(context, "ground", include_str!("ground.wgsl")),
            groups: &[Some(&context.frame_layout), Some(&layout)],
            buffers: &[Some(GroundVertex::LAYOUT)],
            constants: &[],
            blend: None,
            two_sided: true,
            depth_test: true,
            depth_write: true,
        };
        let water = PipelineState {
            shader: &shader(context, "water", include_str!("water.wgsl")),
            buffers: &[Some(WaterVertex::LAYOUT)],
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            depth_write: false,
            ..surface
        };
        let patches = source.patches.iter().map(|(extent, mesh)| Patch {
            extent: *extent,
            floors: Buffers::new(context, &mesh.floors),
            walls: Buffers::new(context, &mesh.walls),
            water: Buffers::new(context, &mesh.water),
        });
        Self {
            source: Arc::downgrade(source),
            patches: patches.collect(),
            surface: context.pipeline(&surface),
            water: context.pipeline(&water),
            caster: context
                .caster_pipeline(&PipelineState { groups: &[Some(&context.caster_layout)], ..surface }, None),
            sky: None,
            layout,
            images,
        }
    }

    pub fn is_of(&self, ground: &Ground) -> bool {
        std::ptr::eq(self.source.as_ptr(), Arc::as_ptr(&ground.source))
    }

    pub fn draw_sky(&mut self, pass: &mut wgpu::RenderPass, context: &Context, view: &View) {
        if view.camera.pitch.sin() > (view.camera.field_of_view / 2.0).sin() {
            return;
        }
        pass.set_pipeline(self.sky.get_or_insert_with(|| {
            context.pipeline(&PipelineState {
                shader: &shader(context, "sky", include_str!("sky.wgsl")),
                groups: &[Some(&context.frame_layout), Some(&self.layout)],
                buffers: &[],
                constants: &[],
                blend: None,
                two_sided: true,
                depth_test: false,
                depth_write: false,
            })
        }));
        pass.set_bind_group(1, &self.images, &[]);
        pass.draw(0..3, 0..1);
    }

    pub fn draw_shadow(&self, pass: &mut wgpu::RenderPass, view: &View, mirrors: &[Mirror]) {
        pass.set_pipeline(&self.caster);
        for (patch, instance) in self.seen(view, mirrors) {
            patch.walls.iter().for_each(|walls| walls.draw(pass, instance));
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, view: &View, mirrors: &[Mirror]) {
        pass.set_pipeline(&self.surface);
        pass.set_bind_group(1, &self.images, &[]);
        for (patch, instance) in self.seen(view, mirrors) {
            patch.walls.iter().chain(&patch.floors).for_each(|part| part.draw(pass, instance));
        }
    }

    pub fn draw_water(&self, pass: &mut wgpu::RenderPass, view: &View, mirrors: &[Mirror]) {
        pass.set_pipeline(&self.water);
        pass.set_bind_group(1, &self.images, &[]);
        for (patch, instance) in self.seen(view, mirrors) {
            patch.water.iter().for_each(|water| water.draw(pass, instance));
        }
    }

    fn seen(&self, view: &View, mirrors: &[Mirror]) -> impl Iterator<Item = (&Patch, u32)> {
        // A cliff just off the screen still throws its shadow onto it.
        const SHADOW_REACH: f32 = 200.0;
        mirrors.iter().flat_map(move |mirror| {
            let is_seen = move |patch: &&Patch| {
                let (centre, radius) = (mirror.place(patch.extent.centre()), patch.extent.radius());
                view.sees(centre, radius + SHADOW_REACH) && mirror.shows(centre, radius)
            };
            self.patches.iter().filter(is_seen).map(|patch| (patch, mirror.instance()))
        })
    }
}

impl Buffers {
    fn new(context: &Context, triangles: &Triangles<impl bytemuck::Pod>) -> Option<Self> {
        (!triangles.indices.is_empty()).then(|| Self {
            vertices: context.buffer(&triangles.vertices, wgpu::BufferUsages::VERTEX),
            indices: context.buffer(&triangles.indices, wgpu::BufferUsages::INDEX),
        })
    }

    fn draw(&self, pass: &mut wgpu::RenderPass, instance: u32) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..(self.indices.size() / size_of::<u32>() as u64) as u32, 0, instance..instance + 1);
    }
}

fn shader(context: &Context, label: &str, source: &str) -> wgpu::ShaderModule {
    context.shader(label, &[include_str!("common.wgsl"), source].concat())
}

/// Group 1 of `common.wgsl`.
fn upload_images(context: &Context, source: &Source) -> (wgpu::BindGroupLayout, wgpu::BindGroup) {
    use wgpu::BindingResource::{Sampler, TextureView};
    use wgpu::TextureViewDimension::{D2, D2Array};
    let sample_type = wgpu::TextureSampleType::Float { filterable: true };
    let texture = |view_dimension| wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    let layout = group_layout(&context.gpu, &[texture(D2Array), sampler, texture(D2), texture(D2), sampler]);
    let resources = [
        TextureView(&upload_sheets(context, &source.sheets)),
        Sampler(&context.sampler([false; 2])),
        TextureView(&context.upload(&detail::IMAGE)),
        TextureView(&context.upload(&source.ripples)),
        Sampler(&context.sampler([true; 2])),
    ];
    let group = context.bind(&layout, &resources);
    (layout, group)
}

/// As one array, with mipmaps down to a pixel for each cell.
fn upload_sheets(context: &Context, sheets: &[RgbaImage]) -> wgpu::TextureView {
    let (gpu, size) = (&context.gpu, UVec2::from(sheets[0].dimensions()));
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let mut descriptor = texture_descriptor("tiles", size, wgpu::TextureFormat::Rgba8Unorm, usage);
    // On OpenGL a texture of one layer is no array.
    let layers = sheets.len().max(2);
    descriptor.size.depth_or_array_layers = layers as u32;
    descriptor.mip_level_count = (size.y / 4).ilog2() + 1;
    let mut bytes = Vec::new();
    for sheet in sheets.iter().cycle().take(layers) {
        let levels = std::iter::successors(Some(sheet.clone()), |level| Some(halved(level)));
        levels.take(descriptor.mip_level_count as usize).for_each(|level| bytes.extend(level.as_raw()));
    }
    let (order, dimension) = (wgpu::util::TextureDataOrder::LayerMajor, Some(wgpu::TextureViewDimension::D2Array));
    wgpu::util::DeviceExt::create_texture_with_data(&gpu.device, &gpu.queue, &descriptor, order, &bytes)
        .create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() })
}
