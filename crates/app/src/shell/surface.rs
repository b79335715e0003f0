//! The window's pixels on one device: the swap chain, and egui's pass over whatever the program drew.

use gravefire_render::{Gpu, GpuError};
use std::sync::Arc;
use wgpu::{CurrentSurfaceTexture, PresentMode};
use winit::window::Window;

pub(super) struct Surface {
    pub gpu: Gpu,
    pub interface: egui_wgpu::Renderer,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    configured: bool,
    window: Arc<Window>,
}

impl Surface {
    pub fn new(window: Arc<Window>) -> Result<Self, GpuError> {
        let (gpu, surface) = Gpu::for_window(window.clone())?;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = surface.get_capabilities(&gpu.adapter).formats.into_iter().find(|format| plain.contains(format));
        let (Some(format), Some(default)) = (format, surface.get_default_config(&gpu.adapter, 1, 1)) else {
            return Err(GpuError::NoSurface("the driver offers no 8-bit colour".into()));
        };
        Ok(Self {
            configuration: wgpu::SurfaceConfiguration {
                format,
                present_mode: PresentMode::AutoVsync,
                // Each queued frame adds input lag, the more so on a slow device.
                desired_maximum_frame_latency: 1,
                ..default
            },
            configured: false,
            interface: egui_wgpu::Renderer::new(&gpu.device, format, egui_wgpu::RendererOptions::default()),
            gpu,
            surface,
            window,
        })
    }

    /// Never an sRGB format: colours are blended as they are stored, as the game's art expects.
    pub fn format(&self) -> wgpu::TextureFormat {
        self.configuration.format
    }

    pub fn can_skip_vertical_sync(&self) -> bool {
        let modes = self.surface.get_capabilities(&self.gpu.adapter).present_modes;
        modes.contains(&PresentMode::Immediate) || modes.contains(&PresentMode::Mailbox)
    }

    pub fn set_vertical_sync(&mut self, is_on: bool) {
        let mode = if is_on { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
        self.configured &= std::mem::replace(&mut self.configuration.present_mode, mode) == mode;
    }

    /// Shows one frame: what `draw` puts into the target, under egui's `shapes`. Returns false if the window takes none
    /// just now. After an error it is of no more use.
    pub fn present(
        &mut self,
        shapes: &[egui::ClippedPrimitive],
        pixels_per_point: f32,
        draw: impl FnOnce(&wgpu::TextureView, [u32; 2]),
    ) -> Result<bool, GpuError> {
        self.gpu.check()?;
        let Some(frame) = self.next_frame()? else { return Ok(false) };
        let target = frame.texture.create_view(&Default::default());
        let size_in_pixels = [self.configuration.width, self.configuration.height];
        draw(&target, size_in_pixels);
        self.gpu.check()?;
        let (gpu, size) = (&self.gpu, egui_wgpu::ScreenDescriptor { size_in_pixels, pixels_per_point });
        crate::egui_pass::draw(&mut self.interface, &gpu.device, &gpu.queue, &target, shapes, &size);
        self.window.pre_present_notify();
        gpu.queue.present(frame);
        Ok(true)
    }

    fn next_frame(&mut self) -> Result<Option<wgpu::SurfaceTexture>, GpuError> {
        let size = self.window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(None);
        }
        if !self.configured || (size.width, size.height) != (self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = (size.width, size.height);
            self.surface.configure(&self.gpu.device, &self.configuration);
            self.gpu.check()?;
            self.configured = true;
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => return Ok(Some(frame)),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configured = false,
            CurrentSurfaceTexture::Lost => return Err(GpuError::Device("it lost the window".into())),
            CurrentSurfaceTexture::Validation => {
                self.gpu.check()?;
                return Err(GpuError::Device("it refused to give the window a frame".into()));
            }
        }
        Ok(None)
    }
}
