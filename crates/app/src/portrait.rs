//! Draws the console's portrait into a texture, and that texture among the interface's shapes.

use crate::shell::Graphics;
use egui::epaint::PaintCallbackInfo;
use glam::UVec2;
use gravefire_client::Portrait;
use gravefire_render::{Gpu, Renderer, Settings};
use std::sync::{Arc, Mutex};

/// One triangle over egui's viewport, which is the portrait's area.
const SHADER: &str = "
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var linear_sampler: sampler;

struct Corner { @builtin(position) place: vec4f, @location(0) uv: vec2f }

@vertex fn corner(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Corner(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

@fragment fn pixel(at: Corner) -> @location(0) vec4f {
    return vec4f(textureSample(picture, linear_sampler, at.uv).rgb, 1.0);
}";

pub struct PortraitRenderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    /// Its own, since a renderer keeps images of its target's size, and this needs no shadows.
    renderer: Renderer,
    blit: Blit,
    target: Option<(UVec2, wgpu::TextureView)>,
}

#[derive(Clone)]
struct Blit {
    pipeline: wgpu::RenderPipeline,
    /// Filled when the portrait is drawn, which is after the interface is laid out.
    picture: Arc<Mutex<Option<wgpu::BindGroup>>>,
}

impl egui_wgpu::CallbackTrait for Blit {
    fn paint(&self, _: PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, _: &egui_wgpu::CallbackResources) {
        if let Ok(Some(picture)) = self.picture.lock().as_deref() {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, picture, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}

impl PortraitRenderer {
    /// Makes one if there is none, and drops it with the window's device. It must be called in every frame, since the
    /// device may be gone for only one.
    pub fn prepare(kept: &mut Option<Self>, graphics: &Graphics, portrait: &mut Portrait) {
        let Some((gpu, format)) = graphics.gpu().zip(graphics.format()) else {
            (*kept, portrait.callback) = (None, None);
            return;
        };
        let blit = kept.get_or_insert_with(|| Self::new(gpu, format, portrait)).blit.clone();
        portrait.callback = Some(egui_wgpu::Callback::new_paint_callback(egui::Rect::NOTHING, blit));
    }

    fn new(gpu: Gpu, format: wgpu::TextureFormat, portrait: &Portrait) -> Self {
        let (device, label) = (&gpu.device, Some("portrait"));
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label,
            source: wgpu::ShaderSource::Wgsl(SHADER.into()),
        });
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(format.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let settings = Settings { shadow_size: 0, ..Settings::FAST };
        let renderer = Renderer::new(&gpu, portrait.library(), format, settings);
        Self { gpu, format, renderer, blit: Blit { pipeline, picture: Arc::default() }, target: None }
    }

    pub fn draw(&mut self, portrait: &Portrait) {
        let Some(scene) = portrait.scene() else { return };
        let (size, kept) = (scene.view.size, self.target.take());
        let target = kept.filter(|(made_for, _)| *made_for == size).map_or_else(|| self.make_target(size), |it| it.1);
        self.renderer.draw(&scene, &target);
        self.target = Some((size, target));
    }

    fn make_target(&self, size: UVec2) -> wgpu::TextureView {
        let (device, label) = (&self.gpu.device, Some("portrait"));
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label,
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: self.format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        let (view, filter) = (texture.create_view(&Default::default()), wgpu::FilterMode::Linear);
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            ..Default::default()
        });
        let entries = &[
            wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
        ];
        let layout = &self.blit.pipeline.get_bind_group_layout(0);
        if let Ok(mut picture) = self.blit.picture.lock() {
            *picture = Some(device.create_bind_group(&wgpu::BindGroupDescriptor { label, layout, entries }));
        }
        view
    }
}
