//! Drawing with no window.

use crate::{Gpu, GpuError};
use glam::UVec2;
use image::RgbaImage;

/// Keeps a multisampled picture within about a gigabyte.
const MAX_SIDE: u32 = 4096;

/// A picture on the graphics device, which can be drawn to and read back.
pub struct Canvas {
    gpu: Gpu,
    texture: wgpu::Texture,
    view: wgpu::TextureView,
}

impl Canvas {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(gpu: &Gpu, size: UVec2) -> Result<Self, GpuError> {
        let limit = gpu.device.limits().max_texture_dimension_2d.min(MAX_SIDE);
        if size.min_element() == 0 || size.max_element() > limit {
            return Err(GpuError::Size { width: size.x, height: size.y, limit });
        }
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture =
            gpu.device.create_texture(&crate::context::texture_descriptor("canvas", size, Self::FORMAT, usage));
        Ok(Self { gpu: gpu.clone(), view: texture.create_view(&Default::default()), texture })
    }

    pub fn view(&self) -> &wgpu::TextureView {
        &self.view
    }

    /// Waits for all that has been submitted, and returns the pixels.
    pub fn read(&self) -> Result<RgbaImage, GpuError> {
        let Gpu { device, queue, .. } = &self.gpu;
        let size = self.texture.size();
        let stride = (size.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("pixels"),
            size: u64::from(stride) * u64::from(size.height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let mut encoder = device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(self.texture.as_image_copy(), destination, size);
        queue.submit([encoder.finish()]);
        self.gpu.check()?;
        // A failure to map shows in `get_mapped_range`.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        device.poll(wgpu::PollType::wait_indefinitely()).map_err(|error| GpuError::Device(error.to_string()))?;
        let rows = buffer.get_mapped_range(..).map_err(|error| GpuError::Device(error.to_string()))?;
        let mut image = RgbaImage::new(size.width, size.height);
        for (row, padded) in image.chunks_exact_mut(size.width as usize * 4).zip(rows.chunks_exact(stride as usize)) {
            row.copy_from_slice(&padded[..row.len()]);
        }
        Ok(image)
    }
}
