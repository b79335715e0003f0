//! Drawing egui's shapes over a picture, in a window or without one.

use gravefire_render::Gpu;

/// Lays out one frame of interface and draws it over `target`.
pub fn paint(gpu: &Gpu, target: &wgpu::TextureView, lay_out: impl FnMut(&mut egui::Ui)) {
    let texture = target.texture();
    let size =
        egui_wgpu::ScreenDescriptor { size_in_pixels: [texture.width(), texture.height()], pixels_per_point: 1.0 };
    let screen =
        egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(texture.width() as f32, texture.height() as f32));
    let context = crate::fonts::context();
    let mut output = context.run_ui(egui::RawInput { screen_rect: Some(screen), ..Default::default() }, lay_out);
    let mut renderer = egui_wgpu::Renderer::new(&gpu.device, texture.format(), egui_wgpu::RendererOptions::default());
    for (id, changes) in output.textures_delta.set.drain() {
        changes.iter().for_each(|change| renderer.update_texture(&gpu.device, &gpu.queue, id, change));
    }
    let shapes = context.tessellate(output.shapes, 1.0);
    draw(&mut renderer, &gpu.device, &gpu.queue, target, &shapes, &size);
}

/// Draws egui's shapes over what `target` holds.
pub fn draw(
    renderer: &mut egui_wgpu::Renderer,
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    target: &wgpu::TextureView,
    shapes: &[egui::ClippedPrimitive],
    size: &egui_wgpu::ScreenDescriptor,
) {
    let mut encoder = device.create_command_encoder(&Default::default());
    let uploads = renderer.update_buffers(device, queue, &mut encoder, shapes, size);
    let over_the_scene = wgpu::RenderPassColorAttachment {
        view: target,
        depth_slice: None,
        resolve_target: None,
        ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
    };
    let pass = wgpu::RenderPassDescriptor { color_attachments: &[Some(over_the_scene)], ..Default::default() };
    renderer.render(&mut encoder.begin_render_pass(&pass).forget_lifetime(), shapes, size);
    queue.submit(uploads.into_iter().chain([encoder.finish()]));
}
