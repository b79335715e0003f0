//! The ground: patches of blended tiles, cliffs and water, which take shadows.

mod height_field;
mod mesh;
mod turf;

pub use height_field::HeightField;
pub use mesh::{GroundMesh, GroundVertex, SheetCell, Triangles, WaterVertex, clip_polygon};

use crate::context::{Context, PipelineState, halved, texture_descriptor};
use crate::{Renderer, View};
use glam::{UVec2, Vec2};
use gravefire_formats::model::Extent;
use image::RgbaImage;

/// For the renderer that it was made with only.
pub struct Ground {
    field: HeightField,
    patches: Vec<Patch>,
    surface: wgpu::RenderPipeline,
    caster: wgpu::RenderPipeline,
    water: wgpu::RenderPipeline,
    sheets: wgpu::BindGroup,
    ripples: wgpu::BindGroup,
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

impl Ground {
    /// Plain turf.
    pub fn new(renderer: &Renderer, field: HeightField) -> Self {
        let mesh = turf::mesh(&field);
        Self::from_meshes(renderer, field, &[turf::sheet()], &RgbaImage::new(1, 1), [mesh])
    }

    /// `field` is what marks lie on. There are 1 to 256 `sheets`, of one size, twice as wide as they are high: see
    /// [`SheetCell`]. `ripples` repeats over the water, and multiplies its colour.
    pub fn from_meshes(
        renderer: &Renderer,
        field: HeightField,
        sheets: &[RgbaImage],
        ripples: &RgbaImage,
        meshes: impl IntoIterator<Item = GroundMesh>,
    ) -> Self {
        let context = &renderer.context;
        let (sheet_layout, sheets) = upload_sheets(context, sheets);
        let surface = PipelineState {
            shader: &context.shader("ground", include_str!("ground.wgsl")),
            groups: &[Some(&context.frame_layout), Some(&sheet_layout)],
            buffers: &[Some(GroundVertex::LAYOUT)],
            constants: &[],
            blend: None,
            two_sided: true,
            depth_test: true,
            depth_write: true,
        };
        let water = PipelineState {
            shader: &context.shader("water", include_str!("water.wgsl")),
            groups: &[Some(&context.frame_layout), Some(&context.texture_layout)],
            buffers: &[Some(WaterVertex::LAYOUT)],
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            depth_write: false,
            ..surface
        };
        Self {
            field,
            patches: meshes.into_iter().filter_map(|mesh| Patch::new(context, &mesh)).collect(),
            surface: context.pipeline(&surface),
            water: context.pipeline(&water),
            caster: context
                .caster_pipeline(&PipelineState { groups: &[Some(&context.caster_layout)], ..surface }, None),
            sheets,
            ripples: context.bind_texture(&context.upload(ripples), &context.sampler([true; 2])),
        }
    }

    pub fn field(&self) -> &HeightField {
        &self.field
    }

    pub fn height_at(&self, point: Vec2) -> f32 {
        self.field.height_at(point)
    }

    pub(crate) fn draw_shadow(&self, pass: &mut wgpu::RenderPass, view: &View) {
        pass.set_pipeline(&self.caster);
        self.seen(view).flat_map(|patch| &patch.walls).for_each(|walls| walls.draw(pass));
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, view: &View) {
        pass.set_pipeline(&self.surface);
        pass.set_bind_group(1, &self.sheets, &[]);
        self.seen(view).flat_map(|patch| patch.walls.iter().chain(&patch.floors)).for_each(|part| part.draw(pass));
    }

    pub(crate) fn draw_water(&self, pass: &mut wgpu::RenderPass, view: &View) {
        pass.set_pipeline(&self.water);
        pass.set_bind_group(1, &self.ripples, &[]);
        self.seen(view).flat_map(|patch| &patch.water).for_each(|water| water.draw(pass));
    }

    fn seen(&self, view: &View) -> impl Iterator<Item = &Patch> {
        // A cliff just off the screen still throws its shadow onto it.
        const SHADOW_REACH: f32 = 200.0;
        self.patches.iter().filter(|patch| view.sees(patch.extent.centre(), patch.extent.radius() + SHADOW_REACH))
    }
}

impl Patch {
    fn new(context: &Context, mesh: &GroundMesh) -> Option<Self> {
        let solid = mesh.floors.vertices.iter().chain(&mesh.walls.vertices).map(|vertex| vertex.position);
        let points = solid.chain(mesh.water.vertices.iter().map(|vertex| vertex.position));
        Some(Self {
            extent: Extent::around(points)?,
            floors: Buffers::new(context, &mesh.floors),
            walls: Buffers::new(context, &mesh.walls),
            water: Buffers::new(context, &mesh.water),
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

    fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..(self.indices.size() / size_of::<u32>() as u64) as u32, 0, 0..1);
    }
}

/// As one array, with mipmaps down to a pixel for each cell.
fn upload_sheets(context: &Context, sheets: &[RgbaImage]) -> (wgpu::BindGroupLayout, wgpu::BindGroup) {
    let (device, view_dimension) = (&context.gpu.device, wgpu::TextureViewDimension::D2Array);
    let size = UVec2::from(sheets[0].dimensions());
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let mut descriptor = texture_descriptor("tiles", size, wgpu::TextureFormat::Rgba8Unorm, usage);
    descriptor.size.depth_or_array_layers = sheets.len() as u32;
    descriptor.mip_level_count = (size.y / 4).ilog2() + 1;
    let mut bytes = Vec::new();
    for sheet in sheets {
        let levels = std::iter::successors(Some(sheet.clone()), |level| Some(halved(level)));
        levels.take(descriptor.mip_level_count as usize).for_each(|level| bytes.extend(level.as_raw()));
    }
    let order = wgpu::util::TextureDataOrder::LayerMajor;
    let view = wgpu::util::DeviceExt::create_texture_with_data(device, &context.gpu.queue, &descriptor, order, &bytes)
        .create_view(&wgpu::TextureViewDescriptor { dimension: Some(view_dimension), ..Default::default() });
    let entry =
        |binding, ty| wgpu::BindGroupLayoutEntry { binding, visibility: wgpu::ShaderStages::FRAGMENT, ty, count: None };
    let sample_type = wgpu::TextureSampleType::Float { filterable: true };
    let entries = [
        entry(0, wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false }),
        entry(1, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)),
    ];
    let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
    let sampler = context.sampler([false; 2]);
    let group =
        context.bind(&layout, &[wgpu::BindingResource::TextureView(&view), wgpu::BindingResource::Sampler(&sampler)]);
    (layout, group)
}
