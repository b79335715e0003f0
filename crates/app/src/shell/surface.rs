//! The window's pixels: the swap chain, and egui's pass over whatever the program drew.

use super::Unavailable;
use anyhow::{Result, bail};
use gravefire_render::{Gpu, GpuError};
use std::sync::Arc;
use std::time::Duration;
use wgpu::CurrentSurfaceTexture;
use winit::window::Window;

/// A window that nobody can see has no refresh to wait for, so it rests this long between frames.
const HIDDEN_FRAME: Duration = Duration::from_millis(30);

/// What a program needs in order to draw into the window.
#[derive(Clone)]
pub struct Graphics {
    pub gpu: Gpu,
    /// Never an sRGB format: colours are blended as they are stored, as the game's art expects.
    pub format: wgpu::TextureFormat,
}

pub(super) struct Surface {
    pub graphics: Graphics,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    configured: bool,
    interface: egui_wgpu::Renderer,
    window: Arc<Window>,
}

impl Surface {
    pub fn new(window: Arc<Window>) -> Result<Self, Unavailable> {
        let (gpu, surface) = Gpu::for_window(window.clone()).map_err(Unavailable::NoDriver)?;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = surface.get_capabilities(&gpu.adapter).formats.into_iter().find(|format| plain.contains(format));
        let (Some(format), Some(default)) = (format, surface.get_default_config(&gpu.adapter, 1, 1)) else {
            return Err(Unavailable::NoDriver(GpuError::NoSurface("the driver offers no 8-bit colour".into())));
        };
        Ok(Self {
            configuration: wgpu::SurfaceConfiguration {
                format,
                present_mode: wgpu::PresentMode::AutoVsync,
                // Each queued frame adds input lag, the more so on a slow device.
                desired_maximum_frame_latency: 1,
                ..default
            },
            configured: false,
            interface: egui_wgpu::Renderer::new(&gpu.device, format, egui_wgpu::RendererOptions::default()),
            graphics: Graphics { gpu, format },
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
                self.interface.update_texture(&self.graphics.gpu.device, &self.graphics.gpu.queue, id, &change);
            }
        }
        let unused: Vec<_> = textures.free.drain().collect();
        if let Some(frame) = self.next_frame()? {
            let target = frame.texture.create_view(&Default::default());
            let size_in_pixels = [self.configuration.width, self.configuration.height];
            draw(&target, size_in_pixels);
            let (gpu, size) = (&self.graphics.gpu, egui_wgpu::ScreenDescriptor { size_in_pixels, pixels_per_point });
            crate::egui_pass::draw(&mut self.interface, &gpu.device, &gpu.queue, &target, shapes, &size);
            self.window.pre_present_notify();
            self.graphics.gpu.queue.present(frame);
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
            self.surface.configure(&self.graphics.gpu.device, &self.configuration);
            self.configured = true;
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => return Ok(Some(frame)),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configured = false,
            CurrentSurfaceTexture::Lost => bail!("the graphics driver lost the window"),
            CurrentSurfaceTexture::Validation => bail!("the graphics driver refused to give the window a frame"),
        }
        Ok(None)
    }
}
