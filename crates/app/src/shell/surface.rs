//! The window's pixels: the swap chain, and egui's pass over whatever the program drew.

use super::Unavailable;
use anyhow::{Result, bail};
use std::sync::Arc;
use std::time::Duration;
use wgpu::CurrentSurfaceTexture;
use winit::window::Window;

/// A window that nobody can see has no refresh to wait for, so it rests this long between frames.
const HIDDEN_FRAME: Duration = Duration::from_millis(30);

/// What a program needs in order to draw into the window.
pub struct Screen {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// Never an sRGB format: colours are blended as they are stored, as the game's art expects.
    pub format: wgpu::TextureFormat,
}

pub(super) struct Surface {
    pub screen: Screen,
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    configured: bool,
    interface: egui_wgpu::Renderer,
    window: Arc<Window>,
}

impl Surface {
    pub fn new(window: Arc<Window>) -> Result<Self, Unavailable> {
        let no_driver = |cause: &dyn std::fmt::Display| Unavailable::NoDriver(cause.to_string());
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let surface = instance.create_surface(window.clone()).map_err(|error| no_driver(&error))?;
        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&wanted)).map_err(|error| no_driver(&error))?;
        let limits = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&limits)).map_err(|error| no_driver(&error))?;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = surface.get_capabilities(&adapter).formats.into_iter().find(|format| plain.contains(format));
        let (Some(format), Some(default)) = (format, surface.get_default_config(&adapter, 1, 1)) else {
            return Err(no_driver(&"the driver cannot show 8-bit colour on this display"));
        };
        Ok(Self {
            configuration: wgpu::SurfaceConfiguration { format, present_mode: wgpu::PresentMode::AutoVsync, ..default },
            configured: false,
            interface: egui_wgpu::Renderer::new(&device, format, egui_wgpu::RendererOptions::default()),
            screen: Screen { adapter, device, queue, format },
            instance,
            surface,
            window,
        })
    }

    /// Shows one frame: what `draw` puts into the target, under egui's `shapes`.
    pub fn present(
        &mut self,
        shapes: &[egui::ClippedPrimitive],
        mut textures: egui::TexturesDelta,
        pixels_per_point: f32,
        draw: impl FnOnce(&wgpu::TextureView, [u32; 2]),
    ) -> Result<()> {
        for (id, changes) in textures.set.drain() {
            for change in changes {
                self.interface.update_texture(&self.screen.device, &self.screen.queue, id, &change);
            }
        }
        let unused: Vec<_> = textures.free.drain().collect();
        if let Some(frame) = self.next_frame()? {
            let target = frame.texture.create_view(&Default::default());
            let size_in_pixels = [self.configuration.width, self.configuration.height];
            draw(&target, size_in_pixels);
            self.draw_interface(&target, shapes, &egui_wgpu::ScreenDescriptor { size_in_pixels, pixels_per_point });
            self.window.pre_present_notify();
            self.screen.queue.present(frame);
        } else {
            std::thread::sleep(HIDDEN_FRAME);
        }
        for id in &unused {
            self.interface.free_texture(id);
        }
        Ok(())
    }

    fn next_frame(&mut self) -> Result<Option<wgpu::SurfaceTexture>> {
        let size = self.window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(None);
        }
        if !self.configured || (size.width, size.height) != (self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = (size.width, size.height);
            self.surface.configure(&self.screen.device, &self.configuration);
            self.configured = true;
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => return Ok(Some(frame)),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configured = false,
            CurrentSurfaceTexture::Lost => {
                self.surface = self.instance.create_surface(self.window.clone())?;
                self.configured = false;
            }
            CurrentSurfaceTexture::Validation => bail!("the graphics driver refused to give the window a frame"),
        }
        Ok(None)
    }

    fn draw_interface(
        &mut self,
        target: &wgpu::TextureView,
        shapes: &[egui::ClippedPrimitive],
        size: &egui_wgpu::ScreenDescriptor,
    ) {
        let Screen { device, queue, .. } = &self.screen;
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = self.interface.update_buffers(device, queue, &mut encoder, shapes, size);
        let over_the_scene = wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
        };
        let pass = wgpu::RenderPassDescriptor { color_attachments: &[Some(over_the_scene)], ..Default::default() };
        self.interface.render(&mut encoder.begin_render_pass(&pass).forget_lifetime(), shapes, size);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
    }
}
