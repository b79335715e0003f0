//! What every part of the renderer needs in order to make its buffers and pipelines.

use crate::Gpu;
use glam::UVec2;
use image::RgbaImage;

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// Looks against speed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Settings {
    /// Smooths edges with four samples to a pixel.
    pub multisample: bool,
    /// The side of the shadow map in pixels, or 0 for no shadows.
    pub shadow_size: u32,
    /// Blurs the edges of shadows, and blends between mipmaps.
    pub fine_filtering: bool,
}

impl Settings {
    pub const BEST: Self = Self { multisample: true, shadow_size: 2048, fine_filtering: true };
    pub const FAST: Self = Self { multisample: false, shadow_size: 1024, fine_filtering: false };

    /// What this device can keep up in a window.
    pub fn for_window(gpu: &Gpu) -> Self {
        if gpu.is_software() { Self::FAST } else { Self::BEST }
    }

    pub(crate) fn samples(&self) -> u32 {
        if self.multisample { 4 } else { 1 }
    }
}

pub struct Context {
    pub gpu: Gpu,
    pub settings: Settings,
    pub format: wgpu::TextureFormat,
    /// Group 0 of `common.wgsl`.
    pub frame_layout: wgpu::BindGroupLayout,
    /// The same without the shadow map, for the pass that draws it.
    pub caster_layout: wgpu::BindGroupLayout,
    /// One image and its sampler.
    pub texture_layout: wgpu::BindGroupLayout,
}

/// The fixed state of a pipeline.
pub struct PipelineState<'a> {
    pub shader: &'a wgpu::ShaderModule,
    pub groups: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    /// Values for the shader's `override` constants.
    pub constants: &'a [(&'a str, f64)],
    pub blend: Option<wgpu::BlendState>,
    pub two_sided: bool,
    pub depth_test: bool,
    pub depth_write: bool,
}

impl Context {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, settings: Settings) -> Self {
        use wgpu::{BindingType, BufferBindingType, SamplerBindingType, TextureSampleType};
        let layout = |types: &[BindingType]| group_layout(gpu, types);
        let buffer = |ty| BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        let view_dimension = wgpu::TextureViewDimension::D2;
        let texture = |sample_type| BindingType::Texture { sample_type, view_dimension, multisampled: false };
        let frame = [
            buffer(BufferBindingType::Uniform),
            buffer(BufferBindingType::Storage { read_only: true }),
            texture(TextureSampleType::Depth),
            BindingType::Sampler(SamplerBindingType::Comparison),
            texture(TextureSampleType::Float { filterable: true }),
            BindingType::Sampler(SamplerBindingType::Filtering),
        ];
        let image = [
            texture(TextureSampleType::Float { filterable: true }),
            BindingType::Sampler(SamplerBindingType::Filtering),
        ];
        Self {
            gpu: gpu.clone(),
            settings,
            format,
            frame_layout: layout(&frame),
            caster_layout: layout(&frame[..2]),
            texture_layout: layout(&image),
        }
    }

    /// Compiles `source` after `common.wgsl`.
    pub fn shader(&self, label: &str, source: &str) -> wgpu::ShaderModule {
        let shadow_taps = match self.settings {
            Settings { shadow_size: 0, .. } => 0,
            Settings { fine_filtering: false, .. } => 1,
            _ => 4,
        };
        let source = format!("const SHADOW_TAPS = {shadow_taps};\n{}{source}", include_str!("shaders/common.wgsl"));
        let source = wgpu::ShaderSource::Wgsl(source.into());
        self.gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source })
    }

    /// A pipeline for the main pass, from the entry points `vertex` and `fragment`.
    pub fn pipeline(&self, state: &PipelineState) -> wgpu::RenderPipeline {
        let target =
            wgpu::ColorTargetState { format: self.format, blend: state.blend, write_mask: wgpu::ColorWrites::ALL };
        self.build(state, "vertex", Some("fragment"), &[Some(target)], self.settings.samples())
    }

    /// A pipeline for the shadow pass, from the entry point `caster` and, for shapes with holes, `fragment`.
    pub fn caster_pipeline(&self, state: &PipelineState, fragment: Option<&str>) -> wgpu::RenderPipeline {
        self.build(state, "caster", fragment, &[], 1)
    }

    fn build(
        &self,
        state: &PipelineState,
        vertex: &str,
        fragment: Option<&str>,
        targets: &[Option<wgpu::ColorTargetState>],
        samples: u32,
    ) -> wgpu::RenderPipeline {
        let device = &self.gpu.device;
        let layout =
            wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts: state.groups, immediate_size: 0 };
        let options = || wgpu::PipelineCompilationOptions { constants: state.constants, ..Default::default() };
        let compare = if state.depth_test { wgpu::CompareFunction::LessEqual } else { wgpu::CompareFunction::Always };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module: state.shader,
                entry_point: Some(vertex),
                compilation_options: options(),
                buffers: state.buffers,
            },
            fragment: fragment.map(|entry_point| wgpu::FragmentState {
                module: state.shader,
                entry_point: Some(entry_point),
                compilation_options: options(),
                targets,
            }),
            primitive: wgpu::PrimitiveState {
                cull_mode: (!state.two_sided).then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(state.depth_write),
                depth_compare: Some(compare),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }

    pub fn bind(&self, layout: &wgpu::BindGroupLayout, resources: &[wgpu::BindingResource]) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources.iter().cloned()).map(entry).collect();
        self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    pub fn buffer<T: bytemuck::Pod>(&self, contents: &[T], usage: wgpu::BufferUsages) -> wgpu::Buffer {
        // Not `create_buffer_init`, which panics on a lost device.
        let mut bytes = std::borrow::Cow::from(bytemuck::cast_slice::<T, u8>(contents));
        let size = bytes.len().next_multiple_of(wgpu::COPY_BUFFER_ALIGNMENT as usize);
        if size > bytes.len() {
            bytes.to_mut().resize(size, 0);
        }
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        let descriptor = wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation: false };
        let buffer = self.gpu.device.create_buffer(&descriptor);
        self.gpu.queue.write_buffer(&buffer, 0, &bytes);
        buffer
    }

    /// Uploads an image with its mipmaps.
    pub fn upload(&self, image: &RgbaImage) -> wgpu::TextureView {
        let size = UVec2::from(image.dimensions());
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let descriptor = wgpu::TextureDescriptor {
            mip_level_count: size.max_element().ilog2() + 1,
            ..texture_descriptor("image", size, wgpu::TextureFormat::Rgba8Unorm, usage)
        };
        let mut bytes = Vec::new();
        let levels = std::iter::successors(Some(image.clone()), |level| Some(halved(level)));
        levels.take(descriptor.mip_level_count as usize).for_each(|level| bytes.extend(level.as_raw()));
        let Gpu { device, queue, .. } = &self.gpu;
        wgpu::util::DeviceExt::create_texture_with_data(device, queue, &descriptor, Default::default(), &bytes)
            .create_view(&Default::default())
    }

    /// A sampler that repeats the image across and down, or stretches its edge.
    pub fn sampler(&self, wrap: [bool; 2]) -> wgpu::Sampler {
        let [address_mode_u, address_mode_v] =
            wrap.map(|wrap| if wrap { wgpu::AddressMode::Repeat } else { wgpu::AddressMode::ClampToEdge });
        let fine = self.settings.fine_filtering;
        self.gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u,
            address_mode_v,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: if fine { wgpu::MipmapFilterMode::Linear } else { wgpu::MipmapFilterMode::Nearest },
            anisotropy_clamp: if fine && !self.gpu.is_software() { 8 } else { 1 },
            ..Default::default()
        })
    }

    /// A group of [`Self::texture_layout`].
    pub fn bind_texture(&self, view: &wgpu::TextureView, sampler: &wgpu::Sampler) -> wgpu::BindGroup {
        let resources = [wgpu::BindingResource::TextureView(view), wgpu::BindingResource::Sampler(sampler)];
        self.bind(&self.texture_layout, &resources)
    }
}

/// Bindings are numbered in the order of their types.
pub fn group_layout(gpu: &Gpu, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub fn texture_descriptor(
    label: &str,
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

/// The next mipmap.
pub fn halved(image: &RgbaImage) -> RgbaImage {
    let (width, height) = image.dimensions();
    RgbaImage::from_fn((width / 2).max(1), (height / 2).max(1), |x, y| {
        let (right, below) = ((2 * x + 1).min(width - 1), (2 * y + 1).min(height - 1));
        let four = [(2 * x, 2 * y), (right, 2 * y), (2 * x, below), (right, below)].map(|at| image[at]);
        image::Rgba(
            [0, 1, 2, 3]
                .map(|channel| ((four.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() + 2) / 4) as u8),
        )
    })
}

/// A buffer that is filled anew for each frame, and grows to fit.
pub struct FrameBuffer {
    pub buffer: wgpu::Buffer,
}

impl FrameBuffer {
    pub fn new(context: &Context, usage: wgpu::BufferUsages) -> Self {
        Self { buffer: context.buffer(&[0u32; 256], usage) }
    }

    pub fn fill<T: bytemuck::Pod>(&mut self, context: &Context, contents: &[T]) {
        self.fill_from(context, &[contents]);
    }

    /// Fills it with these, end to end.
    pub fn fill_from<T: bytemuck::Pod>(&mut self, context: &Context, parts: &[&[T]]) {
        let length: usize = parts.iter().map(|part| size_of_val(*part)).sum();
        if length as u64 > self.buffer.size() {
            let (size, usage) = (length.next_power_of_two() as u64, self.buffer.usage());
            let descriptor = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
            self.buffer = context.gpu.device.create_buffer(&descriptor);
        }
        let size = wgpu::BufferSize::new(length as u64);
        let Some(mut staged) = size.and_then(|size| context.gpu.queue.write_buffer_with(&self.buffer, 0, size)) else {
            return;
        };
        let mut start = 0;
        for bytes in parts.iter().map(|part| bytemuck::cast_slice::<T, u8>(part)) {
            staged.slice(start..start + bytes.len()).copy_from_slice(bytes);
            start += bytes.len();
        }
    }
}

/// Sorts as the depth does, and then by `place`, which can be read back from its low half.
#[inline]
pub fn depth_key(depth: f32, far_first: bool, place: usize) -> u64 {
    // The bits of a positive number sort as the number does.
    let bits = depth.max(0.0).to_bits();
    u64::from(if far_first { !bits } else { bits }) << 32 | place as u64
}
